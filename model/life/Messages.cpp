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

/// The stage as it is, but for who notices the deed.
class GivenWitnesses final : public Whereabouts {
public:
    GivenWitnesses(const LifeContext& life, const Message& message) : m_life(life), m_given(message.witnesses) {}

    [[nodiscard]] std::optional<Vec2> positionOf(SubjectId subject) const override
    {
        return m_life.perception.positionOf(subject);
    }
    [[nodiscard]] bool reaches(SubjectId a, SubjectId b, Sense sense) const override
    {
        return m_life.perception.reaches(a, b, sense);
    }
    [[nodiscard]] const Place* placeNear(SubjectId subject) const override
    {
        return m_life.perception.placeNear(subject);
    }
    [[nodiscard]] const Place* placeCalled(std::string_view id) const override
    {
        return m_life.perception.placeCalled(id);
    }

    void gatherNear(SubjectId subject, Sense sense, Sorts wanted, std::vector<SubjectId>& found) const override
    {
        m_life.perception.gatherNear(subject, sense, wanted, found);
    }

    void gatherAround(SubjectId subject, Sense sense, std::vector<PersonId>& found) const override
    {
        if (!m_given) {
            m_life.perception.gatherAround(subject, sense, found);
            return;
        }
        const Cast& cast = m_life.society.cast();
        for (const std::string& id : std::set(m_given->begin(), m_given->end())) {
            if (const PersonId person = cast.find(id); person && person != subject && cast.isOnStage(person))
                found.push_back(person);
        }
    }

private:
    const LifeContext& m_life;
    const std::optional<std::vector<std::string>>& m_given;
};

void enactMessage(const LifeContext& life, const Message& message, const Claim& deed)
{
    Event event = Event::of(deed);
    event.size = message.size;
    life.society.meaningToChange(deed.kind).isMisdeed |=
        message.verb == Verb::Do && message.discretion == Discretion::Slyly;
    for (const std::string& tag : message.tags)
        event.tags.push_back(life.society.intern(tag));
    if (message.claim)
        event.about = claimIn(life.society, *message.claim);
    if (canHappen(life.society, event) && (!event.about || event.about->subjectCount() == message.claim->about.size()))
        enact(life.society, GivenWitnesses(life, message), std::move(event), message.discretion, {});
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

void giveUp(const LifeContext& life, PersonId person)
{
    if (!person || !life.society.cast().isOnStage(person))
        return;
    Agenda& agenda = life.agendaOf(person);
    if (agenda.talk)
        agenda.talk.reset();
    else if (!agenda.tasks.empty())
        agenda.tasks.erase(agenda.tasks.begin());
    agenda.movesOnAt = 0;
    life.send(life.roster[person], std::nullopt);
}

} // namespace

void deliver(const LifeContext& life, const Message& message)
{
    Society& society = life.society;
    if (message.verb == Verb::Play) {
        takeOver(life, message.about.empty() ? PersonId() : society.cast().find(message.about.front()));
        return;
    }
    if (message.verb == Verb::GiveUp) {
        giveUp(life, society.cast().find(message.about.front()));
        return;
    }
    const Act& act = actOf(message.verb);
    const Cast& cast = society.cast();
    if (act.way == Act::Way::Errand) {
        const Sorts allowed = act.parties.back().allowed;
        const PersonId who = cast.find(message.about.front());
        const SubjectId object = cast.find(message.about.back(), allowed);
        if (who && object && allowed == sorts::place)
            assignErrand(life, {.kind = act.verb, .who = who, .place = message.about.back()});
        else if (who && object)
            assignErrand(life, {.kind = act.verb, .who = who, .whom = object, .discretion = message.discretion});
        return;
    }
    const Claim deed = claimIn(society, {act.event ? society.lexicon().text(act.event) : message.type, message.about});
    if (deed.subjectCount() != message.about.size() || !isPerson(deed.a))
        return;
    if (act.way == Act::Way::Deed)
        enactMessage(life, message, deed);
    else
        perform(society, GivenWitnesses(life, message), deed, message.discretion, {});
    if (deed.a == society.player() && (act.way == Act::Way::Deed || act.verb == Verb::Ask) && isPerson(deed.b))
        holdAttention(life, deed.b, deed.a);
}

} // namespace hearsay
