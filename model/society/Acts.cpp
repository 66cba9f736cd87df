#include "society/Acts.h"

#include "society/ActTable.h"
#include "society/Learning.h"
#include "society/Witnessing.h"

#include <algorithm>

namespace hearsay {
namespace {

/// Unset if it moves none.
std::optional<ThingId> thingOf(const Claim& act)
{
    const std::optional<std::size_t> position = actBehind(act.kind)->positionOf(Sort::Thing);
    return position ? std::optional(act.subjects()[*position]) : std::nullopt;
}

bool canPerform(const Society& society, const Claim& act)
{
    const Cast& cast = society.cast();
    if (act.kind == words::arrive)
        return cast.isAdmitted(act.a) && cast.fateOf(act.a) == Fate::Absent;
    if (!cast.isOnStage(act.a)
        || ((act.kind == words::give || act.kind == words::ask) && (!cast.isOnStage(act.b) || act.a == act.b)))
        return false;
    if (!thingOf(act))
        return true;
    if (sortOf(*thingOf(act)) != Sort::Thing || !cast.isAdmitted(*thingOf(act)))
        return false;
    const PersonId holder = society.things()[*thingOf(act)].holder;
    if (act.kind == words::take)
        return holder != act.a && (!holder || cast.isPresent(holder));
    return holder == act.a || (act.kind == words::hide && !holder);
}

void moveThing(Society& society, const Whereabouts& whereabouts, const Claim& act)
{
    ThingState state = society.things()[*thingOf(act)];
    if (state.holder == act.a)
        state.at = whereabouts.positionOf(act.a).value_or(state.at);
    state.holder = act.kind == words::take ? act.a : act.kind == words::give ? act.b : PersonId();
    state.isHidden = act.kind == words::hide;
    state.hiddenBy = state.isHidden ? act.a : PersonId();
    society.setThing(*thingOf(act), state);
}

/// Whoever saw a thing change hands knows who has it now. That is worth a belief of its own only if a rule asks.
void noteNewHolder(Society& society, const Event& event, ThingId thing)
{
    if (!society.lexicon()[words::has].isAskedAbout)
        return;
    const PersonId holder = society.things()[thing].holder;
    std::vector<PersonId> noticers = event.witnesses;
    noticers.push_back(event.actor);
    for (const PersonId person : noticers) {
        for (Stance old; (old = society.stance(person, {words::has, {}, thing})).moment && old.claim.a != holder;)
            forget(society, person, old.claim);
        const How how = person == event.actor ? How::Own : How::Seen;
        if (holder)
            learn(society, person,
                  {{words::has, holder, thing}, how, society.tuning().evidence.seen, true, {}, &event, event.moment});
    }
}

/// The event that last put a thing or a body where it is.
MomentId latestOf(const Society& society, const Claim& question)
{
    const std::optional<Deed> deed = society.deeds().find(question);
    return deed ? deed->latest : MomentId();
}

} // namespace

EventPtr perform(Society& society, const Whereabouts& whereabouts, const Claim& act, Discretion discretion,
                 MomentId cause)
{
    if (!canPerform(society, act))
        return nullptr;
    Event wanted = Event::of(act);
    const bool movesThing = thingOf(act).has_value();
    if (movesThing) {
        // Taking slyly is taking under its holder's nose.
        wanted.unaware =
            act.kind == words::take && discretion == Discretion::Slyly ? society.things()[act.b].holder : PersonId();
        moveThing(society, whereabouts, act);
    } else if (act.kind == words::arrive) {
        society.setFate(act.a, Fate::Living);
    }
    EventPtr event = enact(society, whereabouts, std::move(wanted), discretion, cause);
    if (movesThing)
        noteNewHolder(society, *event, *thingOf(act));
    else if (act.kind == words::die || act.kind == words::depart)
        society.setFate(act.a, act.kind == words::die ? Fate::Dead : Fate::Absent);
    else if (act.kind == words::ask)
        society.ask({act.a, act.b, act.c, society.now(), event->moment});
    return event;
}

void turnUp(Society& society, const Whereabouts& whereabouts, PersonId finder, ThingId thing, MomentId cause)
{
    ThingState state = society.things()[thing];
    state.isHidden = false;
    state.hiddenBy = {};
    society.setThing(thing, state);
    const MomentId hiding = latestOf(society, {words::hide, {}, thing});
    enact(society, whereabouts, Event::of({words::find, finder, thing}), Discretion::Openly, hiding ? hiding : cause);
}

void findBody(Society& society, const Whereabouts& whereabouts, PersonId body)
{
    std::vector<PersonId> onlookers;
    whereabouts.gatherAround(body, Sense::Sight, onlookers);
    std::ranges::sort(onlookers);
    const MomentId death = latestOf(society, {words::die, body});
    for (const PersonId person : onlookers) {
        if (society.deeds().find({words::find, person, body})
            || (death && society.chronicle()[death].event->isNoticedBy(person)))
            continue;
        // Only the first to find it is worth talking of.
        const bool isFirst = !society.deeds().find({words::find, {}, body});
        const EventPtr event = enact(society, whereabouts, Event::of({words::find, person, body}),
                                     isFirst ? Discretion::Openly : Discretion::Secretly, death);
        const Place* place = placeAround(society, whereabouts, body);
        learn(society, person,
              {{words::die, body},
               How::Seen,
               society.tuning().evidence.seen,
               true,
               {},
               event.get(),
               event->moment,
               {place != nullptr ? society.cast().find(place->id, sorts::place) : SubjectId()}});
    }
}

} // namespace hearsay
