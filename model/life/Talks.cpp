#include "life/Talks.h"

#include "life/Gossip.h"
#include "society/Witnessing.h"

namespace hearsay {
namespace {

bool isFreeToTalk(const LifeContext& life, PersonId person)
{
    const Agenda& agenda = life.agendaOf(person);
    const bool isOnErrand = !agenda.tasks.empty() && agenda.tasks.front().isUrgent;
    if (person == life.society.player() || life.society.cast().isAsleep(person)
        || ((agenda.due || agenda.isBedtime) && !life.mover.isAtRest(life.roster[person])))
        return false;
    return !agenda.talk && life.now >= agenda.talksAgainAt && !isOnErrand
           && (!life.lureFor(life.roster[person]) || life.mover.isAtRest(life.roster[person]));
}

/// The chance, each time they are close, that two people stop. Strangers talk only when both are lingering.
float eagernessToTalk(const LifeContext& life, PersonId person, PersonId other)
{
    if (life.society.relationships().isAcquainted(person, other))
        return life.society.tuning().talk.chanceIfAcquainted;
    return life.mover.isAtRest(life.roster[person]) && life.mover.isAtRest(life.roster[other])
               ? life.society.tuning().talk.chanceIfLingering
               : 0;
}

/// In a skip, one look round stands for two.
float chanceOfTalk(const LifeContext& life, PersonId person, PersonId other)
{
    const float chance = eagernessToTalk(life, person, other);
    return life.isSkipping ? 1 - square(1 - chance) : chance;
}

} // namespace

void beginTalk(const LifeContext& life, PersonId first, PersonId second, bool isUrgent, MomentId cause)
{
    const Tuning::Talk& tuning = life.society.tuning().talk;
    Random random = life.luckOf(life.roster[first], "talk");
    const Tick until = life.now + ticksWithin(tuning.seconds, random);
    for (const auto& [person, other] : {std::pair(first, second), std::pair(second, first)}) {
        Agenda& agenda = life.agendaOf(person);
        agenda.talk = {other, life.at(person), until};
        agenda.talksAgainAt = until + ticksWithin(tuning.pauseAfter, random);
        if (agenda.posture == Posture::Asleep)
            life.setPosture(life.roster[person], Posture::Free);
        if (person != life.society.player())
            life.send(life.roster[person], Trip{life.at(person), tuning.range, Gait::Walk, isUrgent});
        life.mover.showTalk(life.roster[person], life.roster[other], life.now, until);
    }
    if (!isUrgent && life.allowsGossip)
        life.agendaOf(first).talk->gossipAt = life.now + ticksIn(tuning.gossipAfter);
    enact(life.society, life.perception,
          {.type = words::meet, .actor = first, .target = second, .tags = {words::mutual}}, Discretion::Openly, cause);
}

void continueTalk(const LifeContext& life, PersonId person)
{
    std::optional<Talk>& talk = life.agendaOf(person).talk;
    const std::optional<Talk>& theirs = life.agendaOf(talk->with).talk;
    const bool hasWalkedOff = !isWithin(life.at(person), talk->spot, life.society.tuning().talk.range);
    const bool isLeftAlone = talk->with == life.society.player()
                                 ? !life.perception.reaches(person, talk->with, Sense::Sight)
                                 : !theirs || theirs->with != person;
    if (life.now >= talk->until || hasWalkedOff || isLeftAlone) {
        talk.reset();
        life.send(life.roster[person], std::nullopt);
    } else if (talk->gossipAt && life.now >= *talk->gossipAt) {
        talk->gossipAt.reset();
        const Random random = life.luckOf(life.roster[person], "gossip");
        if (!gossip(life.society, life.perception, person, talk->with, random))
            gossip(life.society, life.perception, talk->with, person, random.with(1));
    }
}

void greetNeighbours(const LifeContext& life, PersonId person)
{
    if (!isFreeToTalk(life, person))
        return;
    std::vector<PersonId> close;
    life.perception.gatherAt(
        life.at(person), std::min(life.society.tuning().talk.range, life.perception.rangeOf(Sense::Hearing)), close);
    std::ranges::sort(close);
    Random random = life.luckOf(life.roster[person], "greeting");
    for (const PersonId other : close) {
        if (other != person && isFreeToTalk(life, other) && random.chance(chanceOfTalk(life, person, other))) {
            beginTalk(life, person, other, false, {});
            return;
        }
    }
}

void holdAttention(const LifeContext& life, PersonId person, PersonId player)
{
    Agenda& agenda = life.agendaOf(person);
    if (life.society.isOnTies() || !life.society.cast().isOnStage(person)
        || !life.perception.reaches(person, player, Sense::Sight)
        || (!agenda.tasks.empty() && agenda.tasks.front().isUrgent))
        return;
    const Tick until = life.now + ticksIn(life.society.tuning().talk.withPlayer);
    agenda.talk = {player, life.at(person), until};
    life.send(life.roster[person], Trip{life.at(person), life.society.tuning().talk.range});
    life.mover.showTalk(life.roster[person], life.roster[player], life.now, until);
}

} // namespace hearsay
