#include "formats/recordings/InputCodec.h"

#include "core/Overloaded.h"
#include "core/Text.h"
#include "formats/json/JsonField.h"
#include "formats/recordings/EditFields.h"
#include "formats/recordings/Ids.h"
#include "formats/recordings/Messages.h"
#include "formats/recordings/Repeating.h"
#include "run/Run.h"
#include "scenario/ReservedWords.h"
#include "scenario/checking/Validation.h"
#include "scenario/editing/CastEdits.h"

namespace hearsay {
namespace {

using Inputs = std::vector<Input>;

std::string personIn(const JsonField& field, const InputScope& scope)
{
    if (scope.run != nullptr)
        checkId(field.id(), sorts::person, field, *scope.run);
    return field.id();
}

Inputs readSet(JsonField& body, const InputScope& scope)
{
    const std::string who = personIn(body.required("who"), scope);
    Inputs inputs;
    for (const auto& [name, value] : body.members()) {
        if (name == "who")
            continue;
        if (name == ageWord)
            value.fail("an age is part of the scenario. Patch that");
        if (scope.run != nullptr && !scope.run->society().lexicon().find(name))
            scope.diagnostics.warn(value.location(), "no rule reads this trait" + didYouMean(name, builtInTraits));
        const float number = body.required(name).number(0, 100);
        const bool isBuiltIn = name == "stress" || std::ranges::count(builtInTraits, name) > 0;
        if (scope.run != nullptr && isBuiltIn && number > 0 && number < 1)
            scope.diagnostics.warn(value.location(), "this runs from 0 to 100. If " + numberText(number, 2)
                                                         + " is a share, write " + numberText(100 * number, 0));
        inputs.emplace_back(NumberNudge{who, name, number});
    }
    return inputs;
}

Inputs readTie(JsonField& body, const InputScope& scope)
{
    const std::string from = personIn(body.required("from"), scope);
    const std::string to = personIn(body.required("to"), scope);
    if (from == to)
        body.fail(inQuotes(from) + " is at both ends");
    const auto flag = [&](std::string_view key, bool usual) {
        return body.find(key) ? body.required(key).flag() : usual;
    };
    Inputs inputs;
    if (const auto kind = body.find("kind")) {
        const TieNudge tie{from, to, kind->id(), flag("holds", true), flag("secret", false)};
        if (isReserved(tie.kind))
            kind->fail(mendFor(tie.kind));
        const Society* society = scope.run != nullptr && tie.holds ? &scope.run->society() : nullptr;
        if (const Word word = society != nullptr ? society->lexicon().find(tie.kind) : Word();
            word && !society->allows({word, society->cast().find(from), society->cast().find(to)})) {
            if (scope.isPicked)
                return {};
            kind->fail("this tie is romantic, and these two are kept from romance");
        }
        inputs.emplace_back(tie);
    }
    if (const auto strength = body.find("strength"))
        inputs.emplace_back(StrengthNudge{from, to, strength->number(-100, 100)});
    if (inputs.empty())
        body.fail(R"(this needs a "kind", a "strength" or both)");
    return inputs;
}

Inputs readMember(JsonField& body, const InputScope& scope)
{
    const JsonField group = body.required("group");
    const auto ids = scope.scenario.groups | std::views::transform(&Group::id);
    if (scope.run != nullptr && std::ranges::count(ids, group.id()) == 0)
        group.fail("no group has the id " + inQuotes(group.id()) + didYouMean(group.id(), ids));
    const auto flag = [&](std::string_view key) {
        return body.find(key) ? std::optional(body.required(key).flag()) : std::nullopt;
    };
    GroupNudge nudge{personIn(body.required("who"), scope), group.id(), flag("holds"), flag("leads")};
    if (const auto standing = body.find("standing"))
        nudge.standing = standing->number(-100, 100);
    if (!nudge.leads && !nudge.standing)
        nudge.belongs = nudge.belongs.value_or(true);
    return {std::move(nudge)};
}

Inputs readBelief(JsonField& body, const InputScope& scope)
{
    std::ignore = personIn(body.required("holder"), scope);
    if (JsonField claim = body.required("claim"); scope.run != nullptr)
        std::ignore = claimIn(claim, *scope.run);
    const Scenario parts = partsIn({{"beliefs", nlohmann::json::array({body.json()})}}, body, scope.diagnostics);
    body.takeAsRead();
    return {BeliefNudge{parts.beliefs.at(0)}};
}

Inputs editTo(const Scenario& after, const JsonField& body, const InputScope& scope)
{
    Diagnostics found;
    validate(after, body.location().file, found);
    const auto onLine = [&](Location where) {
        where.line = body.location().line;
        return where;
    };
    for (const Diagnostic& warning : found.warnings())
        scope.diagnostics.warn(onLine(warning.where), warning.cause);
    if (!found.errors().empty())
        throw InputError(onLine(found.errors().front().where), found.errors().front().cause);
    return {editBetween(scope.scenario, after)};
}

Inputs readAddition(JsonField& body, const InputScope& scope)
{
    nlohmann::json lists = nlohmann::json::object();
    for (const char* key : {"people", "relationships", "things", "history", "beliefs"}) {
        if (const auto list = body.find(key))
            lists[key] = list->json();
    }
    if (lists.empty())
        body.fail(R"(this needs "people", "relationships", "things", "history" or "beliefs")");
    const Scenario parts = partsIn(lists, body, scope.diagnostics);
    Scenario after = scope.scenario;
    after.people.append(parts.people);
    after.relationships.append(parts.relationships);
    after.things.insert(after.things.end(), parts.things.begin(), parts.things.end());
    after.history.append(parts.history);
    after.beliefs.append(parts.beliefs);
    return editTo(after, body, scope);
}

Inputs readRemoval(JsonField& body, const InputScope& scope)
{
    Scenario after = scope.scenario;
    const JsonField who = body.required("who");
    std::vector<std::string> ids;
    for (std::size_t i = 0; i < (who.isList() ? who.listSize() : 1); ++i)
        ids.push_back(personIn(who.isList() ? who[i] : who, scope));
    edits::removePeople(after, {ids.begin(), ids.end()});
    return editTo(after, body, scope);
}

Inputs readChange(JsonField& body, const InputScope& scope)
{
    return {changeOfSettings(body, scope.scenario)};
}

Inputs readLure(JsonField& body, const InputScope& scope)
{
    if (scope.scenario.isOnTies())
        body.fail("only the crowd follows a lure, and the people of this run have no bodies");
    if (scope.run != nullptr && scope.run->host())
        body.fail("only the crowd follows a lure, and you move the people of this run");
    PointerMove move;
    if (const auto at = body.find("at"))
        move.to = at->point();
    if (move.to && scope.run != nullptr) {
        const Vec2 extent = scope.run->map().stage().extent();
        move.to = {std::clamp(move.to->x, 0.0F, extent.x), std::clamp(move.to->y, 0.0F, extent.y)};
    }
    const auto only = body.find("only");
    for (std::size_t i = 0; only && i < only->listSize(); ++i)
        move.only.push_back(personIn((*only)[i], scope));
    return {std::move(move)};
}

Inputs readPlacement(JsonField& body, const InputScope&)
{
    return {Placement{body.required("who").id(), body.required("at").point()}};
}

Inputs readSay(JsonField& body, const InputScope& scope)
{
    return {sayingIn(body, scope.run)};
}

Inputs readSteps(JsonField& body, const InputScope& scope)
{
    return {readEdit(body, scope.scenario, scope.diagnostics)};
}

Inputs readShifts(JsonField& list, const InputScope&)
{
    if (list.listSize() % 3 != 0)
        list.fail("this holds three numbers for each move");
    const auto whole = [&](std::size_t i) { return static_cast<std::int32_t>(list[i].number(-1e7F, 1e7F)); };
    Shifts shifts;
    for (std::size_t i = 0; i < list.listSize(); i += 3)
        shifts.push_back({BeingId(list[i].count()), whole(i + 1), whole(i + 2)});
    return {std::move(shifts)};
}

Inputs readUnplaced(JsonField& list, const InputScope&)
{
    std::set<BeingId> beings;
    for (std::size_t i = 0; i < list.listSize(); ++i)
        beings.emplace(list[i].count());
    return {Unplaced{{beings.begin(), beings.end()}}};
}

Inputs readSkip(JsonField& body, const InputScope& scope)
{
    const JsonField field = body.required("seconds");
    const Seconds length = field.number();
    if (length < 0 || length > limits::skipSeconds)
        field.fail("a skip lasts from 0 to " + withThousands(limits::skipSeconds) + " seconds");
    if (scope.run != nullptr && secondsAt(scope.run->now()) + length > limits::runSeconds)
        field.fail("the run would be " + overLimit(limits::runSeconds, "seconds"));
    return {Skip{ticksIn(length)}};
}

/// Three numbers for each, with no spaces, as a game has them for every tick.
JsonText movesOf(const Shifts& shifts)
{
    std::string list;
    for (const auto& [being, x, y] : shifts)
        list += (list.empty() ? "" : ",") + std::to_string(being.index()) + ',' + std::to_string(x) + ','
                + std::to_string(y);
    return JsonText::verbatim('[' + list + ']');
}

struct Reader {
    std::string_view key;
    Inputs (*read)(JsonField&, const InputScope&);
    bool isOnlyRecorded = false;
};

constexpr auto readers = std::to_array<Reader>({
    {"set", readSet},
    {"tie", readTie},
    {"member", readMember},
    {"believe", readBelief},
    {"add", readAddition},
    {"remove", readRemoval},
    {"change", readChange},
    {"lure", readLure},
    {"say", readSay},
    {"skip", readSkip},
    {"place", readPlacement, true},
    {"edit", readSteps, true},
    {"moves", readShifts, true},
    {"unplaced", readUnplaced, true},
});

bool isKeyOfInput(const std::string& key, const InputScope& scope)
{
    const auto reader = std::ranges::find(readers, key, &Reader::key);
    return reader != readers.end() ? !reader->isOnlyRecorded || scope.run == nullptr
                                   : !key.empty() && std::ranges::count(acts(), key, &Act::input) > 0;
}

Inputs readPlain(const std::string& key, JsonField& object, const InputScope& scope)
{
    const auto act = std::ranges::find(acts(), key, &Act::input);
    JsonField body = object.required(key);
    Inputs inputs = act != acts().end() ? Inputs{readMessage(*act, body)}
                                        : std::ranges::find(readers, key, &Reader::key)->read(body, scope);
    if (act != acts().end() && scope.run != nullptr)
        checkMessage(std::get<Message>(inputs.front()), object, *scope.run);
    if (body.json().is_object())
        std::ignore = body.unknownKeys(scope.diagnostics);
    return inputs;
}

} // namespace

std::vector<std::string> inputKeys()
{
    std::vector<std::string> keys;
    for (const Act& act : acts()) {
        if (!act.input.empty())
            keys.emplace_back(act.input);
    }
    for (const Reader& reader : readers) {
        if (!reader.isOnlyRecorded)
            keys.emplace_back(reader.key);
    }
    return keys;
}

Inputs readInput(JsonField& object, const InputScope& scope)
{
    std::optional<std::string> found;
    for (const auto& [key, body] : object.members()) {
        if (isKeyOfInput(key, scope) && std::exchange(found, key))
            object.fail("an input does one thing. Give " + inQuotes(key) + " a line of its own");
    }
    if (!found)
        object.fail("an input has one of " + listed(inputKeys(), "or"));
    if (scope.run == nullptr || !isForSeveral(object.json()[*found]))
        return readPlain(*found, object, scope);
    return readForEach(*found, object, scope, readPlain);
}

void addInput(JsonText& object, const Input& input)
{
    JsonText body = JsonText::object();
    const Overloaded addNudge{
        [&](const NumberNudge& number) {
            object.add("set", body.add("who", number.person).add(number.name, number.value));
        },
        [&](const StrengthNudge& strength) {
            object.add("tie", body.add("from", strength.from).add("to", strength.to).add("strength", strength.value));
        },
        [&](const TieNudge& tie) {
            body.add("from", tie.from).add("to", tie.to).add("kind", tie.kind);
            object.add("tie", body.addIf(!tie.holds, "holds", false).addIf(tie.isSecret, "secret", true));
        },
        [&](const GroupNudge& nudge) {
            body.add("who", nudge.person).add("group", nudge.group).addIfSet("holds", nudge.belongs);
            object.add("member", body.addIfSet("leads", nudge.leads).addIfSet("standing", nudge.standing));
        },
        [&](const Saying& saying) {
            object.add("say", body.add("for", saying.set).add("about", JsonText::list(saying.about)));
        },
        [&](const BeliefNudge& nudge) { object.add("believe", spellingOf(nudge.belief)); },
        [&](const Placement& placement) {
            object.add("place", body.add("who", placement.person).add("at", placement.at));
        },
    };
    const Overloaded add{
        [&](const PointerMove& move) { object.add("lure", body.addIfSet("at", move.to).addIfAny("only", move.only)); },
        [&](const Edit& edit) { object.add("edit", stepsOf(edit)); },
        [&](const Nudge& nudge) { std::visit(addNudge, nudge); },
        [&](const Message& message) { object.add(actOf(message.verb).input, bodyOf(message)); },
        [&](const Shifts& shifts) { object.add("moves", movesOf(shifts)); },
        [&](const Unplaced& unplaced) {
            object.add("unplaced",
                       JsonText::list(unplaced.beings, [](BeingId being) { return JsonText(being.index()); }));
        },
        [&](const Skip& skip) {
            object.add("skip", body.add("seconds", JsonText::rounded(secondsAt(skip.length), 3)));
        },
    };
    std::visit(add, input);
}

} // namespace hearsay
