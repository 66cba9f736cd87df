#include "editions/Knowing.h"

#include "life/Reticence.h"
#include "story/explaining/Rumours.h"

namespace hearsay {
namespace {

constexpr std::size_t leastCrowd = 3;

/// Two in a corner are not in the open, and one who happens on them has a secret to tell. So it takes a crowd, which
/// may be smaller in a small cast unless the deed is shameful.
bool isDoneOpenly(const Event& event, const Society& society)
{
    const Claim deed = event.deed();
    if (event.type == words::tell || event.type == words::ask || event.hasTag(words::backstory)
        || !(event.targetNotices || event.type == words::find))
        return false;
    const bool isShameful = event.about || event.type == words::hide || isDamaging(deed, society.lexicon());
    return event.witnesses.size()
           >= (isShameful ? leastCrowd : std::clamp<std::size_t>(society.cast().size() / 3, 1, leastCrowd));
}

Observation asSeen(const Event& event)
{
    Event seen = Event::of(event.deed());
    std::tie(seen.t, seen.about, seen.told, seen.toldUntil, seen.source, seen.place) =
        std::tie(event.t, event.about, event.told, event.toldUntil, event.source, event.place);
    std::ranges::copy_if(event.tags, std::back_inserter(seen.tags),
                         [](Word tag) { return tag == words::answer || tag == words::refusal; });
    return {std::move(seen)};
}

Observation asThought(const Moment& moment)
{
    return {
        {.t = moment.t, .type = moment.event->type, .actor = moment.who, .target = moment.from, .about = moment.claim},
        moment.how};
}

/// What they saw or were told is already among the events.
bool isOwnThought(const Moment& moment)
{
    return moment.event
           && (moment.kind == Moment::Kind::Doubted || moment.how == How::Inferred || moment.how == How::Imagined
               || (!moment.event->id && moment.kind == Moment::Kind::Evidence));
}

} // namespace

std::vector<KnownTie> trueTies(const Society& society)
{
    std::vector<KnownTie> ties;
    for (std::size_t i = 0; i < society.cast().size(); ++i) {
        const PersonId person(i);
        for (const auto& [other, bond] : society.relationships().bondsOf(person)) {
            for (const Tie& tie : bond->ties) {
                if (tie.isStated() && (society.lexicon()[tie.kind].isOneWay || person < other))
                    ties.push_back({{tie.kind, person, other}, tie.isSecret});
            }
        }
    }
    return ties;
}

std::vector<KnownTie> tiesKnownTo(PersonId viewer, const Society& society)
{
    std::vector<KnownTie> ties = trueTies(society);
    std::erase_if(ties, [](const KnownTie& each) { return each.isSecret; });
    for (const Belief& belief : viewer ? society.privateKnowledgeOf(viewer) : std::vector<Belief>()) {
        const Claim& claim = belief.claim;
        if (society.lexicon()[claim.kind].isRelationship && society.isHeld(belief) && !claim.negated
            && isPerson(claim.b))
            ties.push_back({claim, true});
    }
    std::ranges::stable_sort(ties, {}, [](const KnownTie& each) { return each.tie.a; });
    return ties;
}

std::string_view feelingOf(float strength)
{
    return strength >= 75    ? "devotion"
           : strength >= 35  ? "fondness"
           : strength <= -75 ? "hatred"
           : strength <= -25 ? "dislike"
                             : "";
}

std::vector<Observation> observationsOf(PersonId viewer, const Society& society)
{
    std::vector<Observation> observations;
    std::size_t next = society.chronicle().firstSinceSave();
    for (const Moment& moment : society.chronicle().moments(next)) {
        const MomentId id(next++);
        if (moment.kind != Moment::Kind::Happened) {
            if (viewer && moment.who == viewer && isOwnThought(moment))
                observations.emplace_back(asThought(moment)).moment = id;
        } else if (viewer ? moment.event->isNoticedBy(viewer) : isDoneOpenly(*moment.event, society)) {
            observations.emplace_back(asSeen(*moment.event)).moment = id;
        }
    }
    return observations;
}

std::vector<Belief> beliefsAsHeld(PersonId holder, const Society& society)
{
    std::vector<Belief> held;
    for (const Belief& belief : society.privateKnowledgeOf(holder)) {
        if (const std::optional<Evidence> piece = convincingEvidence(belief, society); piece && society.isHeld(belief))
            held.push_back({.claim = belief.claim,
                            .circumstances = belief.circumstances,
                            .confidence = belief.confidence,
                            .isFirstHand = belief.isFirstHand,
                            .isLasting = belief.isLasting,
                            .isStifled = belief.isStifled,
                            .evidence = {{piece->t, {}, piece->from, piece->how}}});
    }
    return held;
}

} // namespace hearsay
