#include "scenario/editing/Merge.h"

#include "core/Text.h"
#include "scenario/EntryFields.h"
#include "scenario/editing/CastEdits.h"
#include "scenario/editing/MapEdits.h"
#include "scenario/editing/StageEdits.h"

#include <set>

namespace hearsay {
namespace {

void addMissing(auto& list, const auto& more)
{
    for (const auto& entry : more) {
        if (std::ranges::count(list, entry) == 0)
            list.push_back(entry);
    }
}

/// Gives a value what only the later description has. False if the two disagree.
template <typename T>
bool fillIn(T& value, const T& later)
{
    value = value == T() ? later : value;
    return later == T() || later == value;
}

template <typename Value>
bool fillIn(std::map<std::string, Value>& values, const std::map<std::string, Value>& later)
{
    bool agrees = true;
    for (const auto& [name, value] : later)
        agrees = values.try_emplace(name, value).first->second == value && agrees;
    return agrees;
}

template <typename Struct>
bool fillInEach(Struct& value, const Struct& later, auto... members)
{
    return (static_cast<int>(fillIn(value.*members, later.*members)) & ...) != 0;
}

void join(std::string& text, const std::string& later)
{
    if (text.find(later) == std::string::npos)
        text += (text.empty() ? "" : "\n") + later;
}

void join(std::vector<std::string>& list, const std::vector<std::string>& later)
{
    addMissing(list, later);
}

template <HasFields Entry>
bool fillInFields(Entry& entry, const Entry& later, bool isSameName = true)
{
    bool agrees = fillIn(entry.unknown, later.unknown);
    forEachField<Entry>([&]<typename Value>(const Field<Entry, Value>& field) {
        Value& value = entry.*field.member;
        const Value& other = later.*field.member;
        if constexpr (requires { join(value, other); }) {
            if (field.merging == Merging::Joins)
                return join(value, other);
        }
        if constexpr (HasFields<Value>)
            agrees &= fillInFields(value, other);
        else if (field.merging != Merging::GoesWithName || isSameName)
            agrees &= fillIn(value, other) || field.merging == Merging::FirstStands;
        if (field.isUnknown)
            entry.*field.isUnknown = (entry.*field.isUnknown || later.*field.isUnknown) && value == Value();
    });
    return agrees;
}

bool fillInPerson(Person& person, const Person& later)
{
    return fillInFields(person, later, !person.forename || !later.forename || person.forename == later.forename);
}

bool fillInKind(KindSettings& kind, const KindSettings& later)
{
    if (!kind.is)
        std::tie(kind.is, kind.reversed) = std::tie(later.is, later.reversed);
    return fillInEach(kind, later, &KindSettings::colour, &KindSettings::mark, &KindSettings::wording,
                      &KindSettings::unknown);
}

template <HasFields Entry>
void mergeById(std::vector<Entry>& entries, std::vector<Entry> later, const auto& warnOfClash)
{
    std::map<std::string, std::size_t> places;
    for (const Entry& entry : entries)
        places.emplace(entry.id, places.size());
    for (Entry& entry : later) {
        if (const auto known = places.find(entry.id); known == places.end())
            entries.push_back(std::move(entry));
        else if (!fillInFields(entries[known->second], entry))
            warnOfClash("description of " + inQuotes(entry.id));
    }
}

void mergePeople(Scenario& scenario, SharedList<Person> people, const auto& warnOfClash)
{
    std::map<std::string, std::size_t> known;
    std::set<std::string> luckKeys;
    for (const Person& person : scenario.people) {
        known.emplace(person.id, known.size());
        luckKeys.insert(person.luckKey());
    }
    SharedList<Person> newcomers;
    for (Person& person : people.editAll()) {
        const auto found = known.find(person.id);
        if (found == known.end()) {
            newcomers.push_back(std::move(person));
            continue;
        }
        if (luckKeys.contains(person.drawnAs)) // Somebody is drawn from it already, and two cannot be.
            person.drawnAs.clear();
        if (!fillInPerson(scenario.people.edit(found->second), person))
            warnOfClash("description of " + inQuotes(person.id));
    }
    edits::keepLuckApart(scenario, newcomers);
    std::ranges::move(newcomers.editAll(), std::back_inserter(scenario.people));
}

/// Their strengths are known not to disagree. What either keeps secret stays so.
void fillInTie(Relationship& tie, const Relationship& later)
{
    if (!tie.strength) {
        const bool isTurned = tie.from != later.from && later.strengthBack;
        tie.strength = isTurned ? later.strengthBack : later.strength;
        tie.strengthBack = isTurned ? later.strength : later.strengthBack;
    }
    tie.secret = tie.secret || later.secret;
    tie.fixed = tie.fixed || later.fixed;
    fillIn(tie.knownTo, later.knownTo);
    fillIn(tie.weight, later.weight);
    join(tie.notes, later.notes);
    fillIn(tie.unknown, later.unknown);
}

void mergeRelationships(Scenario& scenario, SharedList<Relationship> relationships, const auto& warnOfClash)
{
    if (relationships.empty())
        return;
    using Direction = std::pair<std::string, std::string>;
    std::map<Direction, float> strengths;
    std::map<std::pair<Direction, std::string>, std::size_t> ties;
    for (std::size_t i = 0; const Relationship& each : scenario.relationships) {
        const Direction there{each.from, each.to};
        const Direction back{each.to, each.from};
        ties[{there, each.kind}] = ties[{scenario.isOneWay(each.kind) ? there : back, each.kind}] = i++;
        if (each.strength)
            strengths[there] = *each.strength;
        if (const auto strength = scenario.strengthBackOf(each))
            strengths[back] = *strength;
    }
    const auto disagrees = [&](const Direction& direction, std::optional<float> strength) {
        return strength && strengths.contains(direction) && strengths[direction] != *strength;
    };
    for (Relationship& each : relationships.editAll()) {
        if (disagrees({each.from, each.to}, each.strength)
            || disagrees({each.to, each.from}, scenario.strengthBackOf(each))) {
            warnOfClash("strength between " + inQuotes(each.from) + " and " + inQuotes(each.to));
            each.strength = each.strengthBack = std::nullopt;
        }
        const auto known = ties.find({{each.from, each.to}, each.kind});
        if (known == ties.end())
            scenario.relationships.push_back(std::move(each));
        else
            fillInTie(scenario.relationships.edit(known->second), each);
    }
}

template <HasFields Entry>
void takeWhatIsOnlyShown(Entry& entry, const Entry& written)
{
    forEachField<Entry>([&](const auto& field) {
        if (!field.bearsOnRun)
            entry.*field.member = written.*field.member;
    });
}

} // namespace

Scenario withDrawingOf(const Scenario& written, Scenario moment)
{
    for (Person& person : moment.people.editAll()) {
        if (const Person* same = written.find(person.id))
            takeWhatIsOnlyShown(person, *same);
    }
    const auto takeById = [](auto& entries, const auto& writtenEntries) {
        for (auto& entry : entries) {
            const auto same =
                std::ranges::find_if(writtenEntries, [&](const auto& each) { return each.id == entry.id; });
            if (same != writtenEntries.end())
                takeWhatIsOnlyShown(entry, *same);
        }
    };
    takeById(moment.groups, written.groups);
    takeById(moment.secrets, written.secrets);
    for (Relationship& tie : moment.relationships.editAll()) {
        for (const std::size_t entry : written.entriesBetween(tie.from, tie.to)) {
            if (const Relationship& same = written.relationships[entry]; same.from == tie.from && same.kind == tie.kind)
                tie.notes = same.notes;
        }
    }
    std::tie(moment.stickyNotes, moment.figures, moment.tokens, moment.backdrop) =
        std::tie(written.stickyNotes, written.figures, written.tokens, written.backdrop);
    return moment;
}

void mergeInto(Scenario& scenario, Scenario addition, const std::string& file, Diagnostics& diagnostics)
{
    const auto warnOfClash = [&](const std::string& what) {
        diagnostics.warn({file}, "left out its " + what + ", which differs from that of an earlier file");
    };
    const Scenario defaults;
    const auto mergeSetting = [&]<typename T>(T Scenario::* member, const std::string& name) {
        if (scenario.*member == defaults.*member)
            scenario.*member = std::move(addition.*member);
        else if (addition.*member != defaults.*member && addition.*member != scenario.*member)
            warnOfClash(name);
    };
    mergeSetting(&Scenario::title, "title");
    mergeSetting(&Scenario::seed, "seed");
    mergeSetting(&Scenario::setting, "setting");
    mergeSetting(&Scenario::figures, "figures");
    mergeSetting(&Scenario::tokens, "tokens");
    if (scenario.stage && addition.stage && addition.stage->isStandIn)
        edits::replaceStage(addition, *scenario.stage, scenario.backdrop);
    else if (scenario.stage && addition.stage && scenario.stage->isStandIn)
        edits::replaceStage(scenario, *addition.stage, addition.backdrop);
    if (!scenario.backdrop && (!scenario.stage || scenario.stage == addition.stage))
        scenario.backdrop = addition.backdrop;
    mergeSetting(&Scenario::stage, "stage");
    mergeSetting(&Scenario::crowd, "crowd");
    mergeSetting(&Scenario::society, "society");
    mergeSetting(&Scenario::packs, "list of packs");
    mergeSetting(&Scenario::clock, "clock");
    mergeSetting(&Scenario::player, "player");
    mergeSetting(&Scenario::underWay, "plots under way");
    const std::set<std::string> kindsInUse = kindsIn(scenario);
    for (auto& [kind, settings] : addition.kinds) {
        const auto isOfKind = [&, &kind = kind](const Relationship& each) { return each.kind == kind; };
        if (kindsInUse.contains(kind) && scenario.isOneWay(kind) != addition.isOneWay(kind)
            && std::ranges::any_of(scenario.relationships, isOfKind))
            warnOfClash("direction of " + inQuotes(kind));
        else if (!fillInKind(scenario.kinds.emplace(kind, settings).first->second, settings))
            warnOfClash("description of " + inQuotes(kind));
    }
    mergeById(scenario.groups, std::move(addition.groups), warnOfClash);
    mergeById(scenario.secrets, std::move(addition.secrets), warnOfClash);
    if (!fillInEach(scenario, addition, &Scenario::words, &Scenario::rewordings))
        warnOfClash("wording");
    for (StickyNote& note : addition.stickyNotes) {
        if (std::ranges::count(scenario.stickyNotes, note.text, &StickyNote::text) == 0)
            scenario.stickyNotes.push_back(std::move(note));
    }
    scenario.unknown.merge(addition.unknown);
    if (!scenario.sources)
        scenario.sources = std::move(addition.sources);
    else if (addition.sources)
        addMissing(scenario.sources.edit(), *addition.sources);
    mergePeople(scenario, std::move(addition.people), warnOfClash);
    mergeRelationships(scenario, std::move(addition.relationships), warnOfClash);
    for (Thing& thing : addition.things) {
        if (const auto known = std::ranges::find(scenario.things, thing.id, &Thing::id); known == scenario.things.end())
            scenario.things.push_back(std::move(thing));
        else if (*known != thing)
            warnOfClash("description of " + inQuotes(thing.id));
    }
    addMissing(scenario.schedule, addition.schedule);
    addMissing(scenario.sightings, addition.sightings);
    addMissing(scenario.history, addition.history);
    addMissing(scenario.beliefs, addition.beliefs);
    addMissing(scenario.rulesOff, addition.rulesOff);
    if (addition.rules != scenario.rules)
        scenario.rules.insert(scenario.rules.end(), addition.rules.begin(), addition.rules.end());
}

} // namespace hearsay
