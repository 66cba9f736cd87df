#include "formats/Variation.h"

#include "core/Limits.h"
#include "formats/JsonField.h"
#include "formats/ScenarioFile.h"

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

/// What follows `name` and its dot, if the path opens with it.
std::optional<std::string_view> after(std::string_view path, std::string_view name)
{
    if (!path.starts_with(name) || (path.size() > name.size() && path[name.size()] != '.'))
        return std::nullopt;
    return path.substr(std::min(name.size() + 1, path.size()));
}

/// What an entry of a list answers to, beside its position.
std::vector<std::string> namesOf(const Json& entry)
{
    const auto text = [&](const char* key) {
        return entry.is_object() && entry.contains(key) && entry[key].is_string() ? entry[key].get<std::string>() : "";
    };
    if (!text("id").empty())
        return {text("id")};
    if (!text("from").empty() && !text("to").empty())
        return {text("from") + '.' + text("to"), text("to") + '.' + text("from")};
    return {};
}

class Setter {
public:
    Setter(Location where, const std::string& typed) : m_where(std::move(where)), m_value(valueIn(typed, m_where)) {}

    void set(Json& field, std::string_view path) const
    {
        if (path.empty())
            field = m_value;
        else if (field.is_array())
            setInList(field, path);
        else if (field.is_object() || field.is_null())
            setInObject(field, path);
        else
            throw InputError(m_where, "there is no " + inQuotes(path) + " inside " + field.dump());
    }

private:
    void setInObject(Json& object, std::string_view path) const
    {
        const std::string key(path.substr(0, path.find('.')));
        if (key.empty())
            throw InputError(m_where, "the path has two dots in a row");
        set(object[key], *after(path, key));
    }

    void setInList(Json& list, std::string_view path) const
    {
        // An id may itself hold a dot, so the longest name that fits is the one meant.
        std::vector<std::string> known;
        std::multimap<std::string_view, Json*> entriesByRest;
        for (Json& entry : list) {
            for (const std::string& name : namesOf(entry)) {
                known.push_back(name);
                if (const auto rest = after(path, name))
                    entriesByRest.emplace(*rest, &entry);
            }
        }
        const std::string step(path.substr(0, path.find('.')));
        if (!entriesByRest.empty()) {
            const std::string_view rest =
                std::ranges::min(std::views::keys(entriesByRest), {}, &std::string_view::size);
            for (auto [entry, end] = entriesByRest.equal_range(rest); entry != end; ++entry)
                set(*entry->second, rest);
        } else if (step == "*") {
            for (Json& entry : list)
                set(entry, *after(path, step));
        } else if (const auto index = numberIn(step);
                   index && *index >= 0 && *index < static_cast<double>(list.size())) {
            set(list[static_cast<std::size_t>(*index)], *after(path, step));
        } else {
            const bool isOfPairs = !list.empty() && namesOf(list.front()).size() == 2;
            const std::string_view asked = isOfPairs ? path.substr(0, path.find('.', step.size() + 1)) : step;
            throw InputError(m_where, "the list has no entry " + inQuotes(asked) + didYouMean(asked, known));
        }
    }

    Location m_where;
    Json m_value;
};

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
            std::views::values(scenario.kinds));
    if (const std::optional<Stage>& stage = scenario.stage) {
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

} // namespace

Scenario variationOf(const Scenario& scenario, const Plan& plan, std::size_t run, const std::string& file)
try {
    if (plan.axes.empty())
        return scenario;
    Json json = Json::parse(scenarioText(scenario));
    for (const char* list : {"people", "relationships", "history", "beliefs", "rules"})
        json.emplace(list, Json::array());
    const std::vector<std::string> values = plan.valuesOf(run);
    for (std::size_t axis = 0; axis < values.size(); ++axis) {
        const Location where{.file = file, .field = plan.axes[axis].path};
        if (where.field == "seed")
            throw InputError(where, "the seed is varied already: name the seeds instead");
        if (std::ranges::count(where.field, '.') > static_cast<int>(limits::nesting))
            throw InputError(where, "the path is " + overLimit(limits::nesting, "levels"));
        Setter(where, values[axis]).set(json, where.field);
    }

    const std::string variedFile = file + " with " + plan.settingsOf(run);
    Diagnostics diagnostics;
    Scenario varied = parseScenario(json.dump(-1, ' ', false, Json::error_handler_t::replace), variedFile, diagnostics);
    refuseUnknownKeys(scenario, varied, diagnostics);
    if (!std::ranges::equal(varied.people, scenario.people, {}, &Person::id, &Person::id))
        throw InputError({variedFile}, "every run of a study must have the same people, by the same ids");
    return varied;
} catch (const InputError& error) {
    throw UsageError(error.errors().front().text()); // The file is sound, so the fault is the plan's.
}

} // namespace hearsay
