#include "society/Witnessing.h"

#include "society/Learning.h"

#include <boost/container/small_vector.hpp>

namespace hearsay {
namespace {

bool isSpoken(Word type)
{
    return type == words::tell || type == words::ask;
}

/// Small talk would crowd every mind, so it is remembered only if a rule asks.
bool isMemorable(const Society& society, Word type)
{
    return (type != words::meet && !isSpoken(type)) || society.lexicon()[type].isAskedAbout;
}

bool heeds(const Society& society, PersonId listener, const Event& event)
{
    const float chance = society.tuning().evidence.heeded;
    if (chance == 1)
        return true;
    Random luck = society.cast()[listener].luck.with("heeding").with(society.cast()[event.actor].luck);
    return luck.with(std::bit_cast<std::uint64_t>(event.t)).chance(chance);
}

void hear(Society& society, PersonId listener, const Event& event)
{
    if (society.isAgainstArrow(event.actor, listener) || !heeds(society, listener, event))
        return;
    const bool isOverheard = event.type == words::tell && listener != event.target;
    const Bond* bond = society.relationships().bond(listener, event.actor);
    const Tuning::Evidence& weights = society.tuning().evidence;
    const float liking = bond != nullptr ? bond->strength / 100 : 0;
    float weight = mix(weights.fromStranger, liking > 0 ? weights.fromFriend : weights.fromEnemy, std::abs(liking));
    if (isOverheard && (bond == nullptr || bond->ties.empty()))
        weight *= weights.overheardShare;
    Lesson lesson{*event.about, isOverheard ? How::Overheard : How::Heard,
                  weight,       isFounded(event.verdict),
                  event.actor,  &event,
                  event.moment, event.told};
    lesson.occurrence = event.toldOf;
    learn(society, listener, lesson);
}

/// Small talk is no news for happening again.
Occurrence occurrenceOf(const Event& event, const Society& society)
{
    if (event.type == words::meet || isSpoken(event.type))
        return {};
    return {static_cast<std::uint32_t>(society.deeds().count(event.deed())), event.size};
}

/// Those who were there know that the others know.
void noteWhoKnows(Society& society, const Event& event, std::span<const PersonId> noticers, bool remembers)
{
    const bool isThrong = event.witnesses.size() > society.tuning().memory.fellowWitnesses;
    const std::size_t principals = noticers.size() - event.witnesses.size();
    for (std::size_t i = 0; i < noticers.size(); ++i) {
        for (const PersonId other : noticers.first(isThrong && i >= principals ? principals : noticers.size())) {
            if (remembers)
                noteInsight(society, noticers[i], {other, event.deed(), event.moment});
            // Whoever knows better than to believe a tale about themselves is not thought to believe it.
            if (event.about && (other == event.actor || !society.isOwnAffair(*event.about, other)))
                noteInsight(society, noticers[i], {other, *event.about, event.moment});
        }
        if (event.about && event.source)
            noteInsight(society, noticers[i], {event.source, *event.about, event.moment});
    }
}

bool isMisdeed(const Society& society, const Event& event)
{
    // A sharp word in the open is harm too, but nobody would talk of it.
    const Meaning& meaning = society.lexicon()[event.type];
    return meaning.isMisdeed
           || (event.hasTag(words::harm) && !event.hasTag(words::mutual)
               && (!event.targetNotices || meaning.interest >= Meaning().interest));
}

} // namespace

const Place* placeAround(const Society& society, const Whereabouts& whereabouts, SubjectId subject)
{
    constexpr float doorway = 0.3F;
    const Place* place = whereabouts.placeNear(subject);
    return place != nullptr
                   && place->gapTo(*whereabouts.positionOf(subject))
                          <= (place->isRoom() ? doorway : society.tuning().outskirts)
               ? place
               : nullptr;
}

Word placeOf(Society& society, const Whereabouts& whereabouts, PersonId person)
{
    const Place* place = placeAround(society, whereabouts, person);
    return place != nullptr ? society.intern(place->id) : Word();
}

bool canHappen(const Society& society, const Event& event)
{
    const bool isRomantic =
        std::ranges::any_of(event.tags, [&](Word tag) { return society.lexicon().text(tag) == "romantic"; });
    return society.cast().isOnStage(event.actor)
           && (event.type != words::tell || !event.target
               || (society.cast().isOnStage(event.target) && !society.isAgainstArrow(event.actor, event.target)))
           && (isRomantic ? society.allowsRomance(event.deed()) : society.allows(event.deed()))
           && (!event.about || society.allows(*event.about));
}

EventPtr enact(Society& society, const Whereabouts& whereabouts, Event event, Discretion discretion, MomentId cause)
{
    event.id = society.nextEventId();
    event.t = society.now();
    event.at = whereabouts.positionOf(event.actor);
    event.place = placeOf(society, whereabouts, event.type == words::find && event.target ? event.target : event.actor);
    event.targetNotices = discretion == Discretion::Openly && society.cast().fateOf(event.target) == Fate::Living;
    // Along ties, to speak to somebody is to be with them alone.
    if (discretion != Discretion::Secretly && !(society.isOnTies() && isSpoken(event.type) && event.target)) {
        whereabouts.gatherAround(event.actor, isSpoken(event.type) ? Sense::Hearing : Sense::Sight, event.witnesses);
        std::erase(event.witnesses, event.target);
        std::erase(event.witnesses, event.unaware);
        std::ranges::sort(event.witnesses);
        event.witnesses.shrink_to_fit();
    }
    MomentId grounds;
    if (event.about) {
        const Stance stance = society.stance(event.actor, *event.about);
        event.verdict = verdictOn(society.isTrue(*event.about), stance.isHeld() && isFounded(stance.verdict));
        if (stance.isHeld())
            grounds = stance.moment;
        else if (!event.hasTag(words::lie))
            event.tags.push_back(words::lie);
        if (stance.isHeld())
            event.toldOf = occurrenceKnownTo(society, event.actor, stance.claim);
        if (!event.told.when && stance.isHeld())
            event.told = stance.circumstances;
        else if (!event.told.when && !event.about->negated
                 && event.about->a == event.actor) // A lie keeps the hour of the truth.
            event.told.when = society.stance(event.actor, {event.about->kind, event.actor}).circumstances.when;
    }
    if (event.hasTag(words::answer))
        society.noteAnswered(event.target, event.actor);
    const bool isLogged = society.logsTalk() || cause || (event.type != words::meet && !event.hasTag(words::gossip));
    event.moment = isLogged ? society.chronicle().next() : MomentId();
    auto happened = std::make_shared<const Event>(std::move(event));
    if (isLogged)
        society.record(
            {.kind = Moment::Kind::Happened, .t = society.now(), .event = happened, .causes = {cause, grounds}},
            happened->type != words::meet);
    society.announce(happened);
    takeIn(society, *happened);
    return happened;
}

void takeIn(Society& society, const Event& event)
{
    if (isMemorable(society, event.type) || society.lexicon()[event.type].isMeasured)
        society.recordDeed(event, event.hasTag(words::backstory) ? -eternity : event.t);
    notice(society, event);
}

void notice(Society& society, const Event& event)
{
    const bool remembers = isMemorable(society, event.type);
    boost::container::small_vector<PersonId, 8> noticers{event.actor};
    if (isPerson(event.target) && event.targetNotices)
        noticers.push_back(event.target);
    noticers.insert(noticers.end(), event.witnesses.begin(), event.witnesses.end());
    Circumstances circumstances;
    if (remembers && !event.hasTag(words::backstory))
        circumstances = {event.place ? society.cast().find(society.lexicon().text(event.place), sorts::place)
                                     : SubjectId(),
                         static_cast<float>(event.t)};
    const Occurrence occurrence = remembers ? occurrenceOf(event, society) : Occurrence();
    for (const PersonId person : noticers) {
        const How how = person == event.actor || person == event.target ? How::Own : How::Seen;
        if (remembers)
            learn(society, person,
                  {event.deed(),
                   how,
                   society.tuning().evidence.seen,
                   true,
                   {},
                   &event,
                   event.moment,
                   circumstances,
                   person == event.actor && isMisdeed(society, event),
                   false,
                   occurrence});
        if (event.about && person != event.actor)
            hear(society, person, event);
    }
    if (society.lexicon().tracksKnowing)
        noteWhoKnows(society, event, {noticers.data(), noticers.size()}, remembers);
}

} // namespace hearsay
