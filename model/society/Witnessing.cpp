#include "society/Witnessing.h"

#include "society/Learning.h"

namespace hearsay {
namespace {

/// Small talk would crowd every mind, so it is remembered only if a rule asks.
bool isMemorable(const Society& society, Word type)
{
    return (type != words::meet && type != words::tell) || society.lexicon[type].isAskedAbout;
}

void hear(Society& society, PersonId listener, const Event& event)
{
    const bool isOverheard = event.type == words::tell && listener != event.target;
    const Bond* bond = society.relationships().bond(listener, event.actor);
    const Tuning::Evidence& weights = society.tuning.evidence;
    const float liking = bond != nullptr ? bond->strength / 100 : 0;
    float weight = mix(weights.fromStranger, liking > 0 ? weights.fromFriend : weights.fromEnemy, std::abs(liking));
    if (isOverheard && (bond == nullptr || bond->ties.empty()))
        weight *= weights.overheardShare;
    learn(society, listener,
          {*event.about, isOverheard ? How::Overheard : How::Heard, weight, isFounded(event.verdict), event.actor,
           &event, event.moment});
}

} // namespace

Word placeOf(Society& society, const Whereabouts& whereabouts, PersonId person)
{
    const Place* place = whereabouts.placeNear(person);
    const bool isThere =
        place != nullptr
        && isWithin(*whereabouts.positionOf(person), place->at, place->radius + society.tuning.outskirts);
    return isThere ? society.lexicon.intern(place->id) : Word();
}

EventPtr enact(Society& society, const Whereabouts& whereabouts, Event event, Discretion discretion, MomentId cause)
{
    event.id = society.nextEventId();
    event.t = society.now;
    event.at = whereabouts.positionOf(event.actor);
    event.place = placeOf(society, whereabouts, event.actor);
    event.targetNotices = discretion == Discretion::Openly;
    if (discretion != Discretion::Secretly) {
        whereabouts.gatherAround(event.actor, event.type == words::tell ? Sense::Hearing : Sense::Sight,
                                 event.witnesses);
        std::erase(event.witnesses, event.target);
        std::ranges::sort(event.witnesses);
        event.witnesses.shrink_to_fit();
    }
    std::vector<MomentId> causes{cause};
    if (event.about) {
        const Stance stance = society.stance(event.actor, *event.about);
        event.verdict = verdictOn(society.isTrue(*event.about), stance.isHeld() && isFounded(stance.verdict));
        if (stance.isHeld())
            causes.push_back(stance.moment);
        else if (!event.hasTag(words::lie))
            event.tags.push_back(words::lie);
    }
    event.moment = society.chronicle.next();
    auto happened = std::make_shared<const Event>(std::move(event));
    society.chronicle.record(
        {.kind = Moment::Kind::Happened, .t = society.now, .event = happened, .causes = std::move(causes)},
        happened->type != words::meet);
    society.news.events.push_back(happened);
    takeIn(society, *happened);
    return happened;
}

void takeIn(Society& society, const Event& event)
{
    const bool remembers = isMemorable(society, event.type);
    if (remembers)
        society.recordDeed(event);
    const auto notice = [&](PersonId person, How how) {
        if (remembers)
            learn(society, person,
                  {{event.type, event.actor, event.target},
                   how,
                   society.tuning.evidence.seen,
                   true,
                   {},
                   &event,
                   event.moment});
        if (event.about && person != event.actor)
            hear(society, person, event);
    };
    notice(event.actor, How::Own);
    if (event.target && event.targetNotices)
        notice(event.target, How::Own);
    for (const PersonId witness : event.witnesses)
        notice(witness, How::Seen);
}

} // namespace hearsay
