#include "core/Text.h"
#include "society/Acts.h"
#include "society/GuardKeeping.h"
#include "society/Learning.h"
#include "society/Populating.h"
#include "society/Witnessing.h"
#include "story/forms/Situation.h"

namespace hearsay {
namespace {

std::vector<PersonId> peopleOf(PersonId first, SubjectId second = {})
{
    return isPerson(second) ? std::vector{first, second} : std::vector{first};
}

void judge(Occasion& occasion, PersonId holder, const Claim& claim, Verdict verdict)
{
    if (!occasion.judgement)
        occasion.judgement = {holder, claim, verdict};
}

void noteEvent(Occasion& occasion, const Event& event)
{
    occasion.outcomes.push_back({.kind = Outcome::Kind::Event,
                                 .name = occasion.situation.society.lexicon().text(event.type),
                                 .people = peopleOf(event.actor, event.target),
                                 .claim = event.about,
                                 .event = event.id});
}

void adjust(const Effect& effect, Occasion& occasion)
{
    Society& society = occasion.situation.society;
    const auto value = [&](const auto& of) { return valueOf(of, occasion.binding, occasion.situation); };
    const PersonId a = occasion.binding[effect.a];
    const PersonId b = occasion.binding[effect.b];
    const float before = value(effect.target);
    const float wanted = (effect.isRelative ? before : 0) + value(effect.sum);
    if (effect.target.kind == Quantity::Kind::Standing) {
        society.setStanding(a, b, wanted);
        occasion.outcomes.push_back(
            {Outcome::Kind::Number, "standing " + society.cast()[b].id, {a}, before, value(effect.target)});
        return;
    }
    if (effect.target.kind == Quantity::Kind::Strength) {
        society.setStrength(a, b, wanted);
    } else if (effect.target.kind == Quantity::Kind::Age) {
        society.setAge(a, wanted);
        if (wanted < adultAge && before >= adultAge)
            dropWhatIsBarred(society);
    } else {
        society.setNumber(a, effect.target.name, wanted);
    }
    occasion.outcomes.push_back({b ? Outcome::Kind::Strength : Outcome::Kind::Number,
                                 b ? "strength" : society.lexicon().text(effect.target.name), peopleOf(a, b), before,
                                 value(effect.target)});
}

void desire(const Effect& effect, Occasion& occasion)
{
    const Binding& binding = occasion.binding;
    occasion.situation.society.setWant(binding[effect.a], {effect.word, binding[effect.b]});
    occasion.outcomes.push_back({Outcome::Kind::Want, effect.word.empty() ? "nothing" : effect.word,
                                 peopleOf(binding[effect.a], binding[effect.b])});
}

void beginTie(const Effect& effect, Occasion& occasion)
{
    Society& society = occasion.situation.society;
    const Claim claim = effect.claim.under(occasion.binding);
    const bool isSecret = effect.discretion == Discretion::Secretly;
    society.link(claim, isSecret, occasion.moment);
    if (society.noteKinship(claim, Kinship::Proof::Presumed))
        dropWhatIsBarred(society);
    occasion.outcomes.push_back({.kind = Outcome::Kind::Link,
                                 .name = society.lexicon().text(claim.kind),
                                 .people = {claim.a, claim.b},
                                 .isSecret = isSecret});
}

void endTie(const Effect& effect, Occasion& occasion)
{
    Society& society = occasion.situation.society;
    const Claim claim =
        effect.whole != omitted ? occasion.binding.claim(effect.whole) : effect.claim.under(occasion.binding);
    if (claim.negated || society.relationships().tie(claim) == nullptr)
        return;
    society.dissolve(claim);
    occasion.outcomes.push_back({Outcome::Kind::Unlink, society.lexicon().text(claim.kind), {claim.a, claim.b}});
}

void enactDeed(const Effect& effect, Occasion& occasion)
{
    Society& society = occasion.situation.society;
    Event wanted = Event::of(effect.event.deed().under(occasion.binding));
    wanted.tags = effect.event.tags;
    if (!effect.sum.empty())
        wanted.size = deedSizeOf(valueOf(effect.sum, occasion.binding, occasion.situation));
    if (effect.event.about)
        wanted.about = effect.event.about->under(occasion.binding);
    if (occasion.isOfLog || !society.cast().isOnStage(wanted.actor)) // An earlier effect may have seen to that.
        return;
    if (wanted.type == words::tell && society.isAgainstArrow(wanted.actor, wanted.target))
        return;
    const EventPtr event =
        enact(society, occasion.situation.whereabouts, std::move(wanted), effect.discretion, occasion.moment);
    noteEvent(occasion, *event);
    if (event->type == words::tell && event->about && event->target) {
        if (const Stance stance = society.stance(event->target, *event->about); stance.isHeld())
            judge(occasion, event->target, *event->about, stance.verdict);
    }
}

void performAct(const Effect& effect, Occasion& occasion)
{
    const auto& [society, whereabouts] = occasion.situation;
    const Claim act = effect.event.deed().under(occasion.binding);
    if (const EventPtr event =
            occasion.isOfLog ? nullptr : perform(society, whereabouts, act, effect.discretion, occasion.moment))
        noteEvent(occasion, *event);
}

template <How how>
void formBelief(const Effect& effect, Occasion& occasion)
{
    Society& society = occasion.situation.society;
    const PersonId holder = occasion.binding[effect.a];
    const Claim claim = effect.claim.under(occasion.binding);
    Lesson lesson{claim, how, society.tuning().evidence.imagined, false, {}, nullptr, occasion.moment};
    if (how == How::Inferred) {
        lesson.weight = society.tuning().evidence.concluded;
        lesson.isFounded = occasion.hasGrounds(holder, claim);
        for (const EventPtr& event : occasion.trail)
            lesson.event =
                !event->isChangeOfMind() && !event->isCue() && event->isNoticedBy(holder) ? event.get() : lesson.event;
    }
    const float before = society.stance(holder, claim).confidence;
    learn(society, holder, lesson);
    const Stance stance = society.stance(holder, claim);
    judge(occasion, holder, claim, stance.verdict);
    occasion.outcomes.push_back(
        {Outcome::Kind::Belief, nameOf(how, howNames), {holder}, before, stance.confidence, claim});
}

void raiseDoubt(const Effect& effect, Occasion& occasion)
{
    Society& society = occasion.situation.society;
    const PersonId holder = occasion.binding[effect.a];
    const Claim claim = effect.claim.under(occasion.binding);
    const float before = society.stance(holder, claim).confidence;
    doubt(society, holder, claim, effect.sum.empty() ? 100 : valueOf(effect.sum, occasion.binding, occasion.situation),
          occasion.moment);
    const auto wasSeen = [&](const EventPtr& event) {
        return !event->about && !event->isCue() && std::ranges::count(event->witnesses, holder) > 0;
    };
    if (!society.stance(holder, claim).isHeld() && !society.isTrue(claim)
        && std::ranges::any_of(occasion.trail, wasSeen))
        society.mindsToChange().ruleOut(holder, society.lexicon().canonical(claim));
    occasion.outcomes.push_back(
        {Outcome::Kind::Doubt, "doubts", {holder}, before, society.stance(holder, claim).confidence, claim});
}

void forgetClaim(const Effect& effect, Occasion& occasion)
{
    Society& society = occasion.situation.society;
    const PersonId holder = occasion.binding[effect.a];
    const Claim claim = effect.claim.under(occasion.binding);
    const float before = society.stance(holder, claim).confidence;
    forget(society, holder, claim);
    occasion.outcomes.push_back(
        {Outcome::Kind::Doubt, "forgets", {holder}, before, society.stance(holder, claim).confidence, claim});
}

void keepClaimQuiet(const Effect& effect, Occasion& occasion)
{
    keepQuiet(occasion.situation.society, occasion.binding[effect.a], effect.claim.under(occasion.binding));
}

void sendOnErrand(const Effect& effect, Occasion& occasion)
{
    Society& society = occasion.situation.society;
    const Binding& binding = occasion.binding;
    const Errand errand{*effect.form->verb,
                        binding[effect.a],
                        binding[effect.b],
                        effect.place.slot >= 0 ? society.cast()[binding[effect.place.slot]].id : effect.place.id,
                        effect.time != eternity ? std::optional(effect.time) : std::nullopt,
                        occasion.moment,
                        effect.discretion};
    if (!occasion.isOfLog)
        society.send(errand);
    const std::string object = sortOf(errand.whom) == Sort::Thing ? society.cast()[errand.whom].id : errand.place;
    occasion.outcomes.push_back({Outcome::Kind::Errand,
                                 std::string(actOf(errand.kind).errandName) + (object.empty() ? "" : ' ' + object),
                                 peopleOf(errand.who, errand.whom)});
}

std::vector<RuleForm> withActs(std::vector<RuleForm> forms)
{
    std::ranges::copy(effectsOnGroups(), std::back_inserter(forms));
    for (const Act& act : acts()) {
        const Affecting effect = act.way == Act::Way::World
                                     ? Affecting{performAct, Makes::Act, 2}
                                     : Affecting{sendOnErrand, Makes::Nothing, act.verb == Verb::Avoid ? 1 : 2};
        if (!act.syntax.empty())
            forms.push_back({.syntax = act.syntax,
                             .sentence = act.sentence,
                             .effect = effect,
                             .event = act.event,
                             .verb = act.verb});
    }
    return forms;
}

} // namespace

std::span<const RuleForm> effectForms()
{
    // clang-format off
    static const std::vector<RuleForm> forms = withActs({
        {.syntax = "link <tie> {<'secretly'>}", .sentence = "it comes about[ {how}] that {tie}", .effect = {beginTie, Makes::Tie, 2, 2}},
        {.syntax = "unlink <tie>", .sentence = "it is no longer so that {tie}",
         .note = "with no tie left the two are strangers, and feel nothing for each other, unless the rule sets what they feel",
         .effect = {endTie, Makes::Parting}},
        {.syntax = "unlink <claim-variable>", .sentence = "the tie {claim-variable} ends", .effect = {endTie, Makes::Parting}},
        {.syntax = "do <deed> {<manner>}*", .sentence = "{deed} happens[, {manner}]",
         .note = "where its first person stands. It may have `[tags]`, and be `slyly`, so that the target misses it, or `secretly`. "
                 "With `about CLAIM`, all who notice hear that. `size 80` says how big it is",
         .effect = {enactDeed, Makes::Event, 1}},
        {.syntax = "<quantity> <change> <sum>", .sentence = "{quantity} {change} {sum}",
         .note = "or `=`, `-=`; for stress, a trait, an age, a strength or a standing. It is kept within range", .effect = {adjust}},

        {.syntax = "<A:person> imagines <claim>", .sentence = "{A} comes to believe, from nothing, that {claim}",
         .effect = {formBelief<How::Imagined>, Makes::Belief, 1}},
        {.syntax = "<A:person> concludes <claim>", .sentence = "{A} infers that {claim}",
         .note = "it is [founded](minds.md#verdicts) if A noticed an event that the rule matched, or holds a founded belief that it "
                 "matched. Merely being told the claim is not enough",
         .effect = {formBelief<How::Inferred>, Makes::Belief, 1}},
        {.syntax = "<A:person> doubts <claim> {by <sum>}", .sentence = "{A} gets evidence[ of weight {sum}] against the belief that {claim}",
         .effect = {raiseDoubt, Makes::Nothing, 1}},
        {.syntax = "<A:person> forgets <claim>", .sentence = "{A} forgets that {claim}", .note = "with nothing against it, so they may learn it again",
         .effect = {forgetClaim, Makes::Nothing, 1}},
        {.syntax = "<A:person> keeps quiet about <claim>", .sentence = "{A} no longer gossips that {claim}", .effect = {keepClaimQuiet, Makes::Nothing, 1}},
        {.syntax = "<A:person> tells <B:person> <claim> {<tags>}", .sentence = "{A} tells {B} that {claim}[, tagged {tags}]",
         .note = "a lie unless A believes it", .effect = {enactDeed, Makes::Event, 2}, .event = words::tell},
        {.syntax = "<A:person> wants <want> {of|on|from <B:subject>}", .sentence = "{A} now wants {want}[ of {B}]",
         .note = "`nothing` gives them back the written want", .effect = {desire}},

        {.syntax = "<deed> <end>", .mistake = R"(an effect needs "do" or "link" before it, or "+=", "-=" or "=" after it)"},
    });
    // clang-format on
    return forms;
}

} // namespace hearsay
