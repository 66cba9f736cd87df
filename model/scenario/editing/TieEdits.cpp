#include "scenario/editing/TieEdits.h"

#include "core/Text.h"
#include "scenario/EverydayWords.h"
#include "scenario/WordLists.h"

#include <algorithm>
#include <unordered_map>

namespace hearsay {
namespace {

/// Whether an entry says that `from` is `kind` to `to`.
auto states(const Scenario& scenario, Relationship tie)
{
    const bool isOneWay = scenario.isOneWay(tie.kind);
    return [isOneWay, tie = std::move(tie)](const Relationship& entry) {
        return entry.kind == tie.kind && joins(entry, tie.from, tie.to) && (entry.from == tie.from || !isOneWay);
    };
}

std::optional<std::size_t> entryOf(const Scenario& scenario, const Relationship& tie)
{
    return scenario.relationships.findByKey(
        tie.from, [&, isIt = states(scenario, tie)](std::size_t index) { return isIt(scenario.relationships[index]); });
}

/// Writes both strengths in the shortest form that says them.
void setStrengths(const Scenario& scenario, Relationship& entry, float forth, float back)
{
    entry.strength = forth;
    entry.strengthBack = forth == back && !scenario.isOneWay(entry.kind) ? std::nullopt : std::optional(back);
}

void setStrengths(Scenario& scenario, const std::string& from, const std::string& to, float forth, float back)
{
    for (const std::size_t index : scenario.entriesBetween(from, to)) {
        Relationship& entry = scenario.relationships.edit(index);
        setStrengths(scenario, entry, entry.from == from ? forth : back, entry.from == from ? back : forth);
    }
}

/// Whether the author has yet to set the feelings of an entry's pair.
bool feelsAsItsKind(const Scenario& scenario, const Relationship& entry)
{
    return scenario.entriesBetween(entry.from, entry.to).size() == 1
           && scenario.firstFeelingsOf(entry.kind)
                  == std::pair(entry.strength.value_or(0), scenario.strengthBackOf(entry).value_or(0));
}

void feelAsItsKind(const Scenario& scenario, Relationship& entry)
{
    const auto [forth, back] = scenario.firstFeelingsOf(entry.kind);
    setStrengths(scenario, entry, forth, back);
}

/// The entry that is altered may be the only one that gives the pair's strengths, which the others must then carry.
void keepingStrengths(Scenario& scenario, Relationship pair, const auto& alter)
{
    const float forth = strengthIn(scenario, pair.from, pair.to);
    const float back = strengthIn(scenario, pair.to, pair.from);
    alter();
    setStrengths(scenario, pair.from, pair.to, forth, back);
}

} // namespace

bool joins(const Relationship& relationship, const std::string& a, const std::string& b)
{
    return (relationship.from == a && relationship.to == b) || (relationship.from == b && relationship.to == a);
}

float strengthIn(const Scenario& scenario, const std::string& from, const std::string& to)
{
    for (const std::size_t index : scenario.entriesBetween(from, to)) {
        const Relationship& entry = scenario.relationships[index];
        if (const auto strength = entry.from == from ? entry.strength : scenario.strengthBackOf(entry))
            return *strength;
    }
    return 0;
}

std::vector<std::pair<float, float>> strengthsOf(const Scenario& scenario)
{
    std::unordered_map<std::string_view, std::size_t> indices;
    for (const Person& person : scenario.people)
        indices.emplace(person.id, indices.size());
    const auto way = [&](const std::string& from, const std::string& to) {
        return std::uint64_t{indices.at(from)} * indices.size() + indices.at(to);
    };
    std::unordered_map<std::uint64_t, float> written;
    for (const Relationship& tie : scenario.relationships) {
        if (tie.strength)
            written[way(tie.from, tie.to)] = *tie.strength;
        if (const std::optional<float> back = scenario.strengthBackOf(tie))
            written[way(tie.to, tie.from)] = *back;
    }
    std::vector<std::pair<float, float>> strengths;
    for (const Relationship& tie : scenario.relationships)
        strengths.emplace_back(written[way(tie.from, tie.to)], written[way(tie.to, tie.from)]);
    return strengths;
}

std::set<std::string> kindsIn(const Scenario& scenario)
{
    std::set<std::string> kinds(commonKinds.begin(), commonKinds.end());
    for (const std::string_view kind : directedKinds)
        kinds.emplace(kind);
    for (const auto& [kind, settings] : scenario.kinds)
        kinds.insert(kind);
    for (const Relationship& entry : scenario.relationships)
        kinds.insert(entry.kind);
    return kinds;
}

namespace edits {

void introduceKind(Scenario& scenario, const std::string& kind)
{
    if (const std::optional<EverydayKind> word = everydayKind(kind);
        word && word->is != kind && !kindsIn(scenario).contains(kind))
        scenario.kinds[kind] = {.is = word->is, .reversed = word->reversed};
}

void setBroaderKind(Scenario& scenario, const std::string& kind, const std::string& is, bool isReversed)
{
    std::vector<std::size_t> following;
    for (std::size_t i = 0; const Relationship& entry : scenario.relationships) {
        if (entry.kind == kind && feelsAsItsKind(scenario, entry))
            following.push_back(i);
        ++i;
    }
    const bool wasOneWay = scenario.isOneWay(kind);
    setOneWay(scenario, kind, wasOneWay);
    scenario.kinds[kind].is = is;
    scenario.kinds[kind].reversed = isReversed;
    if (!is.empty() && scenario.isOneWay(is) && !wasOneWay)
        setOneWay(scenario, kind, true);
    for (const std::size_t index : following)
        feelAsItsKind(scenario, scenario.relationships.edit(index));
}

void connectAll(Scenario& scenario, const Ids& people, const std::string& kind)
{
    introduceKind(scenario, kind);
    if (people.empty() || !scenario.indexOf(people.front()))
        return;
    const std::string& hub = people.front();
    std::unordered_map<std::string_view, std::vector<std::size_t>> entriesWith;
    for (const Person& person : scenario.people)
        entriesWith[person.id];
    for (std::size_t i = 0; i < scenario.relationships.size(); ++i) {
        if (const Relationship& entry = scenario.relationships[i]; entry.from == hub || entry.to == hub)
            entriesWith.at(entry.from == hub ? entry.to : entry.from).push_back(i);
    }
    // Each pair is worked on apart, or every tie would search the whole cast.
    Scenario pair;
    pair.kinds = scenario.kinds;
    for (const std::string& other : people) {
        const auto entries = entriesWith.extract(other);
        if (!entries)
            continue;
        pair.people = {{hub}, {other}};
        pair.relationships.clear();
        for (const std::size_t i : entries.mapped())
            pair.relationships.push_back(scenario.relationships[i]);
        connect(pair, hub, other, kind);
        for (std::size_t next = 0; const std::size_t i : entries.mapped())
            scenario.relationships.edit(i) = pair.relationships[next++];
        if (pair.relationships.size() > entries.mapped().size())
            scenario.relationships.push_back(pair.relationships.back());
    }
}

void connect(Scenario& scenario, const std::string& from, const std::string& to, const std::string& kind, bool isSecret)
{
    Relationship tie{.from = from, .to = to, .kind = kind, .secret = isSecret};
    feelAsItsKind(scenario, tie);
    if (from == to || kind.empty() || !scenario.indexOf(from) || !scenario.indexOf(to) || entryOf(scenario, tie))
        return;
    if (!scenario.entriesBetween(from, to).empty())
        keepingStrengths(scenario, tie, [&] { scenario.relationships.push_back({from, to, kind, {}, {}, isSecret}); });
    else
        scenario.relationships.push_back(tie);
}

void disconnect(Scenario& scenario, const std::string& from, const std::string& to, const std::string& kind)
{
    const Relationship tie{from, to, kind};
    if (kind.empty())
        scenario.relationships.eraseIf([&](const Relationship& entry) { return joins(entry, tie.from, tie.to); });
    else if (entryOf(scenario, tie))
        keepingStrengths(scenario, tie, [&] { scenario.relationships.eraseIf(states(scenario, tie)); });
}

void changeKind(Scenario& scenario, const Relationship& tie, const std::string& kind)
{
    introduceKind(scenario, kind);
    const std::optional<std::size_t> index = entryOf(scenario, tie);
    Relationship* entry = index ? &scenario.relationships.edit(*index) : nullptr;
    if (kind.empty() || entry == nullptr || entryOf(scenario, {entry->from, entry->to, kind}))
        return;
    const bool follows = feelsAsItsKind(scenario, *entry);
    keepingStrengths(scenario, tie, [&] { entry->kind = kind; });
    if (follows)
        feelAsItsKind(scenario, scenario.relationships.edit(*index));
}

void alterTie(Scenario& scenario, const Relationship& tie, const std::function<void(Relationship&)>& alter)
{
    for (const std::size_t index : scenario.entriesBetween(tie.from, tie.to)) {
        if (states(scenario, tie)(scenario.relationships[index]))
            alter(scenario.relationships.edit(index));
    }
}

void changeSecrecy(Scenario& scenario, const Relationship& tie, bool isSecret)
{
    alterTie(scenario, tie, [&](Relationship& entry) { entry.secret = isSecret; });
}

void reverse(Scenario& scenario, const Relationship& tie)
{
    if (const auto index = entryOf(scenario, tie); index && !entryOf(scenario, {tie.to, tie.from, tie.kind}))
        keepingStrengths(scenario, tie, [&] {
            std::swap(scenario.relationships.edit(*index).from, scenario.relationships.edit(*index).to);
        });
}

void changeStrength(Scenario& scenario, const std::string& from, const std::string& to, float strength)
{
    setStrengths(scenario, from, to, strength, strengthIn(scenario, to, from));
}

void setOneWay(Scenario& scenario, const std::string& kind, bool isOneWay)
{
    const std::vector<std::pair<float, float>> strengths = strengthsOf(scenario);
    scenario.kinds[kind].oneWay = isOneWay;
    const auto pairOf = [](const Relationship& entry) {
        return std::pair<std::string, std::string>(std::minmax(entry.from, entry.to));
    };
    std::set<std::pair<std::string, std::string>> seen;
    std::set<std::pair<std::string, std::string>> merged; // A tie each way is now one tie.
    for (const Relationship& entry : scenario.relationships) {
        if (!isOneWay && entry.kind == kind && !seen.insert(pairOf(entry)).second)
            merged.insert(pairOf(entry));
    }
    SharedList<Relationship> kept;
    for (std::size_t i = 0; Relationship & entry : scenario.relationships.editAll()) {
        if ((entry.kind == kind && entry.strength) || merged.contains(pairOf(entry)))
            setStrengths(scenario, entry, strengths[i].first, strengths[i].second);
        if (isOneWay || entry.kind != kind || seen.erase(pairOf(entry)) > 0)
            kept.push_back(std::move(entry));
        ++i;
    }
    scenario.relationships = std::move(kept);
}

void graftTies(Scenario& scenario, const Scenario& excerpt, const std::map<std::string, std::string>& newIds)
{
    if (excerpt.relationships.empty())
        return;
    const std::set<std::string> known = kindsIn(scenario);
    for (Relationship entry : excerpt.relationships) {
        for (const BroaderKind& kind : excerpt.lineageOf(entry.kind)) {
            if (!known.contains(kind.name) && excerpt.kinds.contains(kind.name))
                scenario.kinds.emplace(kind.name, excerpt.kinds.at(kind.name));
        }
        if (scenario.isOneWay(entry.kind) != excerpt.isOneWay(entry.kind))
            setStrengths(scenario, entry, strengthIn(excerpt, entry.from, entry.to),
                         strengthIn(excerpt, entry.to, entry.from));
        entry.from = newIds.at(entry.from);
        entry.to = newIds.at(entry.to);
        if (entry.knownTo) {
            std::erase_if(*entry.knownTo, [&](const std::string& id) { return !newIds.contains(id); });
            for (std::string& id : *entry.knownTo)
                id = newIds.at(id);
        }
        scenario.relationships.push_back(std::move(entry));
    }
}

} // namespace edits
} // namespace hearsay
