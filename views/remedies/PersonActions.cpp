#include "remedies/PersonActions.h"

#include "core/Text.h"
#include "remedies/Courses.h"
#include "theme/Theme.h"
#include "whatif/Rehearsal.h"
#include "whatif/Tweaker.h"

namespace hearsay {
namespace {

/// Those whom they know come first.
PersonActions::Options optionsOf(const Simulation& run, const std::string& id)
{
    const Society& society = run.society();
    const Cast& cast = society.cast();
    const PersonId person = cast.find(id);
    PersonActions::Options options;
    if (!person || !cast.isOnStage(person) || run.host())
        return options;
    const Narrator narrator = Narrator(society, run.rules().claims).everyday();
    for (std::size_t i = 0; i < cast.size(); ++i) {
        if (const PersonId other(i); other != person && cast.isOnStage(other))
            options.people.push_back({.title = toQt(narrator.nameOf(other, "full")),
                                      .note = toQt(cast[other].role),
                                      .key = toQt(cast[other].id),
                                      .isMarked = society.relationships().isAcquainted(person, other),
                                      .faces = {toQt(cast[other].id)}});
    }
    std::ranges::stable_partition(options.people, &ListRow::isMarked);
    for (const Place& place : run.agendaOf(person).stays ? std::span<const Place>() : run.map().stage().places) {
        if (cast.find(place.id, sorts::place))
            options.places.push_back({.title = toQt(capitalised(place.shownName())), .key = toQt(place.id)});
    }
    std::vector<Belief> beliefs = society.privateKnowledgeOf(person);
    std::ranges::stable_sort(beliefs, {},
                             [&](const Belief& each) { return -society.lexicon()[each.claim.kind].interest; });
    for (const Belief& belief : beliefs) {
        const Meaning& meaning = society.lexicon()[belief.claim.kind];
        if (!society.isHeld(belief) || !society.allows(belief.claim)
            || (meaning.interest == 0 && !meaning.isRelationship)
            || std::ranges::count(options.claims, belief.claim) > 0)
            continue;
        options.sayings.push_back(
            {.title = toQt(capitalised(narrator.say(belief.claim))), .key = QString::number(options.claims.size())});
        options.claims.push_back(belief.claim);
    }
    return options;
}

} // namespace

void PersonActions::componentComplete()
{
    onRunChanged(*m_workspace, this, [this] { ++m_changes; });
    connect(m_workspace->playback(), &Playback::started, this, &PersonActions::answered);
}

void PersonActions::consider(const QString& id)
{
    if (!m_workspace->document()->scenario().indexOf(id.toStdString()))
        return;
    const auto question = [id = id.toStdString(), isBlind = m_workspace->play()->isBlind()](const RunHistory& history) {
        return isBlind ? Options() : optionsOf(history.run(), id);
    };
    m_workspace->playback()->ask(this, question, [this, id](const Options& options) {
        m_id = id.toStdString();
        m_options = options;
        emit changed();
        emit ready();
    });
}

QString PersonActions::question() const
{
    switch (m_question) {
    case Question::WhomToMeet: return tr("Whom should %1 meet?").arg(name());
    case Question::WhatToTell: return tr("What should %1 tell?").arg(name());
    case Question::WhomToTell: return tr("Whom should %1 tell?").arg(name());
    case Question::WhereToGo: return tr("Where should %1 go?").arg(name());
    }
    return {};
}

void PersonActions::ask(Question question)
{
    m_question = question;
    narrow({});
    emit asked();
}

void PersonActions::narrow(const QString& words)
{
    const std::vector<ListRow>& all = m_question == Question::WhatToTell  ? m_options.sayings
                                      : m_question == Question::WhereToGo ? m_options.places
                                                                          : m_options.people;
    std::vector<ListRow> rows;
    std::ranges::copy_if(all, std::back_inserter(rows), [wanted = words.trimmed()](const ListRow& row) {
        return row.title.contains(wanted, Qt::CaseInsensitive) || row.note.contains(wanted, Qt::CaseInsensitive);
    });
    m_answers.setRows({});
    m_answers.setRows(std::move(rows));
}

void PersonActions::answer(int row)
{
    if (row < 0 || row >= m_answers.count())
        return;
    const QString key = m_answers.rowAt(row).key;
    if (m_question == Question::WhatToTell) {
        m_saying = m_options.claims[key.toULongLong()];
        ask(Question::WhomToTell);
        return;
    }
    emit answered();
    nudge(key.toStdString());
}

/// It is played on a copy first, to learn when two who are to speak will have met.
void PersonActions::nudge(const std::string& object)
{
    const auto prepare = [id = m_id, object, question = m_question, saying = m_saying](const RunHistory& history) {
        const Cast& cast = history.run().society().cast();
        const Tweaker tweaker(history.run());
        auto rehearsal = std::make_shared<Rehearsal>(history);
        rehearsal->add(question == Question::WhereToGo    ? tweaker.go(cast.find(id), cast.find(object, sorts::place))
                       : question == Question::WhomToMeet ? tweaker.meet(cast.find(id), cast.find(object))
                                                          : tweaker.tell(cast.find(id), cast.find(object), saying));
        return rehearsal;
    };
    const auto go = [this, wasPlaying = m_workspace->playback()->isPlaying(),
                     changes = m_changes](const Course& before, const std::shared_ptr<Rehearsal>& rehearsal) {
        const auto work = [rehearsal](const std::stop_token&) {
            rehearsal->settle();
            return rehearsal->hasFailed() || rehearsal->made().empty() ? std::nullopt
                                                                       : std::optional(rehearsal->remedy());
        };
        m_job.start(work, [=, this](const std::optional<Remedy>& remedy) {
            if (changes != m_changes)
                m_workspace->notice()->tell(tr("That was not done, as the run changed in the meantime."));
            else if (!remedy)
                m_workspace->notice()->tell(tr("%1 cannot get there just now.").arg(name()));
            else if (m_workspace->document()->redirect(remedy->alter, before, remedy->course) && !wasPlaying)
                m_workspace->notice()->tell(tr("%1. It begins when you press Play.").arg(toQt(remedy->sentence)));
            m_workspace->playback()->setPlaying(wasPlaying);
        });
    };
    holdRunFor(*m_workspace, this, prepare, go);
}

void PersonActions::showDetails()
{
    m_workspace->selection()->choosePerson(m_id);
    emit m_workspace->selection()->detailsRequested();
}

void PersonActions::playAs()
{
    m_workspace->selection()->choosePerson(m_id);
    m_workspace->play()->playSelected();
}

void PersonActions::remove()
{
    m_workspace->selection()->choosePerson(m_id);
    m_workspace->cast()->remove();
}

} // namespace hearsay
