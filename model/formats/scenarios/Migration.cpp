#include "formats/scenarios/Migration.h"

#include "core/Text.h"
#include "formats/json/JsonField.h"
#include "formats/scenarios/RuleMigration.h"
#include "formats/scenarios/ScenarioFile.h"
#include "formats/scenarios/TuningFields.h"
#include "scenario/ReservedWords.h"

#include <set>

namespace hearsay {
namespace {

using Json = nlohmann::json;
using Visit = std::function<void(Json&, const std::string&)>;

void visitAt(Json& json, std::string_view path, const std::string& at, const Visit& visit)
{
    if (path.empty())
        return visit(json, at);
    const std::string_view step = path.substr(0, path.find('.'));
    const std::string_view rest = path.substr(std::min(step.size() + 1, path.size()));
    const std::string before = at.empty() ? "" : at + '.';
    if (step == "*" && json.is_structured()) {
        for (const auto& [key, value] : json.items())
            visitAt(value, rest, json.is_array() ? at + '[' + key + ']' : before + key, visit);
    } else if (const auto found = json.find(step); found != json.end()) {
        visitAt(*found, rest, before + std::string(step), visit);
    }
}

bool isObjectOrNull(const Json& json)
{
    return json.is_object() || json.is_null();
}

std::uint64_t versionOf(const Json& json, const Location& where)
{
    JsonField field(json, where);
    const auto format = field.find("format");
    if (!format || format->text() != scenarioFormat)
        field.fail("this is not a Hearsay scenario: its \"format\" is not " + inQuotes(scenarioFormat));
    const JsonField version = field.required("version");
    if (version.count() < 1 || version.count() > scenarioVersion)
        version.fail("this file is of version " + std::to_string(version.count())
                     + ", and this release of Hearsay reads versions 1 to " + std::to_string(scenarioVersion));
    return version.count();
}

class Migration {
public:
    Migration(Json& scenario, const Location& where, Diagnostics& diagnostics)
        : m_scenario(scenario), m_where(where), m_diagnostics(diagnostics), m_version(versionOf(scenario, where))
    {
    }

    Renamings run(std::optional<std::uint64_t> firstVersion)
    {
        if (m_version < 2)
            toVersion2();
        if (m_version < 3)
            toVersion3(firstVersion.value_or(m_version) == 1);
        dropMysteryMarkers();
        m_scenario["version"] = scenarioVersion;
        return std::move(m_renamings);
    }

private:
    void toVersion2()
    {
        setAside("", {"groups", "clock", "schedule", "things", "sightings", "player"});
        setAside("stage", {"doors"});
        setAside("stage.places.*", {"outline", "floor", "seats", "furnishing", "preposition", "privateTo"});
        setAside("society", {"romance"});
        setAside("society", tuningKeys());
        setAside("kinds.*", {"is", "reversed", "colour", "mark", "wording"});
        setAside("people.*", {"title", "groups", "drawnAs", "absent", "dead", "looks", "want"});
        setAside("people.*", {"role", "notes"}, [](const Json& value) { return value.is_string(); });
        setAside("people.*", {"age"},
                 [](const Json& value) { return value.is_number() && value >= 0 && value <= oldestAge; });
        setAside("history.*", {"with", "times"});
        setAside("beliefs.*", {"place", "when", "lasting", "believer"});
        keepOwnKinds();
        takeAgesFromTraits();
    }

