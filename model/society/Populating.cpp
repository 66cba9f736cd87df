#include "society/Populating.h"

#include "society/Allegiances.h"
#include "society/GuardKeeping.h"
#include "society/Learning.h"
#include "society/Witnessing.h"

#include <utility>

namespace hearsay {
namespace {

Claim claimOf(Society& society, const std::string& kind, const std::string& a, const std::string& b)
{
    return {society.intern(kind), society.cast().find(a), society.cast().find(b)};
}

Fate fateOf(const Person& person)
{
    if (person.dead)
        return person.absent ? Fate::Remembered : Fate::Dead;
    return person.absent ? Fate::Absent : Fate::Living;
}

MomentId recordWritten(Society& society, const Claim& claim)
{
    return society.record({.kind = Moment::Kind::Written, .t = society.now(), .claim = claim}, true);
}

void amend(Society& society, const Scenario& scenario, const Person* before, const Person* after)
{
    if (after == nullptr)
        return;
    PersonId person = society.cast().find(after->id);
    Identity identity = identityOf(*after, scenario.seed);
    if (person && before != nullptr && before->groups == after->groups)
        identity.groups = society.cast()[person].groups; // Stories may have changed them.
    if (person)
        society.rename(person, std::move(identity));
    else
        person = society.addPerson(std::move(identity));
    if (before == nullptr || fateOf(*before) != fateOf(*after))
        society.setFate(person, fateOf(*after));
    if (before != nullptr && before->age != after->age)
        society.forgetAging(person);
    if (before != nullptr && before->groups != after->groups)
        society.announce(Change{.kind = Change::Kind::Arrival, .a = person});
    const auto takeUp = [&](std::string_view name) {
        const float value = startingNumber(*after, name, scenario);
        // Writing down a value that was drawn is an edit too, even if the value is the same.
        const bool isRewritten = name == "stress" && before != nullptr && before->stress != after->stress;
        if (before == nullptr || isRewritten || value != startingNumber(*before, name, scenario))
            society.setNumber(person, society.intern(name), value);
    };
    takeUp("stress");
    std::ranges::for_each(builtInTraits, takeUp);
    std::ranges::for_each(traitsOfRoles, takeUp);
    for (const Person* side : {before, after}) {
        if (side != nullptr)
            std::ranges::for_each(std::views::keys(side->traits), takeUp);
    }
}

void amend(Society& society, const Scenario& scenario, const Relationship*, const Relationship* entry)
{
    setTie(society, *entry, true);
    const Claim pair = claimOf(society, entry->kind, entry->from, entry->to);
    if (entry->strength)
        society.setStrength(pair.a, pair.b, *entry->strength);
    if (const std::optional<float> back = scenario.strengthBackOf(*entry))
        society.setStrength(pair.b, pair.a, *back);
}

using Strengths = std::map<std::pair<std::string_view, std::string_view>, float>;

/// Fills in what a scenario says of each direction.
Strengths written(Strengths strengths, const Scenario& scenario)
{
    const auto note = [&](const std::string& from, const std::string& to, std::optional<float> strength) {
        if (const auto wanted = strengths.find({from, to}); strength && wanted != strengths.end())
            wanted->second = *strength;
    };
    std::set<std::string_view> people;
    for (const auto& [from, to] : std::views::keys(strengths))
        people.insert(std::min(from, to));
    for (const std::size_t index : scenario.relationships.indicesOf(people)) {
        const Relationship& entry = scenario.relationships[index];
        note(entry.from, entry.to, entry.strength);
        note(entry.to, entry.from, scenario.strengthBackOf(entry));
    }
    return strengths;
}

/// A tie whose kind has just become one-way holds in both directions, of which the author wrote one.
void pointAsWritten(Society& society, const Scenario& before, const Scenario& after)
{
    std::vector<const Relationship*> standing;
    for (const Relationship& entry : after.relationships) {
        if (after.isOneWay(entry.kind) && !before.isOneWay(entry.kind)
            && society.relationships().tie(claimOf(society, entry.kind, entry.from, entry.to)) != nullptr)
            standing.push_back(&entry);
    }
    for (const Relationship* entry : standing)
        setTie(society, {entry->to, entry->from, entry->kind}, false);
    for (const Relationship* entry : standing)
        setTie(society, *entry, true);
}

void amendRelationships(Society& society, const Scenario& before, const Scenario& after, const Edit& edit)
{
    Strengths touched;
    forEachSplice<Relationship>(edit, [&](const Relationship* was, const Relationship* is) {
        const Relationship& either = is ? *is : *was;
        touched.insert({{{either.from, either.to}, 0}, {{either.to, either.from}, 0}});
        if (!is)
            setTie(society, *was, false);
    });
    forEachSplice<Relationship>(edit, [&](const Relationship* was, const Relationship* is) {
        if (is && (!was || was->secret != is->secret))
            setTie(society, *is, true);
        if (is && was && was->weight != is->weight)
            society.setWeight(claimOf(society, is->kind, is->from, is->to), is->weight);
    });
    if (alters<&Scenario::kinds>(edit))
        pointAsWritten(society, before, after);
    if (touched.empty())
        return;
    const Strengths old = written(touched, before);
    for (const auto& [pair, strength] : written(touched, after)) {
        if (strength != old.at(pair))
            society.setStrength(society.cast().find(std::string(pair.first)),
                                society.cast().find(std::string(pair.second)), strength);
    }
}

/// What has happened cannot be taken back, so only a new entry does anything.
void amend(Society& society, const Scenario&, const PastEvent* before, const PastEvent* after)
{
    if (before != nullptr || after == nullptr)
        return;
    WrittenClaim written{after->type, {after->actor, after->target}};
    written.about.insert(written.about.end(), after->with.begin(), after->with.end());
    const Claim deed = claimIn(society, written);
    Event event = Event::of(deed);
    event.id = society.nextEventId();
    event.t = society.now();
    for (const std::string& tag : after->tags)
        event.tags.push_back(society.intern(tag));
    event.tags.push_back(words::backstory);
    event.targetNotices = std::ranges::count(after->tags, "slyly") == 0;
    std::set<PersonId> witnesses;
    for (const std::string& witness : after->witnesses)
        witnesses.insert(society.cast().find(witness));
    std::ranges::copy_if(witnesses, std::back_inserter(event.witnesses),
                         [&](PersonId id) { return id != deed.a && id != deed.b; });
    event.moment = society.chronicle().next();
    const auto happened = std::make_shared<const Event>(std::move(event));
    society.record({.kind = Moment::Kind::Happened, .t = society.now(), .event = happened}, true);
    society.recordDeed(*happened, after->when ? *after->when : -eternity, static_cast<std::uint32_t>(after->times));
    if (!after->settled) {
        society.announce(happened);
        notice(society, *happened);
    }
}

void amend(Society& society, const Scenario&, const PriorBelief* before, const PriorBelief* after)
{
    if (before != nullptr && before->believer.empty() && !before->ruledOut)
        forget(society, society.cast().find(before->holder), claimIn(society, before->claim));
    if (after != nullptr)
        plantBelief(society, *after);
}

template <typename T>
void amendAll(Society& society, const Scenario& scenario, const Edit& edit)
{
    forEachSplice<T>(edit, [&](const T* before, const T* after) { amend(society, scenario, before, after); });
}

template <typename T>
void addAll(Society& society, const Scenario& scenario, const SharedList<T>& entries)
{
    for (const T& entry : entries) {
        amend(society, scenario, static_cast<const T*>(nullptr), &entry);
        society.dropChangeNews(); // Nobody is on stage yet, and rules look at everyone who arrives.
    }
}

/// Those that the scenario no longer has stay known by name, as people remember them.
void enterPlaces(Society& society, const Scenario& scenario)
{
    for (std::size_t i = 0; i < society.cast().count(Sort::Place); ++i)
        society.setAdmitted(subjectId(Sort::Place, i), false);
    for (const Place& place : scenario.stage ? std::span(scenario.stage->places) : std::span<const Place>())
        society.enter(Sort::Place,
                      identityOfProp(place.id, place.shownName(), Random(scenario.seed).with("place").with(place.id),
                                     place.privateTo, place.prepositionInUse()));
}

/// A thing stays where stories have put it, unless the author has moved it.
void enterThings(Society& society, const std::vector<Thing>& before, const Scenario& scenario)
{
    std::map<std::string_view, const Thing*> earlier;
    for (const Thing& thing : before)
        earlier.emplace(thing.id, &thing);
    const auto whereOf = [](const Thing& thing) {
        return std::tie(thing.firstHolder(), thing.at, thing.hidden, thing.hiddenBy);
    };
    const Cast& cast = society.cast();
    for (const Thing& thing : scenario.things) {
        const ThingId id =
            society.enter(Sort::Thing, identityOfProp(thing.id, thing.shownName(),
                                                      Random(scenario.seed).with("thing").with(thing.id), thing.tags));
        const auto was = earlier.extract(thing.id);
        ThingState state = was && whereOf(*was.mapped()) == whereOf(thing) ? society.things()[id]
                                                                           : ThingState{{},
                                                                                        cast.find(thing.firstHolder()),
                                                                                        thing.at.value_or(Vec2()),
                                                                                        thing.hidden,
                                                                                        cast.find(thing.hiddenBy)};
        state.owner = cast.find(thing.owner);
        society.setThing(id, state);
    }
    for (const Thing* gone : std::views::values(earlier)) {
        society.setThing(cast.find(gone->id, sorts::thing), {});
        society.setAdmitted(cast.find(gone->id, sorts::thing), false);
    }
}

void takeSettings(Society& society, const Scenario& scenario)
{
    society.configure(scenario);
    society.sightingsToChange().areUsed =
        society.lexicon().tracksSightings || (!scenario.isOnTies() && scenario.stage && scenario.stage->hasRooms());
}

void takeWant(Society& society, const Person& person)
{
    const WrittenWant want = person.want.value_or(WrittenWant());
    society.setWant(society.cast().find(person.id), {want.kind, society.cast().find(want.of, sorts::any)}, true);
}

void takeLooseFeelings(Society& society, const UnderWay& underWay)
{
    for (const UnderWay::Feeling& feeling : underWay.feelings) {
        const PersonId from = society.cast().find(feeling.from);
        const PersonId to = society.cast().find(feeling.to);
        if (const Bond* bond = society.relationships().bond(from, to); from && to && (!bond || bond->ties.empty()))
            society.setStrength(from, to, feeling.strength);
    }
}

void drawGossipAgain(Society& society, const Scenario& scenario)
{
    for (const Person& person : scenario.people) {
        if (!person.traits.contains("gossip"))
            society.setNumber(society.cast().find(person.id), words::gossip,
                              startingNumber(person, "gossip", scenario));
    }
}

} // namespace

Society societyOf(const Scenario& scenario, Lexicon lexicon)
{
    Society society;
    society.setLexicon(std::move(lexicon));
    takeSettings(society, scenario);
    enterPlaces(society, scenario);
    addAll(society, scenario, scenario.people);
    enterThings(society, {}, scenario);
    enterGroups(society, {}, scenario);
    for (const Person& person :
         scenario.people | std::views::filter([](const Person& each) { return each.want.has_value(); }))
        takeWant(society, person);
    const Cast& cast = society.cast();
    for (const auto& [who, saw, place, from, to] : scenario.sightings)
        society.sightingsToChange().note(cast.find(who), {cast.find(saw), cast.find(place, sorts::place), from, to},
                                         society.tuning().memory.mostSightings());
    guardAsWritten(society, scenario);
    addAll(society, scenario, scenario.relationships);
    if (scenario.underWay)
        takeLooseFeelings(society, *scenario.underWay);
    addAll(society, scenario, scenario.history);
    addAll(society, scenario, scenario.beliefs);
    for (const Person& person : scenario.people)
        takeStanding(society, nullptr, &person);
    takeSecrets(society, {}, scenario.secrets);
    for (const Relationship& tie : scenario.relationships)
        takeKnowers(society, nullptr, &tie);
    return society;
}

void amendSociety(Society& society, const Scenario& before, const Scenario& after, const Edit& edit)
{
    takeSettings(society, after);
    amendAll<Person>(society, after, edit);
    if (before.society.tuning.gossip.keenness != after.society.tuning.gossip.keenness)
        drawGossipAgain(society, after);
    if (alters<&Scenario::stage>(edit)) {
        enterPlaces(society, after);
        wakeRules(society);
    }
    if (alters<&Scenario::groups>(edit))
        enterGroups(society, before.groups, after);
    if (alters<&Scenario::things>(edit))
        enterThings(society, before.things, after);
    forEachSplice<Person>(edit, [&](const Person* was, const Person* is) {
        if (is && is->want != (was ? was->want : std::nullopt))
            takeWant(society, *is);
        takeStanding(society, was, is);
    });
    amendRelationships(society, before, after, edit);
    amendGuard(society, before, after, edit);
    amendAll<PastEvent>(society, after, edit);
    amendAll<PriorBelief>(society, after, edit);
    if (alters<&Scenario::secrets>(edit)) {
        takeSecrets(society, before.secrets, after.secrets);
        wakeRules(society);
    }
    forEachSplice<Relationship>(
        edit, [&](const Relationship* was, const Relationship* is) { takeKnowers(society, was, is); });
}

void setTie(Society& society, const Relationship& tie, bool holds)
{
    const Claim claim = claimOf(society, tie.kind, tie.from, tie.to);
    if (!holds) {
        society.unlink(claim);
        return;
    }
    if (!society.lexicon()[claim.kind].isRelationship) {
        Lexicon lexicon = society.lexicon();
        lexicon[claim.kind].isRelationship = true;
        redefineWords(society, std::move(lexicon));
    }
    society.link(claim, tie.secret, tie.secret ? recordWritten(society, claim) : MomentId());
    if (tie.weight)
        society.setWeight(claim, tie.weight);
}

} // namespace hearsay
