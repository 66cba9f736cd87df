#include "formats/recordings/Recording.h"

#include "core/Limits.h"
#include "core/Overloaded.h"
#include "formats/json/JsonField.h"
#include "formats/json/JsonText.h"
#include "formats/recordings/Messages.h"
#include "formats/recordings/Summaries.h"
#include "formats/scenarios/Migration.h"
#include "formats/scenarios/ScenarioFile.h"
#include "scenario/checking/Validation.h"
#include "society/Society.h"

namespace hearsay {
namespace {

/// The scenario's key for each kind of `Alteration`. Unknown keys have none, as a run does not read them.
constexpr std::array<std::string_view, std::variant_size_v<Alteration> - 1> alteredKeys{
    "people", "relationships", "history", "beliefs",   "title",  "seed",     "stage",
    "crowd",  "society",       "kinds",   "packs",     "rules",  "rulesOff", "groups",
    "clock",  "schedule",      "things",  "sightings", "player", "underWay"};

/// As a scenario file spells that part.
nlohmann::ordered_json spellingOf(const Scenario& holder, std::string_view key)
{
    return nlohmann::ordered_json::parse(scenarioText(holder)).value(std::string(key), nlohmann::ordered_json());
}

JsonText jsonOf(const Alteration& alteration)
{
    const std::string_view key = alteredKeys.at(alteration.index());
    JsonText json = JsonText::object().add("field", key);
    Scenario holder;
    const Overloaded describe{[&]<typename T>(const Splice<T>& splice) {
                                  json.add("at", splice.index).addIf(splice.before != nullptr, "remove", true);
                                  if (splice.after) {
                                      listOf<T>(holder).push_back(*splice.after);
                                      json.add("value", JsonText::verbatim(spellingOf(holder, key).front().dump()));
                                  }
                              },
                              [&]<auto member>(const Setting<member>& setting) {
                                  holder.*member = *setting.after;
                                  json.add("value", JsonText::verbatim(spellingOf(holder, key).dump()));
                              }};
    std::visit(describe, alteration);
    return json;
}

/// Three numbers for each, with no spaces, as a game has them for every tick.
JsonText jsonOf(const Shifts& shifts)
{
    std::string list;
    for (const auto& [being, x, y] : shifts)
        list += (list.empty() ? "" : ",") + std::to_string(being.index()) + ',' + std::to_string(x) + ','
                + std::to_string(y);
    return JsonText::verbatim('[' + list + ']');
}

Shifts shiftsIn(const JsonField& list)
{
    if (list.listSize() % 3 != 0)
        list.fail("this holds three numbers for each move");
    const auto whole = [&](std::size_t i) { return static_cast<std::int32_t>(list[i].number(-1e7F, 1e7F)); };
    Shifts shifts;
    for (std::size_t i = 0; i < list.listSize(); i += 3)
        shifts.push_back({BeingId(list[i].count()), whole(i + 1), whole(i + 2)});
    return shifts;
}

JsonText jsonOf(const TimedInput& timed)
{
    JsonText json = JsonText::object().add("tick", static_cast<Tick>(std::ceil(timed.t * ticksPerSecond - 1e-4)));
    const Overloaded describeNudge{
        [&](const NumberNudge& number) {
            json.add("number", number.name).add("person", number.person).add("value", number.value);
        },
        [&](const StrengthNudge& strength) {
            json.add("strength", strength.value).add("from", strength.from).add("to", strength.to);
        },
        [&](const TieNudge& tie) {
            json.add("tie", tie.kind)
                .add("from", tie.from)
                .add("to", tie.to)
                .add("holds", tie.holds)
                .add("secret", tie.isSecret);
        },
        [&](const BeliefNudge& nudge) {
            json.add("belief", JsonText::verbatim(spellingOf({.beliefs = {nudge.belief}}, "beliefs").front().dump()));
        },
        [&](const Placement& placement) { json.add("place", placement.at).add("person", placement.person); }};
    const Overloaded describe{[&](const PointerMove& move) {
                                  json.add("pointer", move.to ? JsonText(*move.to) : JsonText::null())
                                      .addIf(!move.only.empty(), "only", JsonText::list(move.only));
                              },
                              [&](const Edit& edit) {
                                  const auto isRead = [](const Alteration& each) {
                                      return each.index() < alteredKeys.size();
                                  };
                                  std::vector<JsonText> steps;
                                  for (const Alteration& each : edit | std::views::filter(isRead))
                                      steps.push_back(jsonOf(each));
                                  json.add("edit", JsonText::list(steps));
                              },
                              [&](const Nudge& nudge) { std::visit(describeNudge, nudge); },
                              [&](const Message& message) { addMessage(json, message); },
                              [&](const Shifts& shifts) { json.add("moves", jsonOf(shifts)); }};
    std::visit(describe, timed.input);
    return json;
}

/// Reads inputs in order, keeping up the scenario that each edit is made to.
class InputReader {
public:
    InputReader(Scenario scenario, Diagnostics& diagnostics)
        : m_scenario(std::move(scenario)), m_diagnostics(diagnostics)
    {
    }

