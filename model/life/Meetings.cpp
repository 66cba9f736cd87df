#include "life/Meetings.h"

#include "life/Errands.h"
#include "life/Gossip.h"
#include "society/Acts.h"
#include "society/Witnessing.h"

namespace hearsay {
namespace {

/// In a meeting that a story has brought about, which no caller breaks up.
bool isEngaged(const LifeContext& life, PersonId person)
{
    return life.now < life.agendaOf(person).talksAgainAt;
}

bool avoids(const LifeContext& life, PersonId person, PersonId other)
{
    return std::ranges::any_of(life.agendaOf(person).tasks, [&](const Task& task) {
        return task.errand.kind == Verb::Avoid && task.errand.whom == other;
    });
}

/// Each leaves whomever they were with.
void bringTogether(const LifeContext& life, PersonId first, PersonId second, Tick until, MomentId cause)
{
    for (const auto& [person, other] : {std::pair(first, second), std::pair(second, first)}) {
        std::optional<Talk>& talk = life.agendaOf(person).talk;
        if (std::optional<Talk>* theirs = talk ? &life.agendaOf(talk->with).talk : nullptr;
            theirs != nullptr && *theirs && (*theirs)->with == person && talk->with != other)
            theirs->reset();
        talk = {other, {}, until};
    }
    enact(life.society, life.perception,
          {.type = words::meet, .actor = first, .target = second, .tags = {words::mutual}}, Discretion::Openly, cause);
}

/// An errand to somebody is a meeting, if the two are tied. There is nowhere else to go.
bool advanceAlongTies(const LifeContext& life, Task& task)
{
    const Errand errand = task.errand;
    if (errand.kind == Verb::Avoid)
        return false;
    const bool isFetch = errand.kind == Verb::Fetch;
    const PersonId other = isFetch ? life.society.things()[errand.whom].holder : errand.whom;
    const Bond* bond = life.society.relationships().bond(errand.who, other);
    if (bond == nullptr || bond->ties.empty() || !life.society.cast().isOnStage(other)
        || (isFetch && !life.society.things()[errand.whom].showsTo(errand.who)))
        return true;
    if (isEngaged(life, errand.who) || isEngaged(life, other))
        return false;
    if (errand.kind == Verb::MeetInPrivate)
        std::erase_if(life.agendaOf(other).tasks, [&](const Task& each) {
            return each.errand.kind == errand.kind && each.errand.whom == errand.who;
        });
    Random random = life.luckOf(life.roster[errand.who], "talk");
    const Tick until = life.now + ticksWithin(life.society.tuning().talk.seconds, random);
    life.agendaOf(errand.who).talksAgainAt = life.agendaOf(other).talksAgainAt = until;
    bringTogether(life, errand.who, other, until, errand.cause);
    if (isFetch)
        perform(life.society, life.perception, {words::take, errand.who, errand.whom}, errand.discretion, errand.cause);
    return true;
}

} // namespace

void payCall(const LifeContext& life, const Calls::Call& call, Meeting meeting)
{
    Society& society = life.society;
    const auto& [caller, callee, luck] = call;
    if (caller == society.player() || !society.cast().isOnStage(callee)
        || (life.hasEngagements
            && (isEngaged(life, caller) || isEngaged(life, callee) || avoids(life, caller, callee)
                || avoids(life, callee, caller))))
        return;
    if (Random random = luck.with("length"); meeting == Meeting::Occasion)
        bringTogether(life, caller, callee, life.now + ticksWithin(society.tuning().talk.seconds, random), {});
    else if (meeting == Meeting::Deed)
        society.recordDeed({.type = words::meet, .actor = caller, .target = callee, .tags = {words::mutual}},
                           society.now());
    if (life.allowsGossip)
        gossip(society, life.perception, caller, callee, luck);
}

bool attendToMeetings(const LifeContext& life, PersonId person)
{
    Agenda& agenda = life.agendaOf(person);
    if (agenda.talk && life.now >= agenda.talk->until)
        agenda.talk.reset();
    if (!agenda.tasks.empty())
        pursueTask(life, person, advanceAlongTies);
    return agenda.talk || !agenda.tasks.empty() || isEngaged(life, person);
}

} // namespace hearsay