    /// Version 1 had no world, so whatever its backstory spoke of was the author's own.
    void toVersion3(bool isBackstoryOwn)
    {
        setAside("", {"underWay", "setting", "words", "rewordings", "secrets", "stickyNotes", "figures", "tokens",
                      "sources"});
        setAside("stage", {"backdrop", "passages", "standIn"});
        setAside("stage.obstacles.*", {"window"});
        setAside("society", {"invent", "pace", "contacts", "calls", "threshold"});
        setAside("society.trust", {"heeded"});
        setAside("society.telling", {"again", "leastGossip", "mostGossip"});
        setAside("groups.*", {"leader", "rivals", "allies", "colour", "graph"});
        setAside("people.*", {"fixed", "standing", "portrait"});
        setAside("relationships.*", {"fixed", "knownTo", "weight"});
        setAside("relationships.*", {"notes"}, [](const Json& value) { return value.is_string(); });
        setAside("history.*", {"when"});
        setAside("beliefs.*", {"size", "times", "missed", "renewed", "evidence", "toldTo", "quiet", "ruledOut"});
        std::set<std::string> own = wordsMadeBy(rules());
        own.merge(kinds());
        for (const std::string& word : wordsOfBackstory()) {
            if (isBackstoryOwn || std::ranges::count(conditionWords, word) > 0)
                own.insert(word);
        }
        std::erase_if(own, [](const std::string& word) { return !isReserved(word); });
        own.merge(keepDirectedWordsAsTheyWere());
        forEachAt(m_scenario, "people.*.traits.age", [&](Json&, const std::string&) { own.emplace(ageWord); });
        renameWords(own);

        std::vector<std::string> lines = withWordsRenamed(rules(), m_renamings);
        for (const std::string& variable : variablesThatOpenClauses(lines)) {
            lines = withVariableRenamed(lines, variable, ownWordFor(variable));
            note("rules",
                 inQuotes(variable) + " now opens a clause, so the variable is called " + ownWordFor(variable));
        }
        if (!isBackstoryOwn)
            declareRetiredClaims(lines);
        if (!lines.empty())
            m_scenario["rules"] = withFullNamesSpelt(lines);
        keepWhoKnows();
        keepRulesOff();
        m_scenario["setting"] = "village";
        if (isObjectOrNull(m_scenario["society"]))
            m_scenario["society"]["invent"] = 100;
    }

    /// A tie that is called like a directed kind becomes it, and runs as it did. Gives those that were deeds instead.
    std::set<std::string> keepDirectedWordsAsTheyWere()
    {
        std::set<std::string> ties = kinds();
        ties.merge(wordsLinkedBy(rules()));
        std::set<std::string> deeds = wordsMadeBy(rules());
        deeds.merge(textsAt({"history.*.type"}));
        std::erase_if(deeds, [&](const std::string& word) { return !isDirectedKind(word) || ties.contains(word); });
        ties.merge(textsAt({"beliefs.*.claim.kind"}));
        for (const std::string& word : ties) {
            if (!isDirectedKind(word) || deeds.contains(word) || !isObjectOrNull(m_scenario["kinds"])
                || !isObjectOrNull(m_scenario["kinds"][word]))
                continue;
            Json& kind = m_scenario["kinds"][word];
            const bool takesAfterAnother =
                kind.contains("is") && kind["is"].is_string() && !kind["is"].get<std::string>().empty();
            if (!takesAfterAnother && kind["oneWay"].is_null())
                kind["oneWay"] = false;
        }
        return deeds;
    }

    /// A copy of a built-in rule may use an event that its pack no longer declares to be about a place.
    void declareRetiredClaims(std::vector<std::string>& lines)
    {
        using Retired = std::array<std::string, 3>;
        const std::set<std::string> called = wordsCalledIn(lines);
        const std::set<std::string> packs = textsAt({"packs.*"});
        for (const auto& [pack, word, rest] :
             {Retired{"family", "name_the_day", R"((A, B, place P) "{A} and {B} named the day, at {P}")"},
              {"occasions", "invite_to", R"((A, place P) "{A} asked people to {P}")"},
              {"occasions", "toast_at", R"((A, place P) "{A} gave a toast at {P}")"},
              {"mystery", "feign", R"((A, B, place P) "{A} made up a story about {B} and {P}")"}}) {
            const bool isInForce =
                m_scenario.value("packs", Json()).is_null() ? pack != "mystery" : packs.contains(pack);
            const std::string opening = "claim " + word;
            const auto declares = [&](const std::string& line) {
                return line.find(opening + '(') != std::string::npos;
            };
            if (isInForce && called.contains(word) && std::ranges::none_of(lines, declares))
                lines.push_back(opening + rest + " interest 0");
        }
    }

    /// A built-in rule that has been merged into others, or split, is switched off by way of those.
    void keepRulesOff()
    {
        static const std::map<std::string, std::vector<std::string>> successors{
            {"comes-with-grapes", {"makes-a-fuss"}},
            {"feels-it-a-duty", {"passes-it-on"}},
            {"goes-to-answer", {"say-it-to-my-face"}},
            {"knows-where-it-went", {"wants-it-back"}},
            {"knows-whose-doing-it-was", {"knows-who-took-it"}},
            {"purse-comes-back", {"had-the-wrong-one"}},
            {"puts-it-to-the-test", {"asks-a-favour"}},
            {"muses",
             {"vows-to-get-even", "scents-a-mystery", "looks-for-an-audience", "looks-for-a-mark",
              "sees-a-use-for-a-secret", "makes-an-inspection", "goes-between", "thinks-of-somebody-lonely",
              "love-declares-itself", "leaves-a-token", "sets-their-heart-on-it"}},
            {"accusation", {"accusation", "accuses-the-thief"}},
            {"has-it-out-over-the-damage", {"has-it-out-over-the-damage", "has-it-out-with-the-culprit"}},
            {"pays-on-the-nail", {"pays-on-the-nail", "pays-at-last"}}};
        forEachAt(m_scenario, "rulesOff", [&](Json& names, const std::string&) {
            if (!names.is_array())
                return;
            for (const Json& name : std::exchange(names, Json::array())) {
                const auto found = name.is_string() ? successors.find(name.get<std::string>()) : successors.end();
                for (const Json& each : found != successors.end() ? Json(found->second) : Json::array({name})) {
                    if (std::ranges::count(names, each) == 0)
                        names.push_back(each);
                }
            }
        });
    }

