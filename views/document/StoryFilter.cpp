#include "document/StoryFilter.h"

#include "theme/Theme.h"

namespace hearsay {

StoryFilter::StoryFilter(const Playback& playback, const Selection& selection)
    : m_playback(playback), m_selection(selection)
{
    connect(this, &StoryFilter::changed, this, [this] { m_words = m_text.split(' ', Qt::SkipEmptyParts); });
    connect(&playback, &Playback::starsChanged, this, [this] {
        if (m_isStarredOnly)
            emit changed();
    });
}

bool StoryFilter::passes(const Story& story) const
{
    const auto verdict = static_cast<int>(story.verdict);
    const auto isWanted = [&](PersonId person) { return m_people.contains(m_playback.telling().ids[person.index()]); };
    if ((m_verdicts != 0 && (m_verdicts >> verdict & 1) == 0)
        || (m_isStarredOnly && !m_playback.stars().contains(story.id))
        || (!m_rule.isEmpty() && QAnyStringView(m_rule) != QAnyStringView(story.rule))
        || (isByPeople() && std::ranges::none_of(story.people, isWanted)))
        return false;
    if (m_words.isEmpty())
        return true;
    static const QStringList verdictNames = Theme::verdictNames();
    const QString searched = toQt(story.text + ' ' + story.rule + ' ') + verdictNames[verdict];
    return std::ranges::all_of(m_words,
                               [&](const QString& word) { return searched.contains(word, Qt::CaseInsensitive); });
}

bool StoryFilter::isActive() const
{
    return !m_text.isEmpty() || !m_rule.isEmpty() || m_verdicts != 0 || m_isStarredOnly || isByPeople();
}

void StoryFilter::setByPeople(bool isByPeople)
{
    m_people.clear();
    if (isByPeople)
        m_people.insert(m_selection.people().begin(), m_selection.people().end());
    emit changed();
}

void StoryFilter::toggleVerdict(int verdict)
{
    m_verdicts ^= 1 << verdict;
    emit changed();
}

void StoryFilter::clear()
{
    m_text = m_rule = {};
    m_verdicts = 0;
    m_isStarredOnly = false;
    setByPeople(false);
}

QStringList StoryFilter::rules() const
{
    std::set<std::string_view> names;
    for (const Story& story : m_playback.stories().entries())
        names.insert(story.rule);
    return toQtList(names);
}

} // namespace hearsay
