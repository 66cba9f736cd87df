#include "story/matching/Leads.h"

#include <utility>

namespace hearsay {
namespace {

/// What a test needs to be true of two slots, reduced to the forms that have leads.
struct Requirement {
    Lead lead = Lead::None;
    Slot a = omitted;
    Slot b = omitted;
    Slot holder = omitted;
    Word kind;
    SlotSet fromA = 0; ///< For a lead that runs one way only, from `a` to any of these.

    [[nodiscard]] Slot otherThan(Slot slot) const { return slot == a ? b : slot == b ? a : omitted; }
};

Requirement believing(Slot holder, const ClaimPattern& claim)
{
    // Everybody knows what they have not done, with anybody at all.
    if (claim.isVariable() || claim.negated || claim.kind == words::sighting)
        return {};
    return {Lead::Memory, claim.a, claim.b, holder, claim.kind};
}

/// Strangers have no strength and no confidence, so a comparison that fails at zero rules them out.
Requirement comparing(const Test& comparison)
{
    const Quantity* only = nullptr;
    float atZero = 0;
    for (const Quantity& term : comparison.sum) {
        if (term.kind == Quantity::Kind::Constant)
            atZero += term.factor;
        else if (std::exchange(only, &term) != nullptr)
            return {};
    }
    if (only == nullptr || (only->kind != Quantity::Kind::Strength && only->kind != Quantity::Kind::Confidence)
        || comparison.accepts(atZero))
        return {};
    return only->kind == Quantity::Kind::Strength ? Requirement{Lead::Contacts, only->a, only->b}
                                                  : believing(only->a, only->claim);
}

Requirement requirementOf(const Test& test)
{
    const Lead lead = test.form->test.lead;
    if (test.negated)
        return {};
    switch (test.form->test.reads) {
    case Reads::Numbers: return comparing(test);
    case Reads::Truth:
        return test.claim.negated || test.claim.kind == words::sighting
                   ? Requirement()
                   : Requirement{lead, test.claim.a, test.claim.b, omitted, test.claim.kind};
    default: break;
    }
    if (lead == Lead::Memory)
        return believing(test.a, test.claim);
    if (lead == Lead::Want || lead == Lead::Here || lead == Lead::Insights || lead == Lead::Sightings)
        return {lead, test.a, omitted, omitted, {}, test.claim.slotSet() | setOf(test.b, test.place.slot)};
    return {lead, test.a, test.b};
}

Lead leadOf(const Requirement& requirement, Slot slot, SlotSet bound)
{
    const auto isBound = [&](Slot each) { return (setOf(each) & bound) != 0; };
    if (requirement.fromA != 0)
        return isBound(requirement.a) && (requirement.fromA & setOf(slot)) != 0 ? requirement.lead : Lead::None;
    if (requirement.lead != Lead::Memory)
        return isBound(requirement.otherThan(slot)) ? requirement.lead : Lead::None;
    if (slot == requirement.holder)
        return isBound(requirement.a) || isBound(requirement.b) ? Lead::Thinkers : Lead::None;
    return isBound(requirement.holder) && (slot == requirement.a || slot == requirement.b) ? Lead::Memory : Lead::None;
}

void addPossessions(const Society& society, SubjectId subject, Word kind, std::vector<SubjectId>& candidates)
{
    if (sortOf(subject) == Sort::Thing) {
        candidates.insert(candidates.end(), {society.things()[subject].holder, society.things()[subject].owner});
        return;
    }
    std::ranges::copy(society.things().of(subject), std::back_inserter(candidates));
    const Sort other = isPerson(subject) ? Sort::Place : Sort::Person;
    for (std::size_t i = 0; kind == words::owns && i < society.cast().count(other); ++i) {
        if (const SubjectId each = subjectId(other, i);
            isPerson(subject) ? society.cast().keeps(subject, each) : society.cast().keeps(each, subject))
            candidates.push_back(each);
    }
}

void addTied(const Society& society, SubjectId person, Word kind, std::vector<SubjectId>& candidates)
{
    if (kind == words::has || kind == words::owns)
        addPossessions(society, person, kind, candidates);
    if (!society.lexicon()[kind].isRelationship)
        return;
    society.relationships().anyBondLike(person, kind, [&](PersonId other, const Bond& bond) {
        if (std::ranges::count(bond.ties, kind, &Tie::kind) > 0)
            candidates.push_back(other);
        return false;
    });
}

void addRemembered(const Society& society, PersonId holder, Word kind, SubjectId other,
                   std::vector<SubjectId>& candidates)
{
    for (const Belief& belief : society.minds().of(holder)) {
        if (society.lexicon().countsAs(belief.claim.kind, kind))
            candidates.insert(candidates.end(), {belief.claim.a, belief.claim.b});
    }
    addTied(society, other ? other : holder, kind, candidates);
    if (!other) {
        const std::set<PersonId>& commonKnowledge = society.relationships().inKind(kind, false);
        candidates.insert(candidates.end(), commonKnowledge.begin(), commonKnowledge.end());
        candidates.push_back(holder);
    }
}

bool addThinkers(const Society& society, SubjectId subject, Word kind, std::vector<SubjectId>& candidates)
{
    if (kind == words::owns || society.relationships().inKind(kind, false).contains(subject))
        return false;
    std::ranges::copy(society.minds().thinkingOf(subject), std::back_inserter(candidates));
    addTied(society, subject, kind, candidates);
    candidates.push_back(subject);
    return true;
}

/// Among close neighbours this would list everybody many times over, so it gives up once trying each is cheaper.
bool addContactsOfContacts(const Society& society, PersonId person, std::vector<SubjectId>& candidates)
{
    const std::size_t most = candidates.size() + society.cast().size();
    for (const PersonId contact : society.relationships().contactsOf(person)) {
        std::ranges::copy(society.relationships().contactsOf(contact), std::back_inserter(candidates));
        if (candidates.size() > most)
            return false;
    }
    return true;
}

/// Of a group, its members. Of a person, their groups, or all who share one with them.
void addFellows(const Cast& cast, SubjectId subject, Sorts wanted, std::vector<SubjectId>& candidates)
{
    for (const GroupId group : isPerson(subject) ? cast.groupsOf(subject) : std::vector{subject}) {
        if (wanted == sorts::group)
            candidates.push_back(group);
        else
            std::ranges::copy(cast.membersOf(group), std::back_inserter(candidates));
    }
}

bool follow(const Requirement& requirement, Slot slot, Sorts wanted, const Binding& binding, const Situation& situation,
            std::vector<SubjectId>& candidates)
{
    const Society& society = situation.society;
    const SubjectId other = binding[requirement.otherThan(slot)];
    switch (const Lead lead = leadOf(requirement, slot, binding.bound())) {
    case Lead::Ties:
        addTied(society, other, requirement.kind, candidates);
        for (const Secret* secret : society.lexicon()[requirement.kind].isSecret
                                        ? society.canon().secretsAbout(society.cast()[other].id)
                                        : std::span<const Secret* const>())
            std::ranges::copy(society.claimOf(*secret).subjects(), std::back_inserter(candidates));
        society.deeds().gatherOthers(other, requirement.kind, slot == requirement.b, candidates);
        return true;
    case Lead::Want: candidates.push_back(society.cast().wantOf(binding[requirement.a]).of); return true;
    case Lead::Here:
        situation.whereabouts.gatherNear(binding[requirement.a], Sense::Sight, sorts::place, candidates);
        return true;
    case Lead::Insights:
        for (const Insight& insight : society.minds().insightsOf(binding[requirement.a]))
            candidates.insert(candidates.end(),
                              {insight.believer, insight.claim.a, insight.claim.b, insight.claim.c, insight.claim.d});
        return true;
    case Lead::Sightings:
        for (const Sighting& sighting : society.sightings().of(binding[requirement.a]))
            candidates.push_back(wanted == sorts::place ? sighting.place : sighting.saw);
        return true;
    case Lead::Kin:
        for (const std::size_t relative : society.guard().kinship.kinOf(other.index()))
            candidates.emplace_back(relative);
        return true;
    case Lead::Memory:
        addRemembered(society, binding[requirement.holder], requirement.kind, other, candidates);
        return other || requirement.kind != words::owns;
    case Lead::Contacts:
        for (const Acquaintance& acquaintance : society.relationships().walkBondsOf(other))
            candidates.push_back(acquaintance.person);
        return true;
    case Lead::Members: addFellows(society.cast(), other, wanted, candidates); return true;
    case Lead::ContactsOfContacts: return addContactsOfContacts(society, other, candidates);
    case Lead::Thinkers:
        return addThinkers(society, binding[binding.has(requirement.a) ? requirement.a : requirement.b],
                           requirement.kind, candidates);
    default:
        situation.whereabouts.gatherNear(other, lead == Lead::Sight ? Sense::Sight : Sense::Hearing, wanted,
                                         candidates);
        return true;
    }
}

} // namespace

Lead leadTo(Slot slot, const Condition& condition, SlotSet bound)
{
    Lead weakest = Lead::Want;
    for (const Test& test : condition.anyOf)
        weakest = std::max(weakest, leadOf(requirementOf(test), slot, bound));
    return weakest;
}

bool followLead(Slot slot, Sorts wanted, const Condition& condition, const Binding& binding, const Situation& situation,
                std::vector<SubjectId>& candidates)
{
    return std::ranges::all_of(condition.anyOf, [&](const Test& test) {
        return follow(requirementOf(test), slot, wanted, binding, situation, candidates);
    });
}

} // namespace hearsay