    /// From a case that was saved part of the way through. The pack takes it up again from its facts.
    void dropMysteryMarkers()
    {
        if (!textsAt({"packs.*"}).contains("mystery")
            || !textsAt({"history.*.type"}).contains(std::string(mysteryMarkers.front())))
            return;
        const std::set<std::string> own = wordsMadeBy(rules());
        for (const auto& [list, path] : {std::pair("history", "type"), std::pair("beliefs", "claim.kind")}) {
            const auto isMarker = [&, path = path](Json& entry) {
                bool found = false;
                forEachAt(entry, path, [&](Json& word, const std::string&) {
                    found = word.is_string() && std::ranges::count(mysteryMarkers, word.get<std::string>()) > 0
                            && !own.contains(word.get<std::string>());
                });
                return found;
            };
            forEachAt(m_scenario, list, [&](Json& entries, const std::string&) {
                if (entries.is_array())
                    std::erase_if(entries.get_ref<Json::array_t&>(), isMarker);
            });
        }
    }

    /// A secret tie that runs one way was known only to its first person.
    void keepWhoKnows()
    {
        Scenario senses;
        forEachAt(m_scenario, "kinds", [&](Json& declared, const std::string&) {
            for (const auto& entry : declared.items()) {
                KindSettings& kind = senses.kinds[entry.key()];
                forEachAt(entry.value(), "is",
                          [&](Json& is, const std::string&) { kind.is = is.is_string() ? is.get<std::string>() : ""; });
                forEachAt(entry.value(), "reversed",
                          [&](Json& flag, const std::string&) { kind.reversed = flag == true; });
                forEachAt(entry.value(), "oneWay", [&](Json& flag, const std::string&) {
                    kind.oneWay = flag.is_boolean() ? std::optional(flag == true) : std::nullopt;
                });
            }
        });
        forEachAt(m_scenario, "relationships.*", [&](Json& tie, const std::string&) {
            if (!tie.is_object() || tie.value("secret", Json()) != true || !tie["kind"].is_string())
                return;
            const Relationship ends{"from", "to", tie["kind"].get<std::string>()};
            if (senses.isOneWay(ends.kind) && senses.knowersOf(ends) != std::vector{ends.from})
                tie["knownTo"] = Json::array({tie["from"]});
        });
    }

    void note(const std::string& field, const std::string& text)
    {
        if (m_diagnostics.warnings().size() <= Diagnostics::mostListed)
            m_diagnostics.warn({.file = m_where.file, .field = field}, text);
    }

    /// A key that a later version uses was the author's own, unless it can only mean what it means now.
    void setAside(std::string_view path, const std::vector<std::string_view>& keys,
                  bool (*meansTheSame)(const Json&) = nullptr)
    {
        const std::string version = std::to_string(m_version);
        forEachAt(m_scenario, path, [&](Json& object, const std::string& at) {
            for (const std::string_view key : keys) {
                const auto own = object.find(key);
                if (own == object.end() || own->is_null() || (meansTheSame != nullptr && meansTheSame(*own)))
                    continue;
                const std::string name = std::string(key) + "-v" + version;
                note(at + (at.empty() ? "" : ".") + std::string(key),
                     inQuotes(key) + " has no effect in a file of version " + version + ", and is saved as "
                         + inQuotes(name) + ". To use it, set \"version\" to " + std::to_string(scenarioVersion));
                object[name] = std::move(*own);
                object.erase(key);
            }
        });
    }

    /// Empty if they are not all text.
    [[nodiscard]] std::vector<std::string> rules() const
    {
        const auto lines = m_scenario.find("rules");
        return lines != m_scenario.end() && lines->is_array() && std::ranges::all_of(*lines, &Json::is_string)
                   ? lines->get<std::vector<std::string>>()
                   : std::vector<std::string>();
    }

