// The conditions that bind a tie or a secret as the author wrote it.

#include "story/forms/RuleForm.h"
#include "story/forms/Situation.h"

namespace hearsay {

namespace {

std::vector<Claim> tiesThatCountAs(const Test& test, const Binding& binding, const Situation& situation)
{
    return situation.society.statedTiesBehind(test.claim.under(binding));
}

std::vector<Claim> tiesFrom(const Test& test, const Binding& binding, const Situation& situation)
{
    const Society& society = situation.society;
    std::vector<Claim> ties = society.statedTiesBetween(binding[test.a], binding[test.b]);
    std::erase_if(
        ties, [&](const Claim& tie) { return tie.a != binding[test.a] && !society.lexicon().isSymmetric(tie.kind); });
    return ties;
}

std::vector<Claim> secretsOf(const Test& test, const Binding& binding, const Situation& situation)
{
    const Society& society = situation.society;
    std::vector<Claim> secrets = society.secretTiesOf(binding[test.a]);
    for (const Secret* secret : society.canon().secretsAbout(society.cast()[binding[test.a]].id))
        secrets.push_back(society.claimOf(*secret));
    return secrets;
}

template <auto offers>
bool isOffered(const Test& test, const Binding& binding, const Situation& situation)
{
    return std::ranges::count(offers(test, binding, situation), binding.claim(test.whole)) > 0;
}

const Tie* tieUnder(const Test& test, const Binding& binding, const Society& society)
{
    const Claim& claim = binding.claim(test.whole);
    return claim.negated ? nullptr : society.relationships().tie(claim);
}

bool isKnownTie(PersonId knower, const Test& test, const Binding& binding, const Situation& situation)
{
    const Claim& tie = binding.claim(test.whole);
    return situation.society.lexicon()[tie.kind].isHiddenByNature || situation.society.stance(knower, tie).isHeld();
}

bool isTie(const Test& test, const Binding& binding, const Situation& situation)
{
    return situation.society.lexicon()[binding.claim(test.whole).kind].isRelationship;
}

bool isSecret(const Test& test, const Binding& binding, const Situation& situation)
{
    const Tie* tie = tieUnder(test, binding, situation.society);
    return tie != nullptr ? tie->isSecret : situation.society.secretThatAnswers(binding.claim(test.whole)) != nullptr;
}

bool countsAsKind(const Test& test, const Binding& binding, const Situation& situation)
{
    const Lexicon& lexicon = situation.society.lexicon();
    const bool wantsNone = test.word == "nothing";
    for (Word kind = binding.claim(test.whole).kind; kind; kind = lexicon[kind].is) {
        const std::string& name = lexicon.text(kind);
        if (wantsNone ? isBuiltInKind(name) || lexicon[kind].isRomantic : name == test.word)
            return !wantsNone;
    }
    return wantsNone;
}

bool isAbout(const Test& test, const Binding& binding, const Situation& situation)
{
    const Claim& claim = binding.claim(test.whole);
    const bool isShared =
        situation.society.lexicon().isSymmetric(claim.kind) || situation.society.secretThatAnswers(claim) != nullptr;
    return !claim.negated && (claim.a == binding[test.a] || (isShared && claim.involves(binding[test.a])));
}

bool names(const Test& test, const Binding& binding, const Situation&)
{
    return binding.claim(test.whole).involves(binding[test.a]);
}

bool wrongs(const Test& test, const Binding& binding, const Situation& situation)
{
    const Society& society = situation.society;
    const Claim& claim = binding.claim(test.whole);
    const PersonId person = binding[test.a];
    const Secret* secret = society.secretThatAnswers(claim);
    if (society.isOwnAffair(claim, person))
        return false;
    if (secret == nullptr)
        return claim.involves(person) && isSecret(test, binding, situation);
    const Identity& identity = society.cast()[person];
    return std::ranges::count(secret->wrongs, identity.id) > 0
           || std::ranges::find_first_of(secret->wrongs, identity.groups) != secret->wrongs.end();
}

bool isSeemly(const Test& test, const Binding& binding, const Situation& situation)
{
    const Society& society = situation.society;
    const Claim& claim = binding.claim(test.whole);
    const SubjectId subject = binding[test.a];
    return !society.lexicon()[claim.kind].isRomantic
           || (society.allowsRomance(claim) && (!isPerson(subject) || society.guard().isAdult(subject.index())));
}

bool isNotFixed(const Test& test, const Binding& binding, const Situation& situation)
{
    const Society& society = situation.society;
    if (test.whole != omitted || test.claim.isGiven())
        return !society.isFixed(test.whole != omitted ? binding.claim(test.whole) : test.claim.under(binding));
    const Person* written = society.canon().person(society.cast()[binding[test.a]].id);
    return written == nullptr || !written->fixed;
}

} // namespace

std::vector<RuleForm> conditionsOfSecrets()
{
    using enum Reads;
    // clang-format off
    return {
        {"<tie> as <claim-variable>", "it {is|is not} so that {tie}, written as {claim-variable}",
         "the variable is the tie in your own words: \"sworn to\", where that counts as `serves`",
         {Truth, isOffered<tiesThatCountAs>, Lead::Ties, isKnownTie, nullptr, tiesThatCountAs}},
        {"<claim-variable> ties <A:person> to <B:person>", "{claim-variable} {is|is not} a tie from {A} to {B}",
         "of any kind", {Ties, isOffered<tiesFrom>, Lead::Contacts, isKnownTie, nullptr, tiesFrom}},
        {"<claim-variable> is a secret of <A:person>", "{claim-variable} {is|is not} a secret of {A}",
         "a secret or a rumour about A, or a secret tie that A is in and knows of",
         {Stage, isOffered<secretsOf>, Lead::None, nullptr, nullptr, secretsOf}},
        {"<claim-variable> is a tie", "{claim-variable} {is|is not} a tie", {}, {Person, isTie}},
        {"<claim-variable> is secret", "{claim-variable} {is|is not} secret", {}, {Ties, isSecret}},
        {"<claim-variable> counts as <word>", "{claim-variable} {counts|does not count} as {word}",
         "a kind, or `nothing` for none that is built in", {Person, countsAsKind}},
        {"<claim-variable> is about <A:person>", "{claim-variable} {is|is not} about what {A} does", {}, {Person, isAbout}},
        {"<claim-variable> names <A:subject>", "{claim-variable} {names|does not name} {A}", {}, {Person, names}},
        {"<claim-variable> wrongs <A:person>", "{claim-variable} {wrongs|does not wrong} {A}",
         "as a secret's `wrongs` says; a secret tie wrongs an end who does not know of it", {Person, wrongs}},
    };
    // clang-format on
}

const RuleForm& seemlyForm()
{
    static const RuleForm form{.sentence = "{A} {may|may not} have a part in it", .test = {Reads::Person, isSeemly}};
    return form;
}

const RuleForm& notFixedForm()
{
    static const RuleForm form{.sentence = "you {have not|have} fixed it", .test = {Reads::Person, isNotFixed}};
    return form;
}

} // namespace hearsay
