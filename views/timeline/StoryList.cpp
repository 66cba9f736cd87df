#include "timeline/StoryList.h"

#include "formats/logs/StoryLog.h"
#include "simulation/RunHistory.h"
#include "story/explaining/StoryThreads.h"
#include "story/explaining/Why.h"
#include "theme/Theme.h"

namespace hearsay {

namespace {

QStringList facesOf(std::span<const PersonId> people, std::size_t most, const auto& idOf)
{
    return toQtList(people | std::views::take(most) | std::views::transform(idOf));
}

} // namespace

void StoryList::componentComplete()
{
    connect(this, &StoryList::arrangementChanged, this, &StoryList::rebuild);
    connect(m_workspace->filter(), &StoryFilter::changed, this, &StoryList::rebuild);
    connect(m_workspace->playback(), &Playback::storiesReplaced, this, &StoryList::rebuild);
    connect(m_workspace->playback(), &Playback::starsChanged, this, &StoryList::refreshRows);
    connect(&Theme::shared(), &Theme::changed, this, &StoryList::refreshRows);
    connect(m_workspace->playback(), &Playback::storiesAdded, this, &StoryList::addStories);
    connect(m_workspace->selection(), &Selection::changed, this, &StoryList::explainChosen);
    rebuild();
}

ListRow StoryList::rowAt(int index) const
{
    const auto& [id, heading] = m_lines[index];
    if (!heading.isEmpty() || id > m_workspace->playback()->stories().size())
        return {.title = heading, .key = QString::number(id)};
    const Story& story = m_workspace->playback()->stories()[id - 1];
    const auto verdict = static_cast<int>(story.verdict);
    return {
        toQt(story.text),
        m_workspace->playback()->timeText(story.t),
        Theme::verdictNames()[verdict],
        verdict,
        Theme::ofVerdict(story.verdict),
        QString::number(id),
        id == m_workspace->selection()->story(),
        m_workspace->playback()->stars().contains(id),
        story.t,
        facesOf(story.people, 2, [&](PersonId person) { return m_workspace->playback()->told().ids[person.index()]; })};
}

int StoryList::chosenRow() const
{
    const auto isChosen = [&](const Line& line) {
        return line.heading.isEmpty() && line.story == m_workspace->selection()->story();
    };
    const auto found = std::ranges::find_if(m_lines, isChosen);
    return found == m_lines.end() ? -1 : static_cast<int>(found - m_lines.begin());
}

void StoryList::chooseNeighbour(int step)
{
    int row = chosenRow() < 0 ? 0 : chosenRow() + step;
    while (row >= 0 && row < count() && !m_lines[row].heading.isEmpty())
        row += chosenRow() < 0 ? 1 : step;
    if (row >= 0 && row < count())
        m_workspace->chooseStory(static_cast<int>(m_lines[row].story));
}

void StoryList::refreshRows()
{
    if (count() > 0)
        emit dataChanged(index(0), index(count() - 1));
}

void StoryList::retell()
{
    const auto question = [query = m_workspace->filter()->query()](const RunHistory& history) {
        constexpr std::size_t mostShown = 200;
        const Simulation& run = history.wholeRun();
        const std::vector<Tale> tales =
            StoryLog(run.scenario(), run.society(), run.stories(), run.rules().claims, {query}).tales();
        std::vector<ListRow> rows;
        for (const Tale& tale : tales | std::views::take(mostShown)) {
            QStringList ids;
            for (const std::size_t id : tale.stories)
                ids << QString::number(id);
            rows.push_back(
                {.title = toQt(tale.title),
                 .detail = toQt(tale.text),
                 .note = ids.join(','),
                 .key = ids.back(),
                 .faces = facesOf(tale.people, 4, [&](PersonId person) { return run.society().cast()[person].id; })});
        }
        return rows;
    };
    m_workspace->playback()->ask(this, question, [this](const std::vector<ListRow>& rows) { m_tales.setRows(rows); });
}

void StoryList::rebuild()
{
    m_tales.setRows({});
    if (m_isRetold)
        retell();
    const SharedLog<Story>& stories = m_workspace->playback()->stories();
    beginResetModel();
    m_lines.clear();
    if (m_isByThread) {
        for (const Thread& thread : rankedThreads(stories)) {
            if (std::ranges::none_of(thread.stories, [&](std::size_t id) { return passes(stories[id - 1]); }))
                continue;
            m_lines.push_back({thread.stories.back(), toQt(thread.title)});
            for (const std::size_t id : thread.stories)
                m_lines.push_back({id});
        }
    } else {
        for (const Story& story : stories.entries()) {
            if (passes(story))
                m_lines.push_front({story.id});
        }
    }
    endResetModel();
}

void StoryList::addStories(std::size_t first)
{
    if (m_isRetold && m_tales.count() == 0)
        retell();
    // Ranking again would move what is being read, so threads are ranked when they are asked for.
    if (m_isByThread) {
        if (m_lines.empty())
            rebuild();
        return;
    }
    std::vector<Line> added;
    for (const Story& story : m_workspace->playback()->stories().entries(first)) {
        if (passes(story))
            added.push_back({story.id});
    }
    if (added.empty())
        return;
    beginInsertRows({}, 0, static_cast<int>(added.size()) - 1);
    m_lines.insert(m_lines.begin(), added.rbegin(), added.rend());
    endInsertRows();
}

void StoryList::explainChosen()
{
    const std::size_t id = m_workspace->selection()->story();
    m_chosenRule = id > 0 ? toQt(m_workspace->playback()->stories()[id - 1].rule) : QString();
    m_reasons.setRows({});
    refreshRows();
    emit chosenChanged();
    if (id == 0)
        return;
    const auto question = [id](const RunHistory& history) {
        const Simulation& run = history.wholeRun();
        std::vector<ListRow> rows;
        if (id > run.stories().size()) // It has just been branched away.
            return rows;
        for (const Reason& reason : explain(run.stories()[id - 1], run.stories(), run.society(), run.rules().claims)) {
            rows.push_back({toQt(reason.text), toQt(reason.detail), toQt(timeInWords(run.society().clock(), reason.t)),
                            static_cast<int>(reason.verdict), Qt::transparent, QString::number(reason.story)});
        }
        return rows;
    };
    m_workspace->playback()->ask(this, question, [this, id](const std::vector<ListRow>& rows) {
        if (id == m_workspace->selection()->story())
            m_reasons.setRows(rows);
    });
}

} // namespace hearsay
