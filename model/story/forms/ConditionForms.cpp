#include "core/Text.h"
#include "story/forms/Situation.h"
#include "story/wording/Narrator.h"

namespace hearsay {
namespace {

bool compares(const Test& test, const Binding& binding, const Situation& situation)
{
    return (!test.needsClock || situation.society.clock()) && test.accepts(valueOf(test.sum, binding, situation));
}

std::string figuresIn(const Test& test, const Binding& binding, const Situation& situation, const Narrator& narrator)
{
    std::vector<std::string> figures;
    for (const Quantity& term : test.sum) {
        if (std::string figure = figureOf(term, binding, situation, narrator);
            !figure.empty() && std::ranges::count(figures, figure) == 0)
            figures.push_back(std::move(figure));
    }
    return figures.empty() ? "its numbers never change" : listed(figures);
}

/// A tie to "anybody" leaves out those who died before the story, or a widow would still be spoken for.
bool isOnlySoOfLongDead(const Claim& question, const Society& society)
{
    const auto isOfOthers = [&](const Claim& tie, const Tie&) {
        return society.cast().fateOf(question.a ? tie.b : tie.a) != Fate::Remembered;
    };
    return !society.theDead().empty() && !question.negated
           && static_cast<bool>(question.a) != static_cast<bool>(question.b)
           && society.lexicon()[question.kind].isRelationship && !society.deeds().find(question)
           && !society.relationships().anyTie(question, isOfOthers);
}

bool isSo(const Test& test, const Binding& binding, const Situation& situation)
{
    const Claim claim = test.claim.under(binding);
    if (isOnlySoOfLongDead(claim, situation.society))
        return false;
    return test.time == eternity || claim.negated ? situation.society.isTrue(claim)
                                                  : situation.society.isRecent(claim, test.time);
}

bool knowsOf(PersonId knower, const Claim& tie, const Society& society)
{
    return society.lexicon()[tie.kind].isHiddenByNature || society.stance(knower, tie).isHeld();
}

bool isKnownToBeSo(PersonId knower, const Test& test, const Binding& binding, const Situation& situation)
{
    const Society& society = situation.society;
    const Claim claim = test.claim.under(binding);
    return test.claim.isVariable() || claim.negated || !society.lexicon()[claim.kind].isRelationship
           || knowsOf(knower, claim, society) || society.deeds().find(claim);
}

bool believes(const Test& test, const Binding& binding, const Situation& situation)
{
    const Stance stance = stanceUnder(test, binding, situation.society);
    const SubjectId place = stance.circumstances.place;
    return stance.isHeld()
           && (!test.place.isGiven() || (place && place == placeUnder(test.place, binding, situation.society.cast())));
}

std::string confidenceIn(const Test& test, const Binding& binding, const Situation& situation, const Narrator& narrator)
{
    if (test.place.isGiven() && stanceUnder(test, binding, situation.society).isHeld())
        return "";
    return figureOf({.kind = Quantity::Kind::Confidence, .a = test.a, .claim = test.claim}, binding, situation,
                    narrator)
           + ", and belief begins at " + numberText(situation.society.threshold());
}

bool hasSeen(const Test& test, const Binding& binding, const Situation& situation)
{
    const Society& society = situation.society;
    const SubjectId place = placeUnder(test.place, binding, society.cast());
    const auto since = static_cast<float>(std::max(society.now() - test.time, -1e30));
    return (place || !test.place.isGiven())
           && society.sightings().find(binding[test.a], binding[test.b], place, since) != nullptr;
}

bool wants(const Test& test, const Binding& binding, const Situation& situation)
{
    const Want& want = situation.society.cast().wantOf(binding[test.a]);
    return !want.kind.empty() && (test.word.empty() || test.word == want.kind)
           && (test.b == omitted || (want.of && (test.b == anybody || binding[test.b] == want.of)));
}

std::string wantIn(const Test& test, const Binding& binding, const Situation&, const Narrator& narrator)
{
    return narrator.nameOf(binding[test.a], "forename") + " wants " + narrator.wantOf(binding[test.a]);
}

bool isIdle(const Test& test, const Binding& binding, const Situation& situation)
{
    return situation.society.now() - situation.society.cast().lastToldOf(binding[test.a]) >= test.time;
}

bool isAdult(const Test& test, const Binding& binding, const Situation& situation)
{
    return situation.society.guard().isAdult(binding[test.a].index());
}

bool isSamePerson(const Test& test, const Binding& binding, const Situation&)
{
    return test.b == anybody || binding[test.a] == binding[test.b];
}

bool belongs(const Test& test, const Binding& binding, const Situation& situation)
{
    return std::ranges::count(situation.society.cast()[binding[test.a]].groups, test.word) > 0;
}

bool isWritten(const Test& test, const Binding& binding, const Situation& situation)
{
    const Person* person = situation.society.canon().person(situation.society.cast()[binding[test.a]].id);
    return person != nullptr
           && (test.word == "stress" ? person->stress.has_value() : person->traits.contains(test.word));
}

bool hasTone(const Test& test, const Binding&, const Situation& situation)
{
    return situation.society.canon().words().hasTone(test.word);
}

bool areKin(const Test& test, const Binding& binding, const Situation& situation)
{
    const Kinship& kinship = situation.society.guard().kinship;
    const std::size_t a = binding[test.a].index();
    return test.b >= 0 ? kinship.areKin(a, binding[test.b].index()) : !kinship.kinOf(a).empty();
}

bool areKnownKin(PersonId knower, const Test& test, const Binding& binding, const Situation& situation)
{
    const Society& society = situation.society;
    const Word family = society.lexicon().find("family");
    const auto isKnown = [&](std::size_t a, std::size_t b) {
        const Claim tie{family, PersonId(a), PersonId(b)};
        return society.relationships().tie(tie) == nullptr || knowsOf(knower, tie, society);
    };
    return society.relationships().inKind(family, true).empty()
           || society.guard().kinship.areKin(binding[test.a].index(), binding[test.b].index(), isKnown);
}

bool areContacts(const Test& test, const Binding& binding, const Situation& situation)
{
    const Relationships& relationships = situation.society.relationships();
    const PersonId a = binding[test.a];
    const PersonId b = binding[test.b];
    if (a && b) {
        const Bond* bond = relationships.bond(a, b);
        return bond != nullptr && !bond->ties.empty();
    }
    const auto hasContacts = [&](std::size_t index) { return !relationships.contactsOf(PersonId(index)).empty(); };
    if (a || b)
        return hasContacts((a ? a : b).index());
    return std::ranges::any_of(std::views::iota(std::size_t{0}, situation.society.cast().size()), hasContacts);
}

bool areKnownContacts(PersonId knower, const Test& test, const Binding& binding, const Situation& situation)
{
    const PersonId a = binding[test.a];
    const PersonId b = binding[test.b];
    return !a || !b || std::ranges::any_of(situation.society.relationships().bond(a, b)->ties, [&](const Tie& tie) {
        return !tie.isSecret
               || knowsOf(knower, tie.isOutward ? Claim{tie.kind, a, b} : Claim{tie.kind, b, a}, situation.society);
    });
}

bool shareContact(const Test& test, const Binding& binding, const Situation& situation)
{
    return situation.society.relationships().shareContact(binding[test.a], binding[test.b]);
}

bool isPerceivedByOthers(SubjectId subject, PersonId companion, Sense sense, const Situation& situation)
{
    std::vector<PersonId> around;
    situation.whereabouts.gatherAround(subject, sense, around);
    return std::ranges::any_of(around, [&](PersonId other) { return other != companion; });
}

template <Sense sense>
bool perceives(const Test& test, const Binding& binding, const Situation& situation)
{
    const SubjectId a = binding[test.a];
    const SubjectId b = binding[test.b];
    const Cast& cast = situation.society.cast();
    if (sense == Sense::Sight ? !cast.notices(a) : !cast.isPresent(a))
        return false;
    return b ? situation.whereabouts.reaches(a, b, sense) : isPerceivedByOthers(a, {}, sense, situation);
}

bool isUnseen(const Test& test, const Binding& binding, const Situation& situation)
{
    const PersonId a = binding[test.a];
    const PersonId b = binding[test.b];
    return !isPerceivedByOthers(a, b, Sense::Sight, situation)
           && !(b && isPerceivedByOthers(b, a, Sense::Sight, situation));
}

bool isAt(const Test& test, const Binding& binding, const Situation& situation)
{
    const SubjectId a = binding[test.a];
    const Cast& cast = situation.society.cast();
    const Place* place = test.place.isGiven()
                             ? situation.whereabouts.placeCalled(
                                   test.place.slot >= 0 ? cast[binding[test.place.slot]].id : test.place.id)
                             : situation.whereabouts.placeNear(a);
    return place != nullptr && cast.isPresent(a) && place->contains(*situation.whereabouts.positionOf(a));
}

bool mayRomance(const Test& test, const Binding& binding, const Situation& situation)
{
    return situation.society.guard().allows(binding[test.a].index(), binding[test.b].index());
}

std::string barToRomance(const Test& test, const Binding& binding, const Situation& situation, const Narrator& narrator)
{
    const PersonId a = binding[test.a];
    const PersonId b = binding[test.b];
    return situation.society.guard().reasonAgainst(a.index(), b.index(), narrator.nameOf(a, "forename"),
                                                   narrator.nameOf(b, "forename"));
}

std::vector<RuleForm> withTheOthers(std::vector<RuleForm> forms)
{
    std::ranges::copy(conditionsOfSecrets(), std::back_inserter(forms));
    std::ranges::copy(conditionsOfGroups(), std::back_inserter(forms));
    return forms;
}

const RuleForm& formThatUses(decltype(Testing::holds) holds)
{
    return *std::ranges::find(conditionForms(), holds, [](const RuleForm& form) { return form.test.holds; });
}

} // namespace

std::span<const RuleForm> conditionForms()
{
    using enum Reads;
    // clang-format off
    static const std::vector<RuleForm> forms = withTheOthers({
        {"<A:person> believes <B:person?> believes <claim>", "{A} {has|has no} reason to think that {B} believes that {claim}",
         "it goes one level deep", {Belief, believes, Lead::Insights}},
        {"<A:person> believes <claim> {at|in <place>}", "{A} {believes|does not believe} that {claim}[ at {place}]",
         "`A believes not CLAIM` is a belief too", {Belief, believes, Lead::Memory, nullptr, confidenceIn}},
        {"<A:person> saw <B:person?> {at|in <place>} {within <time>}", "{A} {has|has not} seen {B}[ at {place}][ in the last {time}]",
         {}, {Sightings, hasSeen, Lead::Sightings}},
        {"<A:person> wants <want> {of|on|from <B:subject?>}", "{A} {wants|does not want} {want}[ of {B}]",
         "`_` is any [want](minds.md#wants)", {Person, wants, Lead::Want, nullptr, wantIn}},
        {"<A:person> idle for <time>", "{A} has been in {no|a} story in the last {time}", {}, {Stage, isIdle}},
        {"<trait>(<A:person>) is written", "you {have|have not} written {A}'s {trait}", "and not left it to the seed", {Person, isWritten}},
        {"<word> tone", "the setting {has|does not have} a {word} tone", "see [settings](worlds.md#settings)", {Person, hasTone}},

        {"<left:sum> <comparison> <right:sum>", "{left} {is|is not} {comparison} {right}",
         "or `<`, `<=`, `>=`, `=`, `!=`", {Numbers, compares, Lead::None, nullptr, figuresIn}},

        {"<A:person> is <B:person?>", "{A} {is|is not} {B}", "it casts a role, as in `Rebel is @ann`. With `_`, anybody will do", {Person, isSamePerson}},
        {"adult(<A:person>)", "{A} {is|is not} an adult", "if there is [no doubt of it](minds.md#romance)", {Person, isAdult}},
        {"member(<A:person>, <group>)", "{A} {is|is not} a member of {group}", {}, {Person, belongs}},
        {"tagged(<A:thing>, <thing-tag>)", "{A} {is|is not} tagged {thing-tag}", {}, {Person, belongs}},
        {"kin(_, <A:person>)", "{A} {has|has no} kin", {}, {Person, areKin}},
        {"kin(<A:person>{, _})", "{A} {has|has no} kin", {}, {Person, areKin}},
        {"kin(<A:person>, <B:person>)", "{A} {is|is not} kin to {B}",
         "by a chain of at most four family ties", {Person, areKin, Lead::Kin, areKnownKin}},
        {"contact(<A:person>, _, <B:person>)", "{A} {is|is not} a contact of a contact of {B}",
         {}, {Ties, shareContact, Lead::ContactsOfContacts}},
        {"contact(<A:person?>, <B:person?>)", "{A} {is|is not} in any relationship with {B}",
         {}, {Ties, areContacts, Lead::Contacts, areKnownContacts}},

        {"near(<A:body>, <B:body?>)", "{A} {is|is not} within earshot of {B}",
         "either may be a thing", {Stage, perceives<Sense::Hearing>, Lead::Earshot}},
        {"sees(<A:person>, <B:body?>)", "{A} {is|is not} in sight of {B}",
         "B may be a thing", {Stage, perceives<Sense::Sight>, Lead::Sight}},
        {"unseen(<A:person>{, <B:person>})", "{A}[, with {B},] {is|is not} hidden from everybody else", {}, {Stage, isUnseen}},
        {"at(<A:body>, <place>)", "{A} {is|is not} at {place}", "A may be a thing", {Stage, isAt, Lead::Here}},

        {"<fact> {within <time>}", "it {is|is not} so that {fact}[ in the last {time}]",
         "a tie while it holds, a deed once it has happened, or a state", {Truth, isSo, Lead::Ties, isKnownToBeSo}},

        {.syntax = "<A:person> sees", .mistake = R"(seeing an event goes under "on". Under "when", write sees(A, B))"},
        {.syntax = "<A:person> believes <B:person?> believes <C:person?> believes", .mistake = "beliefs about beliefs go one level deep"},
        {.syntax = "<trait>(<A:person>, <B:person>) <comparison>", .mistake = "this is not a number between two people, as strength(A, B) is"},
    });
    // clang-format on
    return forms;
}

const RuleForm& truthForm()
{
    return formThatUses(isSo);
}

const RuleForm& adultForm()
{
    return formThatUses(isAdult);
}

const RuleForm& toneForm()
{
    return formThatUses(hasTone);
}

const RuleForm& mayRomanceForm()
{
    static const RuleForm form{.test = {Reads::Person, mayRomance, Lead::None, nullptr, barToRomance}};
    return form;
}

SubjectId placeUnder(const PlacePattern& place, const Binding& binding, const Cast& cast)
{
    return place.id.empty() ? binding[place.slot] : cast.find(place.id, sorts::place);
}

Stance stanceUnder(const Test& test, const Binding& binding, const Society& society)
{
    const Claim claim = test.claim.under(binding);
    return test.b == omitted ? society.stance(binding[test.a], claim)
                             : society.insight(binding[test.a], binding[test.b], claim);
}

} // namespace hearsay
