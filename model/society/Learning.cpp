#include "society/Learning.h"

namespace hearsay {
namespace {

bool isHearsay(How how)
{
    return how == How::Heard || how == How::Overheard;
}

void noteChange(Society& society, PersonId holder, const Claim& claim)
{
    for (Claim each = claim; each.kind; each = society.lexicon().broader(each))
        society.announce(Change{Change::Kind::Belief, each.kind, each.a, each.b, holder});
}

void logChange(Society& society, PersonId holder, const Claim& claim, float confidence, std::string_view how,
               PersonId from = {})
{
    if (society.keepsBeliefChanges())
        society.note({society.now(), holder, claim, confidence, how, from});
}

/// Raises the change of mind that `moment` is about to record.
void announce(Society& society, Word type, Moment& moment, const Event* prompt, bool isRecorded = true)
{
    moment.event = std::make_shared<const Event>(Event{.id = prompt != nullptr ? prompt->id : std::nullopt,
                                                       .t = society.now(),
                                                       .moment = isRecorded ? society.chronicle().next() : MomentId(),
                                                       .type = type,
                                                       .actor = moment.who,
                                                       .target = moment.from,
                                                       .about = moment.claim,
                                                       .verdict = moment.verdict});
    society.announce(moment.event);
}

/// Who reads whether people are thought to believe a kind of claim.
enum class Knowing : std::uint8_t { Ignored, Measured, AskedAbout };

Knowing knowingOf(Word kind, const Lexicon& lexicon)
{
    bool isAsked = lexicon.tracksKnowingOfAll && lexicon[kind].interest > 0;
    bool isMeasured = false;
    for (; kind; kind = lexicon[kind].is) {
        isAsked = isAsked || lexicon[kind].isKnowingAskedAbout;
        isMeasured = isMeasured || lexicon[kind].isKnowingMeasured;
    }
    return isAsked ? Knowing::AskedAbout : isMeasured ? Knowing::Measured : Knowing::Ignored;
}

float salienceOf(const Society& society, const Belief& belief)
{
    return belief.confidence * (society.tuning().memory.dullSalience + interestOf(belief, society.lexicon()));
}

bool lasts(const Society& society, const Belief& belief)
{
    return belief.isLasting || society.lexicon()[belief.claim.kind].isLasting;
}

/// The event at which somebody saw a deed, or took part in it.
const Event* asNoticedBy(const Society& society, PersonId holder, const Claim& question)
{
    const std::optional<Deed> deed = society.deeds().find(question);
    const Event* event = deed && deed->latest ? society.chronicle()[deed->latest].event.get() : nullptr;
    return event != nullptr && event->isNoticedBy(holder) ? event : nullptr;
}

/// What somebody saw for themselves may slip their mind, and still leave them sure that the opposite is false.
void letSlip(Society& society, PersonId holder, const Belief& belief)
{
    const Claim claim = belief.claim;
    if (belief.isFirstHand && belief.isTrue && asNoticedBy(society, holder, claim) == nullptr
        && society.lexicon()[claim.kind].interest > 0)
        society.mindsToChange().ruleOut(holder, claim.opposite());
    forget(society, holder, claim);
}

Belief& makeRoomFor(Society& society, PersonId holder, const Claim& claim)
{
    // What is remembered for a time has room of its own, or any trifle could push it out.
    const auto isApart = [&](const Belief& belief) {
        return (society.lexicon()[belief.claim.kind].rememberedFor > 0)
               != (society.lexicon()[claim.kind].rememberedFor > 0);
    };
    const auto worth = [&](const Belief& belief) {
        return std::tuple(isApart(belief), lasts(society, belief), salienceOf(society, belief));
    };
    const auto isFull = [&, capacity = society.tuning().memory.capacity] {
        const std::span<const Belief> mind = society.minds().of(holder);
        return mind.size() >= capacity
               && mind.size() - static_cast<std::size_t>(std::ranges::count_if(mind, isApart)) >= capacity;
    };
    while (isFull())
        letSlip(society, holder, *std::ranges::min_element(society.minds().of(holder), {}, worth));
    return society.mindsToChange().add(holder, {claim});
}

/// The claims in a mind that cannot be true if this one is.
std::vector<Claim> contrariesOf(Society& society, PersonId holder, const Claim& claim)
{
    std::vector<Claim> contraries;
    const bool mayHaveRivals = society.lexicon()[claim.kind].hasOneCulprit;
    for (const Belief& belief : society.minds().of(holder)) {
        if (belief.claim == claim.opposite() || (mayHaveRivals && society.lexicon().areRivals(claim, belief.claim)))
            contraries.push_back(belief.claim);
    }
    return contraries;
}

/// However long ago, and whether or not they still think of it. What has come true since is news again.
bool hasSeenOtherwise(const Society& society, PersonId holder, const Claim& claim)
{
    if (claim.negated && asNoticedBy(society, holder, claim.opposite()) != nullptr)
        return true;
    if (const Event* deed = !claim.negated && society.lexicon()[claim.kind].hasOneCulprit
                                ? asNoticedBy(society, holder, {claim.kind, {}, claim.b, claim.c, claim.d})
                                : nullptr)
        return deed->actor != claim.a && claim.kind != words::has;
    return society.minds().hasRuledOut(holder, claim) && !society.isTrue(claim);
}

/// Hearsay does not move those who know better, and one teller counts once for each deed.
bool isDeafTo(Society& society, PersonId holder, const Claim& claim, const Lesson& lesson)
{
    if (society.isOwnAffair(claim, holder) || society.certainty(holder, claim.opposite()))
        return true;
    const auto isFirstHand = [&](const Claim& contrary) {
        const Belief& belief = *society.minds().find(holder, contrary);
        return belief.isFirstHand && (society.isHeld(belief) || belief.isTrue);
    };
    const Belief* same = society.minds().find(holder, claim);
    return std::ranges::any_of(contrariesOf(society, holder, claim), isFirstHand)
           || hasSeenOtherwise(society, holder, claim)
           || (same != nullptr && lesson.from && !same->isNews(lesson.occurrence) && same->isHeardFrom(lesson.from));
}

void weaken(Society& society, PersonId holder, const Claim& claim, float by, MomentId cause, const Event* prompt)
{
    Belief* belief = society.mindsToChange().find(holder, claim);
    if (belief == nullptr)
        return;
    const bool wasHeld = society.isHeld(*belief);
    belief->confidence = std::clamp(belief->confidence - by, 0.0F, 100.0F);
    if (by != 0)
        logChange(society, holder, claim, belief->confidence, "doubted");
    noteChange(society, holder, claim);
    if (wasHeld && !society.isHeld(*belief)) {
        Moment moment{.kind = Moment::Kind::Doubted,
                      .verdict = belief->verdict(),
                      .t = society.now(),
                      .claim = claim,
                      .who = holder,
                      .causes = {belief->moment, cause}};
        announce(society, words::doubts, moment, prompt);
        society.record(std::move(moment), true);
    }
}

void noteCircumstances(Belief& belief, const Lesson& lesson)
{
    // One's own eyes put right what one has heard, and a later deed takes the place of an earlier.
    const bool isLater = lesson.occurrence.nth > std::max(belief.latest.nth, 1U);
    const bool outranks = lesson.how <= How::Seen || isLater;
    if (isLater || (lesson.circumstances.place && (outranks || !belief.circumstances.place)))
        belief.circumstances.place = lesson.circumstances.place;
    if (lesson.circumstances.when && (outranks || !belief.circumstances.when))
        belief.circumstances.when = lesson.circumstances.when;
    belief.note(lesson.occurrence);
}

} // namespace

void learn(Society& society, PersonId holder, const Lesson& lesson)
{
    const Claim claim = society.lexicon().canonical(lesson.claim);
    if (!society.allows(claim) || society.certainty(holder, claim)
        || (isHearsay(lesson.how) && isDeafTo(society, holder, claim, lesson)))
        return;
    // Nobody believes a thing and its opposite: while the old belief stands, the new one is only a nagging thought.
    float ceiling = 100;
    for (const Claim& contrary : contrariesOf(society, holder, claim)) {
        weaken(society, holder, contrary, lesson.isSettled ? 0 : lesson.weight, lesson.cause, lesson.event);
        ceiling = society.isHeld(*society.minds().find(holder, contrary)) ? society.threshold() - 1 : ceiling;
    }
    if (claim.negated && lesson.isFounded && !isHearsay(lesson.how) && society.isTrue(claim))
        society.mindsToChange().ruleOut(holder, claim.opposite());

    Belief* known = society.mindsToChange().find(holder, claim);
    Belief& belief = known != nullptr ? *known : makeRoomFor(society, holder, claim);
    const bool wasHeld = society.isHeld(belief);
    belief.confidence = std::min(ceiling, belief.confidence + lesson.weight * (1 - belief.confidence / 100));
    belief.isTrue = society.isTrue(claim);
    belief.isFounded = belief.isFounded || lesson.isFounded;
    const Meaning& meaning = society.lexicon()[claim.kind];
    const Tie* tie =
        meaning.isOneWay && !meaning.isRomantic && !claim.negated ? society.relationships().tie(claim) : nullptr;
    const bool isFoundOut = tie != nullptr && tie->isSecret && !isHearsay(lesson.how) && lesson.isFounded;
    belief.isLasting = belief.isLasting || lesson.isLasting || isFoundOut;
    const bool isRepeat = known != nullptr && belief.isNews(lesson.occurrence);
    if (isRepeat) {
        belief.renewedAt = static_cast<float>(society.now());
        belief.toldTo.clear();
    }
    noteCircumstances(belief, lesson);
    belief.addEvidence(
        {society.now(), lesson.event != nullptr ? lesson.event->moment : MomentId(), lesson.from, lesson.how});
    logChange(society, holder, claim, belief.confidence, howNames[static_cast<std::size_t>(lesson.how)], lesson.from);
    noteChange(society, holder, claim);

    Moment moment{.kind = Moment::Kind::Evidence,
                  .how = lesson.how,
                  .verdict = belief.verdict(),
                  .t = society.now(),
                  .claim = lesson.claim,
                  .who = holder,
                  .from = lesson.from};
    MomentId& conviction = belief.evidence.front().conviction;
    const bool isConvincing = !wasHeld && society.isHeld(belief) && !conviction;
    const bool isOffTheLog = !society.logsTalk() && lesson.event != nullptr && !lesson.event->moment;
    const bool isRecorded = !isOffTheLog || isConvincing;
    if ((!wasHeld || isRepeat) && society.isHeld(belief))
        announce(society, words::learns, moment, lesson.event, isRecorded);
    if (!isOffTheLog)
        moment.causes = {belief.moment, lesson.cause};
    if (isRecorded)
        belief.moment = society.record(std::move(moment), true);
    if (isConvincing)
        conviction = belief.moment;
}

Occurrence occurrenceKnownTo(const Society& society, PersonId holder, const Claim& claim)
{
    const Belief* belief = society.minds().find(holder, society.lexicon().canonical(claim));
    return belief != nullptr ? belief->latest : Occurrence();
}

void noteInsight(Society& society, PersonId holder, const Insight& insight)
{
    const Claim claim = society.lexicon().canonical(insight.claim);
    const Knowing knowing = knowingOf(claim.kind, society.lexicon());
    if (knowing == Knowing::Ignored || holder == insight.believer || !society.allows(claim))
        return;
    std::vector<Insight>& insights = society.mindsToChange().insightsToChange(holder);
    const auto drop = [&](std::vector<Insight>::iterator entry) {
        if (entry != insights.end()) {
            noteChange(society, holder, entry->claim);
            insights.erase(entry);
        }
    };
    drop(std::ranges::find_if(insights, [&](const Insight& each) {
        return each.believer == insight.believer && (each.claim == claim || each.claim == claim.opposite());
    }));
    // What only a measure reads has a memory to itself, so that it crowds out nothing that a rule reads.
    const auto isAlike = [&](const Insight& each) { return knowingOf(each.claim.kind, society.lexicon()) == knowing; };
    const auto matters = [&](const Insight& each) {
        return std::tuple(!isAlike(each), society.isOwnAffair(each.claim, holder),
                          society.lexicon()[each.claim.kind].isLasting);
    };
    const std::size_t capacity = society.tuning().memory.capacity;
    while (insights.size() >= capacity && std::cmp_greater_equal(std::ranges::count_if(insights, isAlike), capacity))
        drop(std::ranges::min_element(insights, {}, matters));
    insights.push_back({insight.believer, claim, insight.moment});
    noteChange(society, holder, claim);
}

void doubt(Society& society, PersonId holder, const Claim& claim, float by, MomentId cause)
{
    weaken(society, holder, society.lexicon().canonical(claim), by, cause, nullptr);
}

void misremember(Society& society, PersonId holder, Claim claim, const Claim& mistake)
{
    Belief belief = *society.minds().find(holder, claim);
    forget(society, holder, claim);
    belief.claim = society.lexicon().canonical(mistake);
    belief.isTrue = society.isTrue(mistake);
    belief.latest.nth = belief.missed = 0;
    belief.moment = society.record({.kind = Moment::Kind::Misremembered,
                                    .verdict = belief.verdict(),
                                    .t = society.now(),
                                    .claim = mistake,
                                    .who = holder,
                                    .causes = {belief.moment}},
                                   true);
    noteChange(society, holder, mistake);
    logChange(society, holder, belief.claim, belief.confidence, "misremembered");
    society.mindsToChange().add(holder, std::move(belief));
}

void logBeliefChanges(Society& society)
{
    society.keepBeliefChanges();
    for (std::size_t i = 0; i < society.cast().size(); ++i) {
        for (const Belief& belief : society.minds().of(PersonId(i))) {
            const Evidence first = belief.evidence.empty() ? Evidence() : belief.evidence.front();
            logChange(society, PersonId(i), belief.claim, belief.confidence,
                      howNames[static_cast<std::size_t>(first.how)], first.from);
        }
    }
}

void forget(Society& society, PersonId holder, Claim claim)
{
    if (society.keepsBeliefChanges() && society.minds().find(holder, society.lexicon().canonical(claim)) != nullptr)
        logChange(society, holder, society.lexicon().canonical(claim), 0, "forgotten");
    society.mindsToChange().remove(holder, society.lexicon().canonical(claim));
    noteChange(society, holder, claim);
}

void keepQuiet(Society& society, PersonId holder, const Claim& claim)
{
    if (Belief* belief = society.mindsToChange().find(holder, society.lexicon().canonical(claim)))
        belief->isStifled = true;
}

void fade(Society& society, PersonId holder, Seconds elapsed)
{
    const Tuning::Memory& memory = society.tuning().memory;
    for (std::size_t i = society.minds().of(holder).size(); i-- > 0;) {
        Belief& belief = society.mindsToChange().of(holder)[i];
        if (lasts(society, belief))
            continue;
        if (const float span = society.lexicon()[belief.claim.kind].rememberedFor; span > 0) {
            if (belief.evidence.empty() || isDue(belief.evidence.back().t + span, society.now()))
                letSlip(society, holder, belief);
            continue;
        }
        if (memory.fade == 0)
            continue;
        const float halfLife =
            mix(memory.dullHalfLife, memory.scandalHalfLife, interestOf(belief, society.lexicon()) / 100);
        const bool wasHeld = society.isHeld(belief);
        belief.confidence *= std::max(0.0F, 1 - 0.69F * memory.fade * static_cast<float>(elapsed) / halfLife);
        if (wasHeld && !society.isHeld(belief) && belief.confidence >= memory.forgottenBelow)
            logChange(society, holder, belief.claim, belief.confidence, "faded");
        if (belief.confidence < memory.forgottenBelow)
            letSlip(society, holder, belief);
        else if (society.lexicon()[belief.claim.kind].isAskedAbout)
            noteChange(society, holder, belief.claim);
    }
}

} // namespace hearsay
