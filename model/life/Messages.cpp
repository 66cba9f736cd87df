#include "life/Messages.h"

#include "core/Text.h"
#include "life/Errands.h"
#include "life/Talks.h"
#include "society/Acts.h"
#include "society/Populating.h"
#include "society/Witnessing.h"

#include <algorithm>

namespace hearsay {
namespace {

using Verb = Message::Verb;

void enactMessage(const LifeContext& life, const Message& message, const Claim& deed)
{
    Event event = Event::of(deed);
    life.society.lexicon[deed.kind].isMisdeed |= message.verb == Verb::Do && message.discretion == Discretion::Slyly;
    for (const std::string& tag : message.tags)
        event.tags.push_back(life.society.lexicon.intern(tag));
    if (message.claim)
        event.about = claimIn(life.society, *message.claim);
    if (canHappen(life.society, event) && (!event.about || event.about->subjectCount() == message.claim->about.size()))
        enact(life.society, life.perception, std::move(event), message.discretion, {});
}

void takeOver(const LifeContext& life, PersonId person)
{
    life.society.setPlayer(person);
    if (person && life.society.cast().isOnStage(person)) {
        life.agendaOf(person).tasks.clear();
        life.setPosture(life.roster[person], Posture::Free);
        life.send(life.roster[person], std::nullopt);
    }
}

} // namespace

void deliver(const LifeContext& life, const Message& message)
{
    Society& society = life.society;
    if (message.verb == Verb::Play) {
        takeOver(life, message.about.empty() ? PersonId() : society.cast().find(message.about.front()));
        return;
    }
    const bool isErrand = message.verb >= Verb::Fetch;
    const Claim act = claimIn(society, {message.verb == Verb::Do ? message.type
                                        : isErrand               ? "owns"
                                                                 : nameOf(message.verb, verbNames),
                                        message.about});
    if (act.subjectCount() != message.about.size() || !isPerson(act.a))
        return;
    if (message.verb <= Verb::Tell)
        enactMessage(life, message, act);
    else if (message.verb == Verb::Search)
        assignErrand(life, {.kind = Errand::Kind::Search, .who = act.a, .place = message.about.back()});
    else if (message.verb == Verb::Seek && isPerson(act.b))
        assignErrand(life, {Errand::Kind::Seek, act.a, act.b});
    else if (!isErrand)
        perform(society, life.perception, act, message.discretion, {});
    else if (sortOf(act.b) == Sort::Thing)
        assignErrand(life,
                     {.kind = Errand::Kind::Fetch, .who = act.a, .whom = act.b, .discretion = message.discretion});
    if (act.a == society.player && message.verb <= Verb::Ask && isPerson(act.b))
        holdAttention(life, act.b, act.a);
}

} // namespace hearsay