    Input read(JsonField& field)
    {
        const auto id = [&](std::string_view key) { return field.required(key).id(); };
        if (const auto moves = field.find("moves"))
            return shiftsIn(*moves);
        if (const auto steps = field.find("edit"))
            return readEdit(*steps);
        if (const auto name = field.find("number"))
            return NumberNudge{id("person"), name->text(), field.required("value").number(0, 100)};
        if (const auto value = field.find("strength"))
            return StrengthNudge{id("from"), id("to"), value->number(-100, 100)};
        if (const auto kind = field.find("tie"))
            return TieNudge{id("from"), id("to"), kind->text(), field.required("holds").flag(),
                            field.required("secret").flag()};
        if (const auto at = field.find("place"))
            return Placement{id("person"), at->point()};
        if (const auto belief = field.find("belief"))
            return BeliefNudge{holderOf(nlohmann::json::array({belief->json()}), "beliefs", field).beliefs.front()};
        if (std::optional<Message> message = readMessage(field, m_diagnostics))
            return *std::move(message);
        if (!field.json().contains("pointer"))
            field.fail(
                R"(an input has one of "pointer", "edit", "number", "strength", "tie", "place", "belief", "moves" or a message)");
        const auto to = field.find("pointer");
        const auto only = field.find("only");
        return PointerMove{to ? std::optional(to->point()) : std::nullopt,
                           only ? only->ids() : std::vector<std::string>()};
    }

private:
    Edit readEdit(const JsonField& steps)
    {
        const bool isEarlier = m_scenario.sourceVersion.number != scenarioVersion;
        Diagnostics toldAlready;
        const Scenario before = isEarlier ? migrated(m_scenario, {}, toldAlready) : Scenario();
        Edit edit;
        for (std::size_t i = 0; i < steps.listSize(); ++i) {
            JsonField step = steps[i];
            const auto key = named<std::size_t>(step.required("field").text(), alteredKeys);
            if (!key)
                step.fail(inQuotes(step.required("field").text()) + " is no field of a scenario");
            [&]<std::size_t... kind>(std::index_sequence<kind...>) {
                ((kind == *key ? void(edit.emplace_back(
                                     readStep(step, alteredKeys[kind], std::variant_alternative_t<kind, Alteration>())))
                               : void()),
                 ...);
            }(std::make_index_sequence<alteredKeys.size()>());
            applyEdit({edit.back()}, m_scenario);
        }
        Diagnostics found;
        validate(m_scenario, {}, found);
        if (!found.errors().empty())
            steps.fail("after this edit, " + found.errors().front().text());
        return isEarlier ? editBetween(before, migrated(m_scenario, {}, toldAlready)) : edit;
    }

    Scenario holderOf(const nlohmann::json& value, std::string_view key, const JsonField& step)
    {
        const nlohmann::json json{
            {"format", scenarioFormat}, {"version", *m_scenario.sourceVersion.number}, {key, value}};
        const Location where{step.location().file};
        JsonField holder(json, where);
        return readScenarioFields(holder, m_diagnostics);
    }

    template <typename T>
    Splice<T> readStep(JsonField& step, std::string_view key, Splice<T> splice)
    {
        const SharedList<T>& list = listOf<T>(m_scenario);
        const auto removal = step.find("remove");
        const bool removes = removal && removal->flag();
        splice.index = step.required("at").count();
        if (splice.index >= list.size() + (removes ? 0 : 1))
            step.fail("there is no entry " + std::to_string(splice.index) + " by then");
        if (removes)
            splice.before = sideOf(list[splice.index]);
        if (const auto value = step.find("value")) {
            Scenario holder = holderOf(nlohmann::json::array({value->json()}), key, step);
            splice.after = sideOf(listOf<T>(holder).front());
        }
        return splice;
    }

    template <auto member>
    Setting<member> readStep(JsonField& step, std::string_view key, Setting<member>)
    {
        const auto value = step.find("value");
        return {sideOf(m_scenario.*member),
                sideOf(holderOf(value ? value->json() : nlohmann::json(), key, step).*member)};
    }

