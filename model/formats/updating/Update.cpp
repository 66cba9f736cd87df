#include "formats/updating/Update.h"

#include "formats/importing/Tally.h"
#include "formats/json/JsonField.h"
#include "formats/scenarios/ScenarioFile.h"
#include "formats/updating/FieldMerger.h"
#include "scenario/editing/CastEdits.h"
#include "scenario/editing/GroupEdits.h"
#include "scenario/editing/Mentions.h"
#include "scenario/editing/Merge.h"

namespace hearsay::updating {
namespace {

using Json = FieldMerger::Json;

Json entriesOf(const Scenario& scenario)
{
    Scenario cast;
    cast.groups = scenario.groups;
    cast.people = scenario.people;
    cast.relationships = scenario.relationships;
    cast.secrets = scenario.secrets;
    return Json::parse(scenarioText(cast));
}

/// Two people have one strength each way. Those of the ties that `lead` stand.
void settleStrengths(Scenario& cast, const std::vector<bool>& lead)
{
    std::map<std::pair<std::string, std::string>, float> strengths;
    for (const bool isLeading : {true, false}) {
        for (std::size_t i = 0; i < cast.relationships.size(); ++i) {
            const Relationship& tie = cast.relationships[i];
            if (lead[i] != isLeading || !tie.strength)
                continue;
            const float there = strengths.try_emplace({tie.from, tie.to}, *tie.strength).first->second;
            const std::optional<float> own = cast.strengthBackOf(tie);
            const std::optional<float> back =
                own ? std::optional(strengths.try_emplace({tie.to, tie.from}, *own).first->second) : own;
            if (there != tie.strength || back != own) {
                Relationship& settled = cast.relationships.edit(i);
                settled.strength = there;
                settled.strengthBack = back;
            }
        }
    }
}

void dropUnknownGroups(Scenario& cast)
{
    std::set<std::string> known;
    std::ranges::transform(cast.groups, std::inserter(known, known.end()), &Group::id);
    const auto isUnknown = [&](const std::string& id) { return !known.contains(id); };
    for (Person& person : cast.people.editAll())
        std::erase_if(person.groups, isUnknown);
    for (Group& group : cast.groups) {
        std::erase_if(group.rivals, isUnknown);
        std::erase_if(group.allies, isUnknown);
    }
}

class Updater {
public:
    Updater(Scenario& cast, Scenario part, const CastSource& before, const std::set<std::string>& adults,
            const Import& import)
        : m_cast(cast), m_part(std::move(part)), m_adults(adults), m_import(import), m_before(before),
          m_merger(m_before, m_after)
    {
    }

    Updated update()
    {
        keyPeople();
        mergeKinds();
        alignTies();
        m_ours = entriesOf(m_cast);
        m_theirs = entriesOf(m_part);
        mergePeople();
        mergeList("groups", [](const Json& group) { return "group " + group["id"].get<std::string>(); });
        mergeList("secrets", [](const Json& secret) { return "secret " + secret["id"].get<std::string>(); });
        mergeList("relationships", [&](const Json& tie) { return keyOfTie(tie["from"], tie["to"], tie["kind"]); });
        readBack();
        removeWhatIsGone();
        for (const Tally& tally : {m_deletedHere, m_overruled, m_removed, m_kept})
            tally.report(m_import);
        return {movedTo({.digests = m_after.text()}, m_import.file()), std::move(m_agesToJudge)};
    }

private:
    [[nodiscard]] std::string keyOfTie(const std::string& from, const std::string& to, const std::string& kind) const
    {
        return "tie " + m_keys.at(from) + '\n' + m_keys.at(to) + '\n' + kind;
    }

    /// People are remembered by their first ids. Whoever was deleted from the cast stays so.
    void keyPeople()
    {
        for (const Person& person : m_cast.people)
            m_keys.emplace(person.id, person.luckKey());
        SharedList<Person> newcomers;
        std::set<std::string> present;
        m_part.people.eraseIf([&](const Person& person) {
            const bool isNew = !m_keys.contains(person.id);
            if (isNew && m_before.has({"person", person.id})) {
                m_after.add({"person", person.id});
                m_deletedHere.add(
                    0, [&] { return inQuotes(person.fullName()) + " was deleted in Hearsay, and stays so"; });
                return true;
            }
            if (isNew)
                newcomers.push_back(person);
            return !present.insert(person.id).second;
        });
        dropMentions(m_part, Sort::Person, [&](const std::string& id) { return !present.contains(id); });
        edits::keepLuckApart(m_cast, newcomers);
        for (const Person& person : newcomers)
            m_keys.emplace(person.id, person.luckKey());
    }

