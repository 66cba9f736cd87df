#pragma once

#include "document/Playback.h"
#include "document/Selection.h"
#include "formats/logs/StoryQuery.h"

namespace hearsay {

/// Which stories the timeline shows.
class StoryFilter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace makes it")
    Q_PROPERTY(QString text MEMBER m_text NOTIFY changed)
    Q_PROPERTY(QString rule MEMBER m_rule NOTIFY changed)
    Q_PROPERTY(int verdicts MEMBER m_verdicts NOTIFY changed)
    Q_PROPERTY(bool starredOnly MEMBER m_isStarredOnly NOTIFY changed)
    Q_PROPERTY(bool byPeople READ isByPeople WRITE setByPeople NOTIFY changed)
    Q_PROPERTY(bool active READ isActive NOTIFY changed)

public:
    StoryFilter(const Playback& playback, const Selection& selection);

    [[nodiscard]] bool passes(const Story& story) const;
    [[nodiscard]] const StoryQuery& query() const { return m_query; }
    [[nodiscard]] bool isActive() const { return m_query != StoryQuery(); }
    [[nodiscard]] bool isByPeople() const { return !m_people.empty(); }

    /// Keeps to the people who are selected at this moment.
    void setByPeople(bool isByPeople);
    /// With none chosen, all pass.
    Q_INVOKABLE void toggleVerdict(int verdict);
    Q_INVOKABLE void clear();
    /// "Any rule", and then those that have told a story.
    Q_INVOKABLE QStringList rules() const;

signals:
    void changed();

private:
    void updateQuery();

    StoryQuery m_query;
    const Playback& m_playback;
    const Selection& m_selection;
    QString m_text;
    QString m_rule;
    int m_verdicts = 0; ///< A bit for each.
    bool m_isStarredOnly = false;
    std::set<std::string> m_people;
};

} // namespace hearsay
