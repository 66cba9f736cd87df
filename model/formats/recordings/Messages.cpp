#include "formats/recordings/Messages.h"

#include "core/Limits.h"
#include "core/Text.h"
#include "formats/json/JsonField.h"
#include "run/Run.h"
#include "story/rules/Roles.h"

#include <algorithm>
#include <map>

namespace hearsay {
namespace {

using Verb = Message::Verb;

struct Part {
    std::string_view key;
    Sorts allowed = sorts::person;
};

/// The keys that hold ids, in the order of `Message::about`.
std::vector<Part> partsOf(Verb verb)
{
    switch (verb) {
    case Verb::Do: return {{"actor"}};
    case Verb::Tell: return {{"from"}, {"to"}};
    case Verb::Ask: return {{"from"}, {"to"}, {"about", sorts::any}};
    case Verb::Give: return {{"from"}, {"to"}, {"thing", sorts::thing}};
    case Verb::Take:
    case Verb::Drop:
    case Verb::Hide:
    case Verb::Fetch: return {{"who"}, {"thing", sorts::thing}};
    case Verb::Seek: return {{"who"}, {"whom"}};
    case Verb::Search: return {{"who"}, {"place", sorts::place}};
    default: return {{"who"}};
    }
}

Message messageIn(JsonField& body, Verb verb)
{
    Message message{verb};
    for (const Part& part : partsOf(verb)) {
        if (verb != Verb::Play || body.find(part.key)) // To play nobody is to stop.
            message.about.push_back(body.required(part.key).id());
    }
    if (verb == Verb::Do) {
        message.type = body.required("type").text();
        if (const auto target = body.find("target"))
            message.about.push_back(target->id());
        if (const auto with = body.find("with")) {
            if (message.about.size() < 2 || with->listSize() > limits::subjects - 2)
                with->fail("this holds one or two ids, which come after the target");
            std::ranges::move(with->ids(), std::back_inserter(message.about));
        }
    }
    if (auto claim = verb == Verb::Tell ? body.required("claim") : verb == Verb::Do ? body.find("claim") : std::nullopt)
        message.claim = readClaim(*claim);
    if (const auto tags = verb <= Verb::Tell ? body.find("tags") : std::nullopt)
        message.tags = tags->ids();
    for (const auto& [key, discretion] : {std::pair("slyly", Discretion::Slyly), {"secretly", Discretion::Secretly}}) {
        if (const auto flag = body.find(key); flag && flag->flag())
            message.discretion = discretion;
    }
    if (const auto witnesses = verb < Verb::Fetch ? body.find("witnesses") : std::nullopt) {
        if (message.discretion == Discretion::Secretly)
            witnesses->fail("what is done secretly has no witnesses");
        message.witnesses = witnesses->ids();
    }
    return message;
}

/// Whatever ids can stand for: in a scenario, or in a run as it is now.
struct KnownIds {
    const Lexicon& lexicon;
    std::function<Sorts(const std::string&)> sortsOf;
    std::function<std::vector<std::string>()> all;

    void check(const std::string& id, Sorts allowed, const JsonField& line) const
    {
        const Sorts found = sortsOf(id);
        if (found == 0)
            line.fail((allowed == sorts::person ? "nobody" : "nothing") + (" has the id " + inQuotes(id))
                      + didYouMean(id, all()));
        if ((found & allowed) == 0)
            line.fail(inQuotes(id) + " is " + sortsText(found) + ", and " + sortsText(allowed) + " belongs there");
    }

    /// A kind that no rule knows can be about anything.
    [[nodiscard]] Sorts sortsAt(const std::string& kind, std::size_t position) const
    {
        const Word word = lexicon.find(kind);
        return word ? lexicon.sortsAt(word, position) : sorts::any;
    }

