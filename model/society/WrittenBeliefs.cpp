// Claims and beliefs, between the way that an author writes them and the way that a society holds them.

#include "society/Learning.h"
#include "society/Populating.h"

#include <utility>

namespace hearsay {
namespace {

/// What a belief has been through, beyond the piece of evidence that planted it.
void takePast(Belief& belief, const PriorBelief& prior, const Cast& cast)
{
    if (prior.size)
        belief.latest.size = deedSizeOf(*prior.size);
    if (prior.times > 0 && prior.times == belief.latest.nth) {
        belief.missed = 0;
        for (const std::size_t nth : prior.missed)
            belief.missed |= nth < prior.times && prior.times - nth <= 32 ? 1U << (prior.times - nth - 1) : 0;
    }
    if (prior.renewed)
        belief.renewedAt = std::min(*prior.renewed, -std::numeric_limits<float>::min());
    if (!prior.evidence.empty()) {
        const MomentId conviction = std::exchange(belief.evidence, {}).front().conviction;
        for (const PastEvidence& piece : prior.evidence)
            belief.addEvidence({piece.when, {}, cast.find(piece.from), piece.how});
        belief.evidence.front().conviction = conviction;
    }
    for (const std::string& id : prior.toldTo) {
        if (const PersonId listener = cast.find(id); listener && !std::ranges::binary_search(belief.toldTo, listener))
            belief.toldTo.insert(std::ranges::lower_bound(belief.toldTo, listener), listener);
    }
    belief.isStifled = belief.isStifled || prior.quiet;
}

} // namespace

void plantBelief(Society& society, const PriorBelief& belief)
{
    const Cast& cast = society.cast();
    const Claim claim = claimIn(society, belief.claim);
    const PersonId holder = cast.find(belief.holder);
    if (!holder || claim.subjectCount() != belief.claim.about.size())
        return;
    if (const PersonId believer = cast.find(belief.believer)) {
        noteInsight(society, holder, {believer, claim});
        return;
    }
    if (belief.ruledOut) {
        society.mindsToChange().ruleOut(holder, society.lexicon().canonical(claim));
        return;
    }
    if (belief.confidence == 0) {
        forget(society, holder, claim);
        return;
    }
    // The author's word that it was heard says nothing of its source, so it is founded only if it is so.
    const bool isHearsay = belief.how == How::Heard || belief.how == How::Overheard;
    const bool isFounded = isHearsay ? society.isTrue(claim) : belief.how != How::Imagined;
    const std::size_t newsSoFar = society.news().events.size();
    learn(society, holder,
          {claim,
           belief.how,
           belief.confidence,
           belief.founded.value_or(isFounded),
           cast.find(belief.from),
           nullptr,
           {},
           {cast.find(belief.place, sorts::place), belief.when},
           belief.lasting,
           belief.settled,
           {static_cast<std::uint32_t>(belief.times)}});
    if (Belief* planted = society.mindsToChange().find(holder, society.lexicon().canonical(claim)))
        takePast(*planted, belief, cast);
    if (belief.settled)
        society.dropEventNews(newsSoFar);
}

Claim claimIn(Society& society, const WrittenClaim& written)
{
    const Word kind = society.intern(written.kind);
    Subjects all;
    for (std::size_t i = 0; i < written.about.size(); ++i) {
        const SubjectId fitting = society.cast().find(written.about[i], society.lexicon().sortsAt(kind, i));
        all[i] = fitting ? fitting : society.cast().find(written.about[i], sorts::any);
    }
    return Claim::about(kind, all, written.negated);
}

WrittenClaim writtenFormOf(const Claim& claim, const Society& society)
{
    WrittenClaim written{society.lexicon().text(claim.kind), {}, claim.negated};
    for (const SubjectId subject : claim.subjects()) {
        if (subject)
            written.about.push_back(society.cast()[subject].id);
    }
    return written;
}

} // namespace hearsay