    void mergeKinds()
    {
        const auto spelt = [](const KindSettings& kind) {
            return kind.is.value_or("") + (kind.reversed ? " reversed" : "")
                   + (!kind.oneWay   ? ""
                      : *kind.oneWay ? " one way"
                                     : " both ways");
        };
        Scenario changed;
        for (const auto& [name, kind] : m_part.kinds) {
            m_after.add({"kind", name, spelt(kind)});
            if (const auto own = m_cast.kinds.find(name);
                own != m_cast.kinds.end() && m_before.has({"kind", name, spelt(own->second)}))
                std::tie(own->second.is, own->second.reversed, own->second.oneWay) =
                    std::tie(kind.is, kind.reversed, kind.oneWay);
            else if (!m_before.has({"kind", name, spelt(kind)}))
                changed.kinds.emplace(name, kind);
        }
        if (!changed.kinds.empty())
            mergeInto(m_cast, std::move(changed), m_import.file(), m_import.diagnostics);
    }

    /// A two-way tie is the same from either end.
    void alignTies()
    {
        std::set<std::string> known;
        for (const Relationship& tie : m_cast.relationships)
            known.insert(keyOfTie(tie.from, tie.to, tie.kind));
        for (Relationship& tie : m_part.relationships.editAll()) {
            const std::string turned = keyOfTie(tie.to, tie.from, tie.kind);
            if (m_cast.isOneWay(tie.kind) || known.contains(keyOfTie(tie.from, tie.to, tie.kind))
                || !(known.contains(turned) || m_before.has({turned})))
                continue;
            std::swap(tie.from, tie.to);
            if (tie.strengthBack)
                std::swap(tie.strength, tie.strengthBack);
        }
    }

    [[nodiscard]] bool isDamaged(const Json& id) const
    {
        const std::set<std::string>& damaged = m_import.reading.damaged;
        const auto key = id.is_string() && !damaged.empty() ? m_keys.find(id.get<std::string>()) : m_keys.end();
        return key != m_keys.end() && (damaged.contains(key->first) || damaged.contains(key->second));
    }

    std::set<std::string> mergeEntry(Json& ours, const Json& theirs, const FieldMerger::Entry& entry)
    {
        std::set<std::string> changed = m_merger.merge(ours, theirs, entry);
        for (const std::string& field : std::exchange(m_merger.overruled, {})) {
            m_overruled.add(0, [&] {
                const std::string whose =
                    ours.contains("id") ? ours["id"].get<std::string>()
                                        : ours["from"].get<std::string>() + " to " + ours["to"].get<std::string>();
                return "the " + inQuotes(field) + " of " + inQuotes(whose)
                       + " was changed both here and in Hearsay, and is now as it is here";
            });
        }
        return changed;
    }

    void mergePeople()
    {
        std::unordered_map<std::string, std::size_t> places;
        Json& people = m_ours["people"];
        for (const Person& person : m_cast.people)
            places.emplace(person.id, places.size());
        std::set<std::string> nearDamage; // A broken note may be the one that told of their marriage.
        for (const Relationship& tie : m_cast.relationships) {
            if (isDamaged(tie.from) || isDamaged(tie.to))
                nearDamage.insert({tie.from, tie.to});
        }
        for (const Json& theirs : m_theirs["people"]) {
            const std::string id = theirs["id"];
            const std::string& key = m_keys.at(id);
            const bool isKnown = m_before.has({"person", key});
            if (!places.contains(id))
                people.push_back(key == id ? Json{{"id", id}} : Json{{"id", id}, {"drawnAs", key}});
            Json& ours = places.contains(id) ? people[places.extract(id).mapped()] : people.back();
            const bool isAgeChanged =
                mergeEntry(ours, theirs, {"person " + key, isKnown, isDamaged(id)}).contains("age");
            const bool wasAdult = m_before.has({"adult", key});
            const bool isAdult = m_adults.contains(id) || (wasAdult && (isDamaged(id) || nearDamage.contains(id)));
            if (isKnown && (isAgeChanged || isAdult != wasAdult || m_import.choices.takesForAdults))
                m_agesToJudge.insert(id);
            m_after.add({"person", key});
            if (isAdult)
                m_after.add({"adult", key});
        }
        for (const Person& person : m_cast.people) {
            if (!places.contains(person.id) || !m_before.has({"person", person.luckKey()}))
                continue;
            Json own = people[places[person.id]];
            mergeEntry(own, Json::object(), {"person " + person.luckKey(), true, isDamaged(person.id)});
            if (isDamaged(person.id))
                m_after.add({"person", person.luckKey()});
            else
                m_gonePeople.emplace_back(person.id, holdsOwnWork(own));
        }
    }

    static bool holdsOwnWork(const Json& person)
    {
        const auto fields = person.items();
        return std::any_of(fields.begin(), fields.end(), [](const auto& field) {
            return field.key() != "id" && !field.key().starts_with("graph") && field.value() != unknownAge
                   && !field.value().empty();
        });
    }

