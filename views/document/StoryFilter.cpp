#include "document/StoryFilter.h"

#include "theme/Theme.h"

namespace hearsay {

StoryFilter::StoryFilter(const Playback& playback, const Selection& selection)
    : m_playback(playback), m_selection(selection)
{
    connect(this, &StoryFilter::changed, this, &StoryFilter::updateQuery);
    connect(&playback, &Playback::starsChanged, this, [this] {
        if (m_isStarredOnly)
            emit changed();
    });
}

void StoryFilter::updateQuery()
{
    m_query = {.people = m_people};
    for (const QString& word : m_text.split(' ', Qt::SkipEmptyParts))
        m_query.words.push_back(word.toStdString());
    if (!m_rule.isEmpty())
        m_query.rules.insert(m_rule.toStdString());
    for (std::size_t verdict = 0; verdict < verdictNames.size(); ++verdict) {
        if ((m_verdicts >> verdict & 1) != 0)
            m_query.verdicts.insert(static_cast<Verdict>(verdict));
    }
    if (m_isStarredOnly)
        m_query.stories = m_playback.stars();
}

bool StoryFilter::passes(const Story& story) const
{
    return m_query.passes(
        story, [this](PersonId person) -> const std::string& { return m_playback.told().ids[person.index()]; });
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
    return QStringList(tr("Any rule")) + toQtList(names);
}

} // namespace hearsay
