#include "society/Learning.h"

namespace hearsay {
namespace {

bool isHearsay(How how)
{
    return how == How::Heard || how == How::Overheard;
}

void noteChange(Society& society, PersonId holder, const Claim& claim)
{
    for (Claim each = claim; each.kind; each = society.lexicon.broader(each))
        society.news.changes.push_back({Change::Kind::Belief, each.kind, each.a, each.b, holder});
}

/// Raises the change of mind that `moment` is about to record.
void announce(Society& society, Word type, Moment& moment, const Event* prompt)
{
    moment.event = std::make_shared<const Event>(Event{
        .id = prompt != nullptr ? prompt->id : std::nullopt,
        .t = society.now,
        .type = type,
        .actor = moment.who,
        .target = moment.from,
        .about = moment.claim,
        .verdict = moment.verdict,
        .moment = society.chronicle.next(),
    });
    society.news.events.push_back(moment.event);
}

float salienceOf(const Society& society, const Belief& belief)
{
    return belief.confidence * (society.tuning.memory.dullSalience + society.lexicon[belief.claim.kind].interest);
}

Belief& makeRoomFor(Society& society, PersonId holder, const Claim& claim)
{
    if (const auto beliefs = society.minds.of(holder); beliefs.size() >= society.tuning.memory.capacity) {
        const auto salience = [&](const Belief& belief) { return salienceOf(society, belief); };
        forget(society, holder, std::ranges::min_element(beliefs, {}, salience)->claim);
    }
    return society.minds.add(holder, {claim});
}

/// Hearsay does not move those who know better, and one teller counts once.
bool isDeafTo(Society& society, PersonId holder, const Claim& claim, PersonId teller)
{
    if (society.lexicon.isOwnAffair(claim, holder) || society.certainty(holder, claim.opposite()))
        return true;
    const Belief* contrary = society.minds.find(holder, claim.opposite());
    const Belief* same = society.minds.find(holder, claim);
    return (contrary != nullptr && contrary->isFirstHand && contrary->isHeld())
           || (same != nullptr && teller && std::ranges::count(same->evidence, teller, &Evidence::from) > 0);
}

void weaken(Society& society, PersonId holder, const Claim& claim, float by, MomentId cause, const Event* prompt)
{
    Belief* belief = society.minds.find(holder, claim);
    if (belief == nullptr)
        return;
    const bool wasHeld = belief->isHeld();
    belief->confidence = std::clamp(belief->confidence - by, 0.0F, 100.0F);
    noteChange(society, holder, claim);
    if (wasHeld && !belief->isHeld()) {
        Moment moment{.kind = Moment::Kind::Doubted,
                      .verdict = belief->verdict(),
                      .t = society.now,
                      .claim = claim,
                      .who = holder,
                      .causes = {belief->moment, cause}};
        announce(society, words::doubts, moment, prompt);
        society.chronicle.record(std::move(moment), true);
    }
}

} // namespace

void learn(Society& society, PersonId holder, const Lesson& lesson)
{
    const Claim claim = society.lexicon.canonical(lesson.claim);
    if (!society.allows(claim) || society.certainty(holder, claim)
        || (isHearsay(lesson.how) && isDeafTo(society, holder, claim, lesson.from)))
        return;
    weaken(society, holder, claim.opposite(), lesson.weight, lesson.cause, lesson.event);
    const Belief* contrary = society.minds.find(holder, claim.opposite());
    // Nobody believes a thing and its opposite: while the old belief stands, the new one is only a nagging thought.
    const float ceiling = contrary != nullptr && contrary->isHeld() ? believable - 1 : 100;

    Belief* known = society.minds.find(holder, claim);
    Belief& belief = known != nullptr ? *known : makeRoomFor(society, holder, claim);
    const bool wasHeld = belief.isHeld();
    belief.confidence = std::min(ceiling, belief.confidence + lesson.weight * (1 - belief.confidence / 100));
    belief.isTrue = society.isTrue(claim);
    belief.isFounded = belief.isFounded || lesson.isFounded;
    belief.addEvidence(
        {society.now, lesson.event != nullptr ? lesson.event->moment : MomentId(), lesson.from, lesson.how});
    noteChange(society, holder, claim);

    Moment moment{.kind = Moment::Kind::Evidence,
                  .how = lesson.how,
                  .verdict = belief.verdict(),
                  .t = society.now,
                  .claim = lesson.claim,
                  .who = holder,
                  .from = lesson.from,
                  .causes = {belief.moment, lesson.cause}};
    if (!wasHeld && belief.isHeld())
        announce(society, words::learns, moment, lesson.event);
    belief.moment = society.chronicle.record(std::move(moment), true);
}

void doubt(Society& society, PersonId holder, const Claim& claim, float by, MomentId cause)
{
    weaken(society, holder, society.lexicon.canonical(claim), by, cause, nullptr);
}

void misremember(Society& society, PersonId holder, Claim claim, const Claim& mistake)
{
    Belief belief = *society.minds.find(holder, claim);
    forget(society, holder, claim);
    belief.claim = society.lexicon.canonical(mistake);
    belief.isTrue = society.isTrue(mistake);
    belief.moment = society.chronicle.record({.kind = Moment::Kind::Misremembered,
                                              .verdict = belief.verdict(),
                                              .t = society.now,
                                              .claim = mistake,
                                              .who = holder,
                                              .causes = {belief.moment}},
                                             true);
    noteChange(society, holder, mistake);
    society.minds.add(holder, std::move(belief));
}

void forget(Society& society, PersonId holder, Claim claim)
{
    society.minds.remove(holder, society.lexicon.canonical(claim));
    noteChange(society, holder, claim);
}

void fade(Society& society, PersonId holder, Seconds elapsed)
{
    const Tuning::Memory& memory = society.tuning.memory;
    for (std::size_t i = society.minds.of(holder).size(); i-- > 0;) {
        Belief& belief = society.minds.of(holder)[i];
        const float halfLife =
            mix(memory.dullHalfLife, memory.scandalHalfLife, society.lexicon[belief.claim.kind].interest / 100);
        belief.confidence *= std::max(0.0F, 1 - 0.69F * static_cast<float>(elapsed) / halfLife);
        if (belief.confidence < memory.forgottenBelow)
            forget(society, holder, belief.claim);
        else if (society.lexicon[belief.claim.kind].isAskedAbout)
            noteChange(society, holder, belief.claim);
    }
}

} // namespace hearsay