    [[nodiscard]] std::set<std::string> textsAt(std::initializer_list<std::string_view> paths)
    {
        std::set<std::string> texts;
        for (const std::string_view path : paths) {
            forEachAt(m_scenario, path, [&](Json& value, const std::string&) {
                if (value.is_string())
                    texts.insert(value.get_ref<const std::string&>());
            });
        }
        return texts;
    }

    [[nodiscard]] std::set<std::string> wordsOfBackstory()
    {
        return textsAt({"history.*.type", "beliefs.*.claim.kind"});
    }

    [[nodiscard]] std::set<std::string> kinds()
    {
        std::set<std::string> all = textsAt({"relationships.*.kind", "kinds.*.is"});
        forEachAt(m_scenario, "kinds", [&](Json& declared, const std::string&) {
            for (const auto& kind : declared.items())
                all.insert(kind.key());
        });
        return all;
    }

    /// Version 1 had no such kinds built in, so they held both ways unless declared otherwise, and counted as nothing.
    void keepOwnKinds()
    {
        std::set<std::string> used = kinds();
        used.merge(wordsOfBackstory());
        used.merge(wordsCalledIn(rules()));

        for (const std::string word : {"parent", "sibling"}) {
            if (!used.contains(word) || !isObjectOrNull(m_scenario["kinds"])
                || !isObjectOrNull(m_scenario["kinds"][word]))
                continue;
            Json& kind = m_scenario["kinds"][word];
            kind["is"] = "";
            if (kind["oneWay"].is_null())
                kind["oneWay"] = false;
        }
    }

    void takeAgesFromTraits()
    {
        std::set<double> ages;
        forEachAt(m_scenario, "people.*.traits.age",
                  [&](Json& age, const std::string&) { ages.insert(age.is_number() ? age.get<double>() : 50); });
        const bool isRescaled = !ages.empty() && *ages.begin() == 0 && *ages.rbegin() == 100;
        if (isRescaled)
            note("people", "the trait \"age\" runs from exactly 0 to 100, so an import rescaled it, and it is not "
                           "taken for years. Those who have it are of unknown age: import the cast again");
        forEachAt(m_scenario, "people.*", [&](Json& person, const std::string&) {
            forEachAt(person, "traits.age", [&](Json& age, const std::string&) {
                if (person["age"].is_null())
                    person["age"] = isRescaled ? Json(unknownAge) : age;
            });
        });
    }

    void renameWords(const std::set<std::string>& words)
    {
        if (words.empty())
            return;
        const std::string all = m_scenario.dump(-1, ' ', false, Json::error_handler_t::replace);
        for (const std::string& word : words) {
            std::string free = ownWordFor(word);
            while (all.find('"' + free + '"') != std::string::npos || all.find(free + '(') != std::string::npos)
                free = ownWordFor(free);
            m_renamings[word] = free;
            note("", inQuotes(word) + " is a built-in word, so your own is now called " + inQuotes(free));
        }
        for (const char* path : {"relationships.*.kind", "kinds.*.is", "history.*.type", "beliefs.*.claim.kind"})
            forEachAt(m_scenario, path, [&](Json& word, const std::string&) { applyRenamings(word, m_renamings); });
        for (const char* path : {"kinds", "people.*.traits", "society.interest"}) {
            forEachAt(m_scenario, path, [&](Json& object, const std::string&) {
                for (const auto& [word, free] : m_renamings) {
                    if (object.contains(word)) {
                        object[free] = Json(object[word]);
                        object.erase(word);
                    }
                }
            });
        }
    }

    Json& m_scenario;
    const Location& m_where;
    Diagnostics& m_diagnostics;
    std::uint64_t m_version;
    Renamings m_renamings;
};

} // namespace

Renamings migrateScenario(Json& scenario, const Location& where, Diagnostics& diagnostics,
                          std::optional<std::uint64_t> firstVersion)
{
    return Migration(scenario, where, diagnostics).run(firstVersion);
}

void applyRenamings(Json& word, const Renamings& renamings)
{
    if (const auto found = word.is_string() ? renamings.find(word.get_ref<const std::string&>()) : renamings.end();
        found != renamings.end())
        word = found->second;
}

void forEachAt(Json& json, std::string_view path, const Visit& visit)
{
    visitAt(json, path, "", visit);
}

} // namespace hearsay
