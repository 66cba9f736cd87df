#include "life/Gossip.h"

#include "life/Reticence.h"
#include "society/Learning.h"
#include "society/Witnessing.h"

namespace hearsay {
namespace {

bool isFitToTell(const Society& society, const Belief& belief, PersonId teller, PersonId listener)
{
    const Lexicon& lexicon = society.lexicon();
    // A denial is no news by itself. It comes up when the listener has heard the rumour.
    if (belief.claim.negated && !society.stance(listener, belief.claim.opposite()).isHeld())
        return false;
    if (lexicon[belief.claim.kind].isLasting && society.stance(listener, belief.claim).confidence == 100
        && occurrenceKnownTo(society, listener, belief.claim).nth >= belief.latest.nth)
        return false; // They were there too.
    if (lexicon[belief.claim.kind].isRomantic && !society.guard().isAdult(listener.index()))
        return false;
    return isGossip(belief, teller, society) && !society.isOwnAffair(belief.claim, listener)
           && !std::ranges::binary_search(belief.toldTo, listener) && !belief.isHeardFrom(listener);
}

/// Fresh news about people whom the listener knows is juiciest, unless it would hurt someone dear to the teller.
float juicinessOf(const Society& society, const Belief& belief, PersonId teller, PersonId listener)
{
    const Relationships& relationships = society.relationships();
    const Tuning::Gossip& tuning = society.tuning().gossip;
    const Claim& claim = belief.claim;
    const auto isKnown = [&](PersonId subject) { return relationships.isAcquainted(listener, subject); };
    const float relevance = isKnown(claim.a) || isKnown(claim.b) ? 1 : tuning.aboutStrangers;
    const float loyalty =
        claim.negated ? 0 : std::max(0.0F, relationships.strength(teller, claim.a)) / 100 * tuning.loyalty;
    const auto age = static_cast<float>(society.now() - belief.freshAt());
    return interestOf(belief, society.lexicon()) * std::sqrt(belief.confidence / 100) * relevance * (1 - loyalty)
           / (1 + age / tuning.staleAfter);
}

/// The same tale with one name swapped for that of someone close to them.
std::optional<Claim> muddled(Society& society, Claim claim, PersonId teller, PersonId listener, Random& random)
{
    PersonId& swapped = claim.b && society.lexicon().isSymmetric(claim.kind) && random.chance(0.5F) ? claim.b : claim.a;
    const std::vector<PersonId> contacts = society.relationships().contactsOf(swapped);
    const PersonId other = contacts.empty() ? swapped : random.oneOf(contacts);
    if (claim.involves(other) || other == teller || other == listener || !society.cast().isOnStage(other))
        return std::nullopt;
    swapped = other;
    // Nobody muddles a tale into one about two people who are openly close: an affair between a husband and wife.
    const Bond* bond = claim.b ? society.relationships().bond(claim.a, claim.b) : nullptr;
    const Claim mistake = society.lexicon().canonical(claim);
    if (!society.allows(mistake) || society.minds().hasRuledOut(teller, mistake)
        || (bond != nullptr && !bond->ties.empty()) || society.minds().find(teller, mistake) != nullptr
        || society.minds().find(teller, mistake.opposite()) != nullptr)
        return std::nullopt;
    return mistake;
}

} // namespace

bool gossip(Society& society, const Whereabouts& whereabouts, PersonId teller, PersonId listener, Random random)
{
    const Tuning::Gossip& tuning = society.tuning().gossip;
    const float liking = society.relationships().strength(teller, listener) / 100;
    if (teller == society.player() || society.isInfant(teller) || society.isInfant(listener)
        || !random.chance(society.cast().number(teller, words::gossip) / 100
                          * (tuning.openness + liking * tuning.opennessByLiking)))
        return false;
    Belief* juiciest = nullptr;
    float most = tuning.worthTelling;
    for (Belief& belief : society.mindsToChange().of(teller)) {
        if (!isFitToTell(society, belief, teller, listener))
            continue;
        if (const float juiciness = juicinessOf(society, belief, teller, listener); juiciness > most) {
            juiciest = &belief;
            most = juiciness;
        }
    }
    if (juiciest == nullptr)
        return false;

    juiciest->toldTo.insert(std::ranges::lower_bound(juiciest->toldTo, listener), listener);
    Claim tale = juiciest->claim;
    juiciest->isStifled =
        tuning.stifle > 0 && society.stance(listener, tale).isHeld() && random.with("stifle").chance(tuning.stifle);
    std::vector<Word> tags{words::gossip};
    const bool isSecondHand = juiciest->evidence.front().from && !juiciest->isFirstHand;
    if (isSecondHand && !tale.negated && random.chance(tuning.muddle)) {
        if (const auto mistake = muddled(society, tale, teller, listener, random)) {
            misremember(society, teller, tale, *mistake);
            tale = *mistake;
            tags.push_back(society.intern("garbled"));
        }
    }
    enact(society, whereabouts,
          {.type = words::tell, .actor = teller, .target = listener, .tags = std::move(tags), .about = tale},
          Discretion::Openly, {});
    return true;
}

} // namespace hearsay
