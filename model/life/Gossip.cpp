#include "life/Gossip.h"

#include "life/Reticence.h"
#include "society/Learning.h"
#include "society/Witnessing.h"

namespace hearsay {
namespace {

bool hasPassedBetween(const Belief& belief, PersonId listener)
{
    return std::ranges::binary_search(belief.toldTo, listener) || belief.isHeardFrom(listener);
}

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
    return isGossip(belief, teller, society) && !society.isOwnAffair(belief.claim, listener);
}

/// Fresh news is juiciest, unless it would hurt someone dear to the teller.
float juicinessOf(const Society& society, const Belief& belief, PersonId teller, float relevance)
{
    const Tuning::Gossip& tuning = society.tuning().gossip;
    const Claim& claim = belief.claim;
    const float loyalty =
        claim.negated ? 0 : std::max(0.0F, society.relationships().strength(teller, claim.a)) / 100 * tuning.loyalty;
    const auto age = static_cast<float>(society.now() - belief.freshAt());
    return interestOf(belief, society.lexicon()) * std::sqrt(belief.confidence / 100) * relevance * (1 - loyalty)
           / (1 + age / tuning.staleAfter);
}

float relevanceOf(const Society& society, const Claim& claim, PersonId listener)
{
    const auto isKnown = [&](PersonId subject) { return society.relationships().isAcquainted(listener, subject); };
    return isKnown(claim.a) || isKnown(claim.b) ? 1 : society.tuning().gossip.aboutStrangers;
}

float chanceToSpeak(const Society& society, PersonId teller, PersonId listener)
{
    const Tuning::Gossip& tuning = society.tuning().gossip;
    if (teller == society.player() || society.isInfant(teller) || society.isInfant(listener))
        return 0;
    const float liking = society.relationships().strength(teller, listener) / 100;
    return society.cast().number(teller, words::gossip) / 100 * (tuning.openness + liking * tuning.opennessByLiking);
}

/// Its place in the teller's mind.
std::optional<std::size_t> juiciestFor(const Society& society, PersonId teller, PersonId listener, bool mayRepeat)
{
    std::optional<std::size_t> juiciest;
    float most = society.tuning().gossip.worthTelling;
    const std::span<const Belief> mind = society.minds().of(teller);
    for (std::size_t i = 0; i < mind.size(); ++i) {
        if ((!mayRepeat && hasPassedBetween(mind[i], listener)) || !isFitToTell(society, mind[i], teller, listener))
            continue;
        if (const float juiciness =
                juicinessOf(society, mind[i], teller, relevanceOf(society, mind[i].claim, listener));
            juiciness > most) {
            juiciest = i;
            most = juiciness;
        }
    }
    return juiciest;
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

bool hasNews(const Society& society, PersonId teller, std::optional<std::span<const PersonId>> listeners)
{
    const Tuning::Gossip& tuning = society.tuning().gossip;
    const auto hasGoneRound = [&](const Belief& belief) {
        return listeners && tuning.again == 0 && belief.toldTo.size() + belief.evidence.size() >= listeners->size()
               && std::ranges::all_of(*listeners, [&](PersonId each) { return hasPassedBetween(belief, each); });
    };
    return std::ranges::any_of(society.minds().of(teller), [&](const Belief& belief) {
        return isGossip(belief, teller, society) && society.cast().number(teller, words::gossip) > 0
               && juicinessOf(society, belief, teller, 1) > tuning.worthTelling && !hasGoneRound(belief);
    });
}

bool mightTell(const Society& society, PersonId teller, PersonId listener)
{
    return chanceToSpeak(society, teller, listener) > 0
           && juiciestFor(society, teller, listener, society.tuning().gossip.again > 0);
}

bool gossip(Society& society, const Whereabouts& whereabouts, PersonId teller, PersonId listener, Random random)
{
    const Tuning::Gossip& tuning = society.tuning().gossip;
    if (!random.chance(chanceToSpeak(society, teller, listener)))
        return false;
    const std::optional<std::size_t> chosen =
        juiciestFor(society, teller, listener, tuning.again > 0 && random.with("again").chance(tuning.again));
    if (!chosen)
        return false;

    Belief* juiciest = &society.mindsToChange().of(teller)[*chosen];
    if (const auto next = std::ranges::lower_bound(juiciest->toldTo, listener);
        next == juiciest->toldTo.end() || *next != listener)
        juiciest->toldTo.insert(next, listener);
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
