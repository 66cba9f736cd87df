#include "window/dialogs/TalksDialog.h"

#include "core/Text.h"
#include "simulation/RunHistory.h"
#include "speech/Scribe.h"
#include "theme/Theme.h"

namespace hearsay {

std::function<std::vector<Dialogue>()> talksBetween(Seconds from, Seconds to, const RunHistory& history)
{
    const Tick first = std::max<Tick>(0, ticksIn(from)), last = std::min(ticksIn(to), history.wholeRun().now());
    return [first, last, rerun = std::make_shared<Rerun>(history.rerunBefore(first)), inputs = history.inputs()] {
        while (rerun->run().now() < first)
            rerun->step(inputs);
        Scribe scribe(rerun->run().society().chronicle().size());
        while (rerun->run().now() < last) {
            rerun->step(inputs);
            scribe.listen(rerun->run());
        }
        return scribe.takeAll();
    };
}

void TalksDialog::openFor(int id)
{
    constexpr Seconds leadUp = 20, aftermath = 10, lastMinute = 60;
    const SharedLog<Story>& stories = workspace.playback()->stories();
    const auto story = id >= 1 && static_cast<std::size_t>(id) <= stories.size()
                           ? std::optional(stories[static_cast<std::size_t>(id) - 1])
                           : std::nullopt;
    const std::string chosen = workspace.selection()->isPerson() && !story ? workspace.selection()->person() : "";
    if (workspace.play()->isBlind())
        return workspace.notice()->show(tr("What you have heard is in the notebook."));
    const auto question = [story](const RunHistory& history) {
        const Seconds now = secondsAt(history.run().now());
        return std::pair(story ? talksBetween(story->t - leadUp, story->t + aftermath, history)
                               : talksBetween(now - lastMinute, now, history),
                         std::make_shared<const Cast>(history.wholeRun().society().cast()));
    };
    workspace.playback()->ask(this, question, [=, this](const auto& answer) {
        const Cast& cast = *answer.second;
        const auto rowOf = [&](const Speech& speech) {
            return ListRow{.title = toQt(speech.text),
                           .detail = toQt(cast.calledBy(speech.speaker)),
                           .faces = {toQt(cast[speech.speaker].id)}};
        };
        const auto namesOf = [&](const std::vector<PersonId>& people) {
            std::vector<std::string> names;
            std::ranges::transform(people, std::back_inserter(names),
                                   [&](PersonId each) { return cast.calledBy(each); });
            return toQt(listed(names));
        };
        const auto talks = dialogs.await(tr("Listening again…"), true, answer.first);
        if (!talks)
            return;
        m_subject = story ? toQt(story->text)
                          : tr("In the minute before the playhead. Choose somebody first, to have only their talks.");
        m_talks.clear();
        bool hasItsWords = false;
        for (const Dialogue& talk : *talks) {
            if (story ? !belongsTo(talk, *story)
                      : !chosen.empty() && std::ranges::count(talk.people, cast.find(chosen)) == 0)
                continue;
            Transcript& transcript = m_talks.emplace_back(
                toQt(clockText(talk.t)) + "  " + namesOf(talk.people)
                + (talk.hearers.empty() ? QString()
                                        : tr(", heard by %1")
                                              .arg(talk.hearers.size() > 3 ? QString::number(talk.hearers.size())
                                                                           : namesOf(talk.hearers))));
            for (const Turn& turn : talk.turns)
                transcript.turns.push_back(rowOf(turn.speech));
            hasItsWords = hasItsWords || (story && std::ranges::count(talk.turns, story->id, &Turn::story) > 0);
        }
        if (story && !hasItsWords && !story->speech.empty())
            std::ranges::transform(story->speech,
                                   std::back_inserter(m_talks.emplace_back(toQt(clockText(story->t))).turns), rowOf);
        setShown(true);
    });
}

void TalksDialog::describe(Page& page)
{
    page.title(tr("What was said"), m_subject);
    if (m_talks.empty())
        page.note(tr("Nobody said anything."));
    page.firstOf(m_talks.size(), [&](std::size_t index) {
        page.note(m_talks[index].heading);
        for (const ListRow& turn : m_talks[index].turns)
            page.entry(turn);
    });
    page.button(tr("Close"), [this] { setShown(false); });
}

} // namespace hearsay
