#include "timeline/RunComparison.h"

#include "theme/Theme.h"

namespace hearsay {

void RunComparison::componentComplete()
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(150);
    const auto compareSoon = [this] {
        if (m_isShown && !m_pause.isActive())
            m_pause.start();
    };
    connect(&m_pause, &QTimer::timeout, this, [this] { m_job.isRunning() ? m_pause.start() : compare(); });
    connect(this, &RunComparison::askedChanged, this, &RunComparison::compare);
    connect(m_workspace->playback(), &Playback::clockChanged, this, compareSoon);
    connect(m_workspace->playback(), &Playback::storiesReplaced, this, &RunComparison::listRuns);
}

void RunComparison::listRuns()
{
    m_runs.clear();
    std::ranges::transform(m_workspace->playback()->pastRuns(), std::back_inserter(m_runs), &PastRun::name);
    m_run = 0;
    show({});
    emit runsChanged();
    emit askedChanged();
}

void RunComparison::compare()
{
    const Playback& playback = *m_workspace->playback();
    if (!m_isShown || m_run < 0 || m_run >= std::ssize(playback.pastRuns())) {
        m_job.cancel();
        return;
    }
    const std::deque<PastRun>& runs = playback.pastRuns();
    const ToldStories before = runs[m_run].told;
    const ToldStories after{playback.stories(), playback.told().ids, playback.end()};
    const Seconds fork =
        std::ranges::min(runs | std::views::take(m_run + 1) | std::views::transform(&PastRun::forkedAt));
    const auto work = [=](const std::stop_token&) {
        std::vector<Counterparts> pairs = divergence(before, after);
        std::erase_if(pairs, [&](const Counterparts& pair) {
            return pair.before > 0 && before.stories[pair.before - 1].t <= fork;
        });
        return pairs;
    };
    m_job.start(work, [=, this](std::vector<Counterparts> pairs) {
        const auto lost = std::ranges::count(pairs, 0U, &Counterparts::after);
        const auto fresh = std::ranges::count(pairs, 0U, &Counterparts::before);
        m_summary = tr("%1 kept, %2 lost, %3 new").arg(std::ssize(pairs) - lost - fresh).arg(lost).arg(fresh);
        m_target = after.end < before.end ? m_workspace->playback()->timeText(before.end) : QString();
        m_before = before.stories;
        m_after = after.stories;
        std::erase_if(pairs, [&](const Counterparts& pair) {
            return m_showsOnlyDifferences && pair.before > 0 && pair.after > 0;
        });
        show(std::move(pairs));
        emit summaryChanged();
    });
}

/// Rows above the first that differs are left alone, so that the list does not jump as it grows.
void RunComparison::show(std::vector<Counterparts> pairs)
{
    const auto alike = static_cast<int>(std::ranges::mismatch(m_pairs, pairs).in1 - m_pairs.begin());
    if (alike < count()) {
        beginRemoveRows({}, alike, count() - 1);
        m_pairs.resize(alike);
        endRemoveRows();
    }
    if (alike < std::ssize(pairs)) {
        beginInsertRows({}, alike, static_cast<int>(pairs.size()) - 1);
        m_pairs = std::move(pairs);
        endInsertRows();
    }
    if (alike > 0)
        emit dataChanged(index(0), index(alike - 1));
}

ListRow RunComparison::rowAt(int index) const
{
    const auto storyIn = [](const SharedLog<Story>& log, std::size_t id) {
        return id > 0 && id <= log.size() ? &log[id - 1] : nullptr;
    };
    const Story* before = storyIn(m_before, m_pairs[index].before);
    const Story* after = storyIn(m_after, m_pairs[index].after);
    const auto lineOf = [this](const Story* story) {
        return story != nullptr ? m_workspace->playback()->timeText(story->t) + "   " + toQt(story->text) : QString();
    };
    return {.title = lineOf(before),
            .detail = lineOf(after),
            .note = before == nullptr  ? tr("New")
                    : after == nullptr ? tr("Lost")
                                       : tr("Kept"),
            .tint = before == nullptr  ? Theme::ofVerdict(Verdict::Correct)
                    : after == nullptr ? Theme::stress
                                       : Theme::muted,
            .key = QString::number(m_pairs[index].after)};
}

void RunComparison::catchUp()
{
    Playback& playback = *m_workspace->playback();
    if (m_run >= 0 && m_run < std::ssize(playback.pastRuns()))
        playback.windTo(playback.pastRuns()[m_run].told.end);
}

} // namespace hearsay
