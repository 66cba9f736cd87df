#include "formats/recordings/EditFields.h"

#include "core/Overloaded.h"
#include "formats/json/JsonField.h"
#include "formats/scenarios/FieldSetter.h"
#include "formats/scenarios/ScenarioFile.h"
#include "scenario/checking/Validation.h"

namespace hearsay {
namespace {

/// The scenario's key for each kind of `Alteration`. The last five have none, as a run does not read them.
constexpr std::array<std::string_view, std::variant_size_v<Alteration> - 5> alteredKeys{
    "people", "relationships", "history", "beliefs",  "title",  "seed",       "stage",      "crowd",  "society",
    "kinds",  "packs",         "rules",   "rulesOff", "groups", "clock",      "schedule",   "things", "sightings",
    "player", "underWay",      "secrets", "setting",  "words",  "rewordings", "stickyNotes"};

/// As a scenario file spells that part.
nlohmann::ordered_json fieldOf(const Scenario& holder, std::string_view key)
{
    return nlohmann::ordered_json::parse(scenarioText(withoutPictures(holder)))
        .value(std::string(key), nlohmann::ordered_json());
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
                                      json.add("value", JsonText::verbatim(fieldOf(holder, key).front().dump()));
                                  }
                              },
                              [&]<auto member>(const Setting<member>& setting) {
                                  holder.*member = *setting.after;
                                  json.add("value", JsonText::verbatim(fieldOf(holder, key).dump()));
                              }};
    std::visit(describe, alteration);
    return json;
}

template <typename T>
Splice<T> readStep(JsonField& step, std::string_view key, Splice<T> splice, const Scenario& scenario,
                   Diagnostics& diagnostics)
{
    const SharedList<T>& list = listOf<T>(scenario);
    const auto removal = step.find("remove");
    const bool removes = removal && removal->flag();
    splice.index = step.required("at").count();
    if (splice.index >= list.size() + (removes ? 0 : 1))
        step.fail("there is no entry " + std::to_string(splice.index) + " by then");
    if (removes)
        splice.before = sideOf(list[splice.index]);
    if (const auto value = step.find("value")) {
        const Scenario holder = partsIn({{key, nlohmann::json::array({value->json()})}}, step, diagnostics);
        splice.after = sideOf(listOf<T>(holder).front());
    }
    return splice;
}

template <auto member>
Setting<member> readStep(JsonField& step, std::string_view key, Setting<member>, const Scenario& scenario,
                         Diagnostics& diagnostics)
{
    const auto value = step.find("value");
    return {sideOf(scenario.*member),
            sideOf(partsIn({{key, value ? value->json() : nlohmann::json()}}, step, diagnostics).*member)};
}

/// An object is taken apart, so that the settings which it does not name stay as they are.
void setEach(const JsonField& paths, const std::string& opening, nlohmann::json& parts)
{
    for (const auto& [key, value] : paths.members()) {
        const std::string path = opening + key;
        if (value.json().is_object())
            setEach(value, path + '.', parts);
        else if (path.starts_with("society."))
            FieldSetter(value.location(), value.json()).set(parts, path);
        else
            value.fail(R"(this takes the path of a setting, such as "society.stifle")");
    }
}

} // namespace

Edit changeOfSettings(JsonField& paths, const Scenario& scenario)
{
    Scenario before;
    before.society = scenario.society;
    nlohmann::json parts{{"society", nlohmann::json::parse(fieldOf(before, "society").dump())}};
    setEach(paths, {}, parts);
    paths.takeAsRead();
    Diagnostics doubts;
    const Scenario after = partsIn(parts, paths, doubts);
    for (const Diagnostic& doubt : doubts.warnings()) { // A file may hold keys that mean nothing, but this is a slip.
        const auto isTold = [&](const auto& old) { return doubt.cause.starts_with(inQuotes(old.first)); };
        if (std::ranges::none_of(before.society.unknown, isTold))
            throw InputError(doubt.where, doubt.cause);
    }
    Edit edit = editBetween(before, after);
    if (altersContacts(edit))
        paths.fail(R"("society.contacts" cannot change once a run has begun)");
    return edit;
}

Scenario partsIn(const nlohmann::json& parts, const JsonField& field, Diagnostics& diagnostics)
{
    const Location where{field.location().file, field.location().line};
    JsonField holder(parts, where);
    return readScenarioFields(holder, diagnostics);
}

JsonText spellingOf(const PriorBelief& belief)
{
    Scenario holder;
    holder.beliefs = {belief};
    return JsonText::verbatim(fieldOf(holder, "beliefs").front().dump());
}

Edit readEdit(const JsonField& steps, Scenario scenario, Diagnostics& diagnostics)
{
    Edit edit;
    for (std::size_t i = 0; i < steps.listSize(); ++i) {
        JsonField step = steps[i];
        const auto key = named<std::size_t>(step.required("field").text(), alteredKeys);
        if (!key)
            step.fail(inQuotes(step.required("field").text()) + " is no field of a scenario");
        [&]<std::size_t... kind>(std::index_sequence<kind...>) {
            ((kind == *key ? void(edit.emplace_back(readStep(step, alteredKeys[kind],
                                                             std::variant_alternative_t<kind, Alteration>(), scenario,
                                                             diagnostics)))
                           : void()),
             ...);
        }(std::make_index_sequence<alteredKeys.size()>());
        applyEdit({edit.back()}, scenario);
    }
    Diagnostics found;
    validate(scenario, {}, found);
    if (!found.errors().empty())
        steps.fail("after this edit, " + found.errors().front().text());
    return edit;
}

JsonText stepsOf(const Edit& edit)
{
    std::vector<JsonText> steps;
    for (const Alteration& each : edit) {
        if (each.index() < alteredKeys.size())
            steps.push_back(jsonOf(each));
    }
    return JsonText::list(steps);
}

} // namespace hearsay
