#include "formats/studies/Variation.h"

#include "formats/json/JsonField.h"
#include "formats/scenarios/FieldSetter.h"
#include "formats/scenarios/ScenarioFile.h"

#include <nlohmann/json.hpp>

#include <set>

namespace hearsay {
namespace {

using Json = nlohmann::json;

/// A number, a flag, a list or a quoted text; and anything else is a text as it stands.
Json valueIn(const std::string& typed, const Location& where)
{
    if (typed.starts_with('[') || typed.starts_with('{') || typed.starts_with('"'))
        return parseJson(typed, where);
    if (const std::string word = lowercase(typed); word == "true" || word == "false" || word == "null")
        return Json::parse(word);
    const std::optional<double> number = numberIn(typed);
    if (!number)
        return typed;
    return *number == std::floor(*number) && std::abs(*number) < 1e15 ? Json(static_cast<std::int64_t>(*number))
                                                                      : Json(*number);
}

/// Those with the same key and value count as one.
std::set<UnknownKeys::value_type> unknownKeysOf(const Scenario& scenario)
{
    std::set<UnknownKeys::value_type> keys;
    const auto add = [&](const auto& part) { keys.insert(part.unknown.begin(), part.unknown.end()); };
    const auto addEach = [&](const auto&... lists) { (std::ranges::for_each(lists, add), ...); };
    add(scenario);
    add(scenario.crowd);
    add(scenario.society);
    addEach(scenario.people, scenario.people | std::views::transform(&Person::body), scenario.relationships,
            scenario.history, scenario.beliefs, scenario.beliefs | std::views::transform(&PriorBelief::claim),
            std::views::values(scenario.kinds), scenario.groups);
    if (const Shared<Stage>& stage = scenario.stage) {
        add(*stage);
        addEach(stage->obstacles, stage->water, stage->places);
    }
    return keys;
}

/// A file may hold keys that mean nothing, but to vary one is a slip.
void refuseUnknownKeys(const Scenario& scenario, const Scenario& varied, const Diagnostics& diagnostics)
{
    const std::set<UnknownKeys::value_type> before = unknownKeysOf(scenario);
    for (const auto& entry : unknownKeysOf(varied)) {
        if (before.contains(entry))
            continue;
        const std::string key = inQuotes(entry.first);
        const auto told = std::ranges::find_if(diagnostics.warnings(),
                                               [&](const Diagnostic& each) { return each.cause.starts_with(key); });
        throw told != diagnostics.warnings().end() ? InputError(told->where, told->cause)
                                                   : InputError({}, key + " is not a known key");
    }
}

/// The places among the plan's axes of those that vary a field of an input, or else of the scenario.
std::vector<std::size_t> fieldAxesOf(const Plan& plan, bool ofInputs)
{
    std::vector<std::size_t> axes;
    for (std::size_t axis = plan.hasConditions() ? 1 : 0; axis < plan.axes.size(); ++axis) {
        const std::string& path = plan.axes[axis].path;
        if (path != Plan::inputsAxis && path.starts_with(std::string(Plan::inputsAxis) + '.') == ofInputs)
            axes.push_back(axis);
    }
    return axes;
}

/// Calls `afterEach(setter, where)` when a value has been set.
void setFields(Json& json, const Plan& plan, std::span<const std::size_t> axes, std::size_t run,
               const std::string& file, const auto& afterEach)
{
    std::vector<FieldSetter> setters;
    for (const std::size_t axis : axes) {
        const Location where{.file = file, .field = plan.axes[axis].path};
        if (where.field == "seed")
            throw InputError(where, "the seed has an option of its own: name the seeds there");
        setters.emplace_back(where, valueIn(plan.axes[axis].values[plan.choiceOf(run, axis)], where))
            .set(json, where.field);
        afterEach(setters.back(), where);
        for (std::size_t earlier = 0; earlier + 1 < setters.size(); ++earlier) {
            if (setters.back().hasUndone(setters[earlier]))
                throw InputError(where, "this overwrites " + inQuotes(plan.axes[axes[earlier]].path)
                                            + ". Leave one out, or give the narrower one last");
        }
    }
}

} // namespace

std::vector<InputLine> variationOf(std::vector<InputLine> lines, const Plan& plan, std::size_t run,
                                   const std::string& file)
try {
    const std::vector<std::size_t> axes = fieldAxesOf(plan, true);
    if (axes.empty())
        return lines;
    if (file.empty())
        throw UsageError(inQuotes(plan.axes[axes.front()].path) + " is a field of an input, so it needs --inputs");
    Json json;
    Json& list = json[std::string(Plan::inputsAxis)] = Json::array();
    for (InputLine& line : lines)
        list.push_back(std::move(line.json));
    setFields(json, plan, axes, run, file, [](const FieldSetter& setter, const Location& where) {
        if (setter.hasAdded())
            throw InputError(where, "the input has no such field. To vary one, give it a value in the file");
    });
    for (std::size_t i = 0; i < lines.size(); ++i) {
        closeGaps(list[i]);
        lines[i].json = std::move(list[i]);
        lines[i].where.file += " (with " + plan.settingsOf(run) + ')';
    }
    std::erase_if(lines, [](const InputLine& line) { return line.json.is_null(); });
    return lines;
} catch (const InputError& error) {
    throw UsageError(error.errors().front().text());
}

Scenario variationOf(Scenario scenario, const Plan& plan, std::size_t run, const std::string& file)
try {
    const std::vector<std::size_t> axes = fieldAxesOf(plan, false);
    if (axes.empty())
        return scenario;
    Json json = Json::parse(scenarioText(withoutPictures(scenario)));
    for (const char* list : {"people", "relationships", "history", "beliefs", "rules"})
        json.emplace(list, Json::array());
    setFields(json, plan, axes, run, file, [&](const FieldSetter&, const Location&) { closeGaps(json); });

    const std::string variedFile = file + " with " + plan.settingsOf(run);
    Diagnostics diagnostics;
    Scenario varied = parseScenario(json.dump(-1, ' ', false, Json::error_handler_t::replace), variedFile, diagnostics);

    refuseUnknownKeys(scenario, varied, diagnostics);
    if (!std::ranges::equal(varied.people, scenario.people, {}, &Person::id, &Person::id))
        throw InputError({variedFile}, "every run of a study must have the same people, by the same ids");
    return withPicturesOf(scenario, std::move(varied));
} catch (const InputError& error) {
    throw UsageError(error.errors().front().text()); // The file is sound, so the fault is the plan's.
}

} // namespace hearsay