    void mergeList(const std::string& name, const std::function<std::string(const Json&)>& keyOf)
    {
        const auto isPartial = [&](const Json& entry) {
            return isDamaged(entry.value("from", Json())) || isDamaged(entry.value("to", Json()))
                   || (entry.contains("about") && isDamaged(entry["about"][0]));
        };
        std::unordered_map<std::string, const Json*> said;
        for (const Json& theirs : m_theirs[name])
            said.emplace(keyOf(theirs), &theirs);
        Json list = Json::array();
        m_strengthsLead.clear();
        std::set<std::string> seen;
        for (Json& ours : m_ours[name]) {
            const std::string key = *seen.insert(keyOf(ours)).first;
            const FieldMerger::Entry entry{key, m_before.has({key}), isPartial(ours)};
            const bool isSaid = said.contains(key) || (entry.isKnown && entry.isPartial);
            if (isSaid)
                m_after.add({key});
            else if (entry.isKnown && name == "groups")
                m_goneGroups.push_back(ours["id"]);
            else if (entry.isKnown && !(name == "secrets" && isInRules(ours["id"].get<std::string>() + '(')))
                continue;
            m_strengthsLead.push_back(
                isSaid
                && mergeEntry(ours, said.contains(key) ? *said[key] : Json::object(), entry).contains("strength"));
            list.push_back(std::move(ours));
        }
        for (const Json& theirs : m_theirs[name]) {
            const std::string key = keyOf(theirs);
            if (!seen.insert(key).second)
                continue;
            Json same = theirs;
            mergeEntry(same, theirs, {key}); // So that it is remembered.
            m_after.add({key});
            if (!m_before.has({key}))
                list.push_back(theirs);
        }
        m_ours[name] = std::move(list);
    }

    void readBack()
    {
        const Location where{m_import.file()};
        JsonField root(m_ours, where);
        Diagnostics repeated;
        Scenario merged = readScenarioFields(root, repeated);
        m_cast.people = std::move(merged.people);
        m_cast.relationships = std::move(merged.relationships);
        m_cast.groups = std::move(merged.groups);
        m_cast.secrets = std::move(merged.secrets);
        m_strengthsLead.resize(m_cast.relationships.size());
        settleStrengths(m_cast, m_strengthsLead);
        dropUnknownGroups(m_cast);
    }

    [[nodiscard]] bool isInRules(const std::string& text) const
    {
        return std::ranges::any_of(m_cast.rules,
                                   [&](const std::string& line) { return line.find(text) != std::string::npos; });
    }

    void removeWhatIsGone()
    {
        std::set<std::string> mentioned;
        if (!m_gonePeople.empty())
            dropMentions(m_cast, Sort::Person, [&](const std::string& id) { // It only gathers them.
                mentioned.insert(id);
                return false;
            });
        Ids gone;
        for (const auto& [id, hasOwnWork] : m_gonePeople) {
            const auto name = [&, &id = id] { return inQuotes(m_cast.find(id)->fullName()); };
            if (hasOwnWork || mentioned.contains(id) || isInRules('@' + id) || isInRules("@\"" + id)) {
                m_kept.add(0, [&] {
                    return name() + " is no longer here, but is kept for what was done with them in Hearsay";
                });
            } else {
                m_removed.add(0, [&] { return "removed " + name() + ", who is no longer here"; });
                gone.push_back(id);
            }
        }
        if (!gone.empty())
            edits::removePeople(m_cast, gone);
        std::set<std::string> peopled;
        for (const Person& person : m_cast.people)
            peopled.insert(person.groups.begin(), person.groups.end());
        for (const std::string& id : m_goneGroups) {
            if (!peopled.contains(id) && !isInRules('@' + id))
                edits::removeGroup(m_cast, id);
        }
    }

    Scenario& m_cast;
    Scenario m_part;
    const std::set<std::string>& m_adults;
    const Import& m_import;
    Memory m_before, m_after;
    FieldMerger m_merger;
    std::unordered_map<std::string, std::string> m_keys; ///< By id.
    Json m_ours, m_theirs;
    std::vector<bool> m_strengthsLead;                      ///< By tie: whether the source has changed its strength.
    std::vector<std::pair<std::string, bool>> m_gonePeople; ///< With whether they have fields of Hearsay's.
    Ids m_goneGroups;
    std::set<std::string> m_agesToJudge;
    Tally m_deletedHere, m_overruled, m_removed, m_kept;
};

} // namespace

Updated update(Scenario& cast, Scenario part, const CastSource& before, const std::set<std::string>& adults,
               const Import& import)
{
    return Updater(cast, std::move(part), before, adults, import).update();
}

} // namespace hearsay::updating
