#include "simulation/Meetings.h"

#include "society/Gossip.h"
#include "society/Witnessing.h"

namespace hearsay {
namespace {

bool isFreeToTalk(const Scene& scene, PersonId person)
{
    const Agenda& agenda = scene.agendaOf(person);
    const bool isOnErrand = !agenda.tasks.empty() && agenda.tasks.front().isUrgent;
    return !agenda.talk && scene.now >= agenda.talksAgainAt && !isOnErrand
           && (!scene.crowd.lureFor(scene.roster[person]) || scene.crowd.isAtRest(scene.roster[person]));
}

/// The chance, each time they are close, that two people stop. Strangers talk only when both are lingering.
float eagernessToTalk(const Scene& scene, PersonId person, PersonId other)
{
    if (scene.society.relationships().bond(person, other) != nullptr)
        return 0.3F;
    return scene.crowd.isAtRest(scene.roster[person]) && scene.crowd.isAtRest(scene.roster[other]) ? 0.06F : 0;
}

} // namespace

void beginTalk(const Scene& scene, PersonId first, PersonId second, bool isUrgent, MomentId cause)
{
    Random random = scene.luckOf(scene.roster[first], "talk");
    const Tick until = scene.now + ticksIn(random.between(4.5F, 7));
    for (const auto& [person, other] : {std::pair(first, second), std::pair(second, first)}) {
        Agenda& agenda = scene.agendaOf(person);
        agenda.talk = {other, until};
        agenda.talksAgainAt = until + ticksIn(random.between(6, 20));
        scene.crowd.send(scene.roster[person], Trip{scene.view.at(person), talkingRange, Gait::Walk, isUrgent});
        scene.crowd.startTalk(scene.roster[person], scene.roster[other], scene.now, until);
    }
    if (!isUrgent && scene.allowsGossip)
        scene.agendaOf(first).talk->gossipAt = scene.now + ticksPerSecond;
    enact(scene.society, scene.view, {.type = words::meet, .actor = first, .target = second, .tags = {words::mutual}},
          Discretion::Openly, cause);
}

void continueTalk(const Scene& scene, PersonId person)
{
    std::optional<Talk>& talk = scene.agendaOf(person).talk;
    const std::optional<Talk>& theirs = scene.agendaOf(talk->with).talk;
    const bool hasWalkedOff = scene.crowd.beings().doing[scene.roster[person].index()].action != Action::Talk;
    if (scene.now >= talk->until || hasWalkedOff || !theirs || theirs->with != person) {
        talk.reset();
        scene.crowd.send(scene.roster[person], std::nullopt);
    } else if (talk->gossipAt && scene.now >= *talk->gossipAt) {
        talk->gossipAt.reset();
        const Random random = scene.luckOf(scene.roster[person], "gossip");
        if (!gossip(scene.society, scene.view, person, talk->with, random))
            gossip(scene.society, scene.view, talk->with, person, random.with(1));
    }
}

void greetNeighbours(const Scene& scene, PersonId person)
{
    if (!isFreeToTalk(scene, person))
        return;
    std::vector<PersonId> close;
    scene.view.gatherAt(scene.view.at(person), std::min(talkingRange, scene.view.rangeOf(Sense::Hearing)), close);
    std::ranges::sort(close);
    Random random = scene.luckOf(scene.roster[person], "greeting");
    for (const PersonId other : close) {
        if (other != person && isFreeToTalk(scene, other) && random.chance(eagernessToTalk(scene, person, other))) {
            beginTalk(scene, person, other, false, {});
            return;
        }
    }
}

} // namespace hearsay
