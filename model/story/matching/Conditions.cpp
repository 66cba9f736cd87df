#include "story/matching/Conditions.h"

#include "core/Overloaded.h"

namespace hearsay {
namespace {

bool isPerceivedByOthers(PersonId person, PersonId companion, Sense sense, const Situation& situation)
{
    std::vector<PersonId> around;
    situation.whereabouts.gatherAround(person, sense, around);
    return std::ranges::any_of(around, [&](PersonId other) { return other != companion; });
}

bool holdsOnStage(const OnStage& test, const Binding& binding, const Situation& situation)
{
    const PersonId a = binding[test.a];
    const PersonId b = binding[test.b];
    const Cast& cast = situation.society.cast();
    if (test.kind == OnStage::Kind::At) {
        const Place* place = test.place.isGiven()
                                 ? situation.whereabouts.placeCalled(
                                       test.place.slot >= 0 ? cast[binding[test.place.slot]].id : test.place.id)
                                 : situation.whereabouts.placeNear(a);
        return place != nullptr && cast.isPresent(a) && place->contains(*situation.whereabouts.positionOf(a));
    }
    if (test.kind == OnStage::Kind::Unseen)
        return !isPerceivedByOthers(a, b, Sense::Sight, situation)
               && !(b && isPerceivedByOthers(b, a, Sense::Sight, situation));
    const Sense sense = test.kind == OnStage::Kind::Near ? Sense::Hearing : Sense::Sight;
    if (test.kind == OnStage::Kind::Sees ? !cast.notices(a) : !cast.isPresent(a))
        return false;
    return b ? situation.whereabouts.reaches(a, b, sense) : isPerceivedByOthers(a, {}, sense, situation);
}

bool wasSeen(const Saw& test, const Binding& binding, const Society& society)
{
    const SubjectId place = placeUnder(test.place, binding, society.cast());
    const auto since = static_cast<float>(std::max(society.now() - test.within, -1e30));
    return (place || !test.place.isGiven())
           && society.sightings().find(binding[test.watcher], binding[test.seen], place, since) != nullptr;
}

bool isBelieved(const Believes& test, const Binding& binding, const Society& society)
{
    const Stance stance = stanceUnder(test, binding, society);
    return stance.isHeld()
           && (!test.place.isGiven()
               || (stance.circumstances.place
                   && stance.circumstances.place == placeUnder(test.place, binding, society.cast())));
}

bool areContacts(PersonId a, PersonId b, const Society& society)
{
    const Relationships& relationships = society.relationships();
    if (a && b) {
        const Bond* bond = relationships.bond(a, b);
        return bond != nullptr && !bond->ties.empty();
    }
    const auto hasContacts = [&](std::size_t index) { return !relationships.contactsOf(PersonId(index)).empty(); };
    if (a || b)
        return hasContacts((a ? a : b).index());
    return std::ranges::any_of(std::views::iota(std::size_t{0}, society.cast().size()), hasContacts);
}

/// Of a test that holds: whether it does by ties that this person knows of.
bool isKnownTo(PersonId knower, const Test& test, const Binding& binding, const Society& society)
{
    const Relationships& relationships = society.relationships();
    const auto knows = [&](const Claim& tie) {
        return society.lexicon()[tie.kind].isHiddenByNature || society.stance(knower, tie).isHeld();
    };
    if (const auto* fact = std::get_if<Holds>(&test.form)) {
        const Claim claim = fact->claim.under(binding);
        return fact->claim.isTale() || claim.negated || !society.lexicon()[claim.kind].isRelationship || knows(claim)
               || society.deeds().find(claim);
    }
    if (const auto* contact = std::get_if<Contact>(&test.form); contact != nullptr && !contact->isAtOneRemove) {
        const PersonId a = binding[contact->a];
        const PersonId b = binding[contact->b];
        return !a || !b || std::ranges::any_of(relationships.bond(a, b)->ties, [&](const Tie& tie) {
            return !tie.isSecret || knows(tie.isOutward ? Claim{tie.kind, a, b} : Claim{tie.kind, b, a});
        });
    }
    const auto* kin = std::get_if<Background>(&test.form);
    if (kin == nullptr || kin->kind != Background::Kind::Kin || kin->b < 0)
        return true;
    const Word family = society.lexicon().find("family");
    return relationships.inKind(family, true).empty()
           || society.guard().kinship.areKin(binding[kin->a].index(), binding[kin->b].index(),
                                             [&](std::size_t a, std::size_t b) {
                                                 const Claim tie{family, PersonId(a), PersonId(b)};
                                                 return relationships.tie(tie) == nullptr || knows(tie);
                                             });
}

bool holdsOfBackground(const Background& test, const Binding& binding, const Society& society)
{
    const RomanceGuard& guard = society.guard();
    const PersonId a = binding[test.a];
    const PersonId b = binding[test.b];
    switch (test.kind) {
    case Background::Kind::Adult: return guard.isAdult(a.index());
    case Background::Kind::Idle: return society.now() - society.cast().lastToldOf(a) >= test.span;
    case Background::Kind::Wants: {
        const Want& want = society.cast().wantOf(a);
        return !want.kind.empty() && (test.group.empty() || test.group == want.kind)
               && (test.b == omitted || (want.of && (!b || b == want.of)));
    }
    case Background::Kind::Member: return std::ranges::count(society.cast()[a].groups, test.group) > 0;
    case Background::Kind::Kin:
        return b ? guard.kinship.areKin(a.index(), b.index()) : !guard.kinship.kinOf(a.index()).empty();
    default: return guard.allows(a.index(), b.index());
    }
}

} // namespace

float valueOf(const Quantity& quantity, const Binding& binding, const Situation& situation)
{
    const Society& society = situation.society;
    switch (quantity.kind) {
    case Quantity::Kind::Number:
        if (quantity.isAge)
            return society.guard().ageOf(binding[quantity.a].index());
        return society.cast().number(binding[quantity.a], quantity.name);
    case Quantity::Kind::Strength: return society.relationships().strength(binding[quantity.a], binding[quantity.b]);
    case Quantity::Kind::Confidence:
        return society.stance(binding[quantity.a], quantity.claim.under(binding)).confidence;
    case Quantity::Kind::Times: return static_cast<float>(society.deeds().count(quantity.claim.under(binding)));
    case Quantity::Kind::TimeOfDay:
        return society.clock() ? static_cast<float>(society.clock()->timeAt(society.now())) : 0;
    case Quantity::Kind::Day: return society.clock() ? static_cast<float>(society.clock()->dayAt(society.now())) : 0;
    default: return 1;
    }
}

float valueOf(const Sum& sum, const Binding& binding, const Situation& situation)
{
    float total = 0;
    for (const Quantity& term : sum)
        total += term.factor * valueOf(term, binding, situation);
    return total;
}

bool holds(const Test& test, const Binding& binding, const Situation& situation)
{
    const Overloaded evaluate{
        [&](const Comparison& form) {
            return (!form.needsClock || situation.society.clock())
                   && form.accepts(valueOf(form.difference, binding, situation));
        },
        [&](const Holds& form) {
            const Claim claim = form.claim.under(binding);
            return form.within == eternity || claim.negated ? situation.society.isTrue(claim)
                                                            : situation.society.isRecent(claim, form.within);
        },
        [&](const Believes& form) { return isBelieved(form, binding, situation.society); },
        [&](const Saw& form) { return wasSeen(form, binding, situation.society); },
        [&](const Contact& form) {
            return form.isAtOneRemove ? situation.society.relationships().shareContact(binding[form.a], binding[form.b])
                                      : areContacts(binding[form.a], binding[form.b], situation.society);
        },
        [&](const OnStage& form) { return holdsOnStage(form, binding, situation); },
        [&](const Background& form) { return holdsOfBackground(form, binding, situation.society); },
    };
    return std::visit(evaluate, test.form) != test.negated;
}

bool holds(const Condition& condition, const Binding& binding, const Situation& situation)
{
    return std::ranges::any_of(condition.anyOf, [&](const Test& test) {
        bool isSo = holds(test, binding, situation);
        forEachSlot(test.negated ? 0 : condition.knowers,
                    [&](Slot slot) { isSo = isSo && isKnownTo(binding[slot], test, binding, situation.society); });
        return isSo;
    });
}

std::optional<Binding> namedPeopleOf(const Rule& rule, const Cast& cast)
{
    Binding binding;
    const SlotSet named = rule.needed & allPeople & ~rule.variables;
    forEachSlot(named, [&](Slot slot) { binding.set(slot, cast.find(rule.roles[slot].substr(1), rule.sorts[slot])); });
    return binding.bound() == named ? std::optional(binding) : std::nullopt;
}

SubjectId placeUnder(const PlacePattern& place, const Binding& binding, const Cast& cast)
{
    return place.id.empty() ? binding[place.slot] : cast.find(place.id, sorts::place);
}

Stance stanceUnder(const Believes& belief, const Binding& binding, const Society& society)
{
    const Claim claim = belief.claim.under(binding);
    return belief.believer == omitted ? society.stance(binding[belief.holder], claim)
                                      : society.insight(binding[belief.holder], binding[belief.believer], claim);
}

bool bindRole(const Rule& rule, Binding& binding, Slot slot, PersonId person)
{
    if (slot < 0 || !person)
        return slot == omitted || (slot == anybody && person);
    if (binding.has(slot))
        return binding[slot] == person;
    if (!isOf(rule.sorts[slot], person) || binding.holds(person, rule.variables))
        return false;
    binding.set(slot, person);
    return true;
}

Binding unordered(const Rule& rule, Binding binding)
{
    const SlotSet slotSet = binding.bound() & rule.variables;
    std::vector<PersonId> people;
    forEachSlot(slotSet, [&](Slot slot) { people.push_back(binding[slot]); });
    std::ranges::sort(people);
    auto next = people.begin();
    forEachSlot(slotSet, [&](Slot slot) { binding.set(slot, *next++); });
    return binding;
}

} // namespace hearsay