    void check(const Message& message, const JsonField& line) const
    {
        const std::vector<Part> parts = partsOf(message.verb);
        for (std::size_t i = 0; i < message.about.size(); ++i)
            check(message.about[i], i < parts.size() ? parts[i].allowed : sortsAt(message.type, i), line);
        for (std::size_t i = 0; message.claim && i < message.claim->about.size(); ++i)
            check(message.claim->about[i], sortsAt(message.claim->kind, i), line);
        for (const std::string& witness : message.witnesses.value_or(std::vector<std::string>()))
            check(witness, sorts::person, line);
        if (message.about.size() > 1 && message.about[0] == message.about[1] && parts.back().allowed != sorts::place)
            line.fail(inQuotes(message.about[0]) + " is at both ends");
        if (const Word type = lexicon.find(message.type);
            type && lexicon[type].isOfWorld && type >= words::take && type != words::find)
            line.fail("this would only be talked of. For it to happen, write {" + inQuotes(message.type)
                      + ": {…}} in place of \"do\"");
    }
};

KnownIds idsOf(const Scenario& scenario, const Lexicon& lexicon)
{
    const auto known = std::make_shared<std::map<std::string, Sorts>>();
    for (const Person& person : scenario.people)
        (*known)[person.id] |= sorts::person;
    for (const Thing& thing : scenario.things)
        (*known)[thing.id] |= sorts::thing;
    for (const Place& place : scenario.stage ? std::span(scenario.stage->places) : std::span<const Place>())
        (*known)[place.id] |= sorts::place;
    return {lexicon, [=](const std::string& id) { return known->contains(id) ? known->at(id) : Sorts{0}; },
            [=] { return std::vector(std::views::keys(*known).begin(), std::views::keys(*known).end()); }};
}

KnownIds idsOf(const Run& run)
{
    const Cast& cast = run.society().cast();
    const auto sortsOfId = [&](const std::string& id) {
        Sorts found = 0;
        for (const Sort sort : allSorts)
            found |= run.has(cast.find(id, sortsOf(sort))) ? sortsOf(sort) : 0;
        return found;
    };
    const auto all = [&] {
        std::vector<std::string> ids;
        for (const Sort sort : allSorts) {
            for (std::size_t i = 0; i < cast.count(sort); ++i) {
                if (run.has(subjectId(sort, i)))
                    ids.push_back(cast[subjectId(sort, i)].id);
            }
        }
        return ids;
    };
    return {run.society().lexicon(), sortsOfId, all};
}

} // namespace

void checkId(const std::string& id, Sorts allowed, const JsonField& field, const Run& run)
{
    idsOf(run).check(id, allowed, field);
}

void checkMessage(const Message& message, const JsonField& field, const Run& run)
{
    idsOf(run).check(message, field);
}

std::optional<Message> readMessage(JsonField& field, Diagnostics& diagnostics)
{
    std::optional<Message> message;
    for (std::size_t verb = 0; verb < verbNames.size(); ++verb) {
        std::optional<JsonField> body = field.find(verbNames[verb]);
        if (body && message)
            field.fail("an input does one thing. Give " + inQuotes(verbNames[verb]) + " a line of its own");
        if (body) {
            message = messageIn(*body, static_cast<Verb>(verb));
            std::ignore = body->unknownKeys(diagnostics);
        }
    }
    return message;
}

void addMessage(JsonText& object, const Message& message)
{
    JsonText body = JsonText::object().addIfAny("type", message.type);
    const std::vector<Part> parts = partsOf(message.verb);
    for (std::size_t i = 0; i < std::min(message.about.size(), std::max<std::size_t>(parts.size(), 2)); ++i)
        body.add(i < parts.size() ? parts[i].key : "target", message.about[i]);
    if (message.verb == Verb::Do && message.about.size() > 2)
        body.add("with", JsonText::list(std::span(message.about).subspan(2)));
    if (message.claim)
        body.add("claim", claimJson(*message.claim));
    if (message.witnesses)
        body.add("witnesses", JsonText::list(*message.witnesses));
    body.addIfAny("tags", message.tags).addIf(message.discretion == Discretion::Slyly, "slyly", true);
    object.add(nameOf(message.verb, verbNames),
               body.addIf(message.discretion == Discretion::Secretly, "secretly", true));
}

std::vector<TimedInput> parseInputs(std::string_view text, const std::string& file, const Scenario& scenario,
                                    const Lexicon& lexicon, Diagnostics& diagnostics)
{
    const KnownIds checker = idsOf(scenario, lexicon);
    std::vector<TimedInput> inputs;
    Location where{file};
    for (const std::string_view line : linesOf(text)) {
        if (++where.line; trimmed(line).empty())
            continue;
        const nlohmann::json json = parseJson(line, where);
        JsonField field(json, where);
        const JsonField t = field.required("t");
        if (t.number() < 0 || t.number() > limits::runSeconds)
            t.fail("a time is in seconds from the start, from 0 to " + withThousands(limits::runSeconds));
        const std::optional<Message> message = readMessage(field, diagnostics);
        if (!message)
            field.fail("an input has one of "
                       + listed(std::vector<std::string>(verbNames.begin(), verbNames.end()), "or"));
        checker.check(*message, field);
        std::ignore = field.unknownKeys(diagnostics);
        inputs.push_back({t.number(), *message});
    }
    std::ranges::stable_sort(inputs, {}, &TimedInput::t);
    return inputs;
}

} // namespace hearsay