    Scenario m_scenario;
    Diagnostics& m_diagnostics;
};

} // namespace

Scenario Recording::finalScenario() const
{
    Scenario edited = scenario;
    for (const TimedInput& timed : inputs) {
        if (const auto* edit = std::get_if<Edit>(&timed.input))
            applyEdit(*edit, edited);
    }
    return edited;
}

ToldStories Recording::toldWithStars() const
{
    ToldStories marked{{}, told.value().ids, told->end};
    for (Story story : told->stories.entries()) {
        story.text.insert(0, stars.contains(story.id) ? "★ " : "");
        marked.stories.append(std::move(story));
    }
    return marked;
}

void Recording::noteStories(const SharedLog<Story>& stories, const Society& society)
{
    if (!told)
        told.emplace();
    told->end = secondsAt(length);
    for (const Story& story : stories.entries(told->stories.size()))
        addSummary(*told, story, [&](PersonId person) { return society.cast()[person].id; });
}

std::string recordingText(const Recording& recording)
{
    const JsonText head = JsonText::object()
                              .add("format", recordingFormat)
                              .add("version", recordingVersion)
                              .add("release", HEARSAY_VERSION)
                              .add("moves", moverNames[recording.scenario.isHosted ? 1 : 0])
                              .add("ticks", recording.length)
                              .add("stars", JsonText::list(recording.stars));
    std::string text = head.text().substr(0, head.text().size() - 1) + ",\n\"inputs\": [";
    for (const TimedInput& timed : recording.inputs)
        text += (&timed == recording.inputs.data() ? "\n  " : ",\n  ") + jsonOf(timed).text();
    if (recording.told) {
        text += "\n],\n\"stories\": [";
        for (const Story& story : recording.told->stories.entries())
            text += (story.id == 1 ? "\n  " : ",\n  ") + summaryOf(story, recording.told->ids).text();
    }
    return text + "\n],\n\"scenario\": " + scenarioText(recording.scenario) + "}\n";
}

Recording parseRecording(std::string_view text, const std::string& file, Diagnostics& diagnostics)
{
    const Location where{file};
    const nlohmann::json json = parseJson(text, where);
    JsonField root(json, where);
    return readRecording(root, diagnostics);
}

Recording readRecording(JsonField& root, Diagnostics& diagnostics)
{
    const std::string file = root.location().file;
    if (const auto format = root.find("format"); !format || format->text() != recordingFormat)
        root.fail("this is not a Hearsay recording: its \"format\" is not " + inQuotes(recordingFormat));
    if (const JsonField version = root.required("version"); version.count() < 1 || version.count() > recordingVersion)
        version.fail("this recording is of version " + std::to_string(version.count())
                     + ", and this release of Hearsay reads versions 1 to " + std::to_string(recordingVersion));
    if (const auto release = root.find("release"); release && release->text() != HEARSAY_VERSION)
        diagnostics.warn({file}, "it was recorded by Hearsay " + release->text()
                                     + ", whose rules or crowd may have told other stories");
    const auto tickOf = [](const JsonField& field) {
        if (field.count() > limits::runSeconds * ticksPerSecond)
            field.fail("this is " + overLimit(limits::runSeconds, "seconds"));
        return static_cast<Tick>(field.count());
    };
    JsonField start = root.required("scenario");
    Recording recording{readScenarioFields(start, diagnostics), {}, tickOf(root.required("ticks"))};
    validate(recording.scenario, file, diagnostics);
    diagnostics.throwIfFailed();
    const auto stars = root.find("stars");
    for (std::size_t i = 0; stars && i < stars->listSize(); ++i)
        recording.stars.insert((*stars)[i].count());
    InputReader reader(recording.scenario, diagnostics);
    recording.scenario = migrated(std::move(recording.scenario), file, diagnostics);
    if (const auto moves = root.find("moves"))
        recording.scenario.isHosted = moves->choice<bool>(moverNames);
    if (const auto stories = root.find("stories")) {
        recording.told = summariesIn(*stories);
        recording.told->end = secondsAt(recording.length);
    }
    const JsonField inputs = root.required("inputs");
    for (std::size_t i = 0; i < inputs.listSize(); ++i) {
        JsonField input = inputs[i];
        const Seconds time = secondsAt(tickOf(input.required("tick")));
        if (i > 0 && time < recording.inputs.back().t)
            input.fail("its tick is before that of the input above");
        recording.inputs.push_back({time, reader.read(input)});
    }
    return recording;
}

} // namespace hearsay
