#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <string>
#include <vector>

namespace hearsay {

/// What is chosen, in every view at once. People go by their ids.
class Selection : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace makes it")
    Q_PROPERTY(bool isPerson READ isPerson NOTIFY changed)
    Q_PROPERTY(bool isPair READ isPair NOTIFY changed)
    Q_PROPERTY(bool isStory READ isStory NOTIFY changed)

public:
    Q_INVOKABLE void clear() { set({}, {}, 0, {}); }
    Q_INVOKABLE void choosePerson(const QString& id) { set(id.toStdString(), {}, 0, {}); }
    void choosePair(const std::string& first, const std::string& second) { set(first, second, 0, {}); }

    /// The first of its people is chosen with it.
    void chooseStory(std::size_t story, const std::vector<std::string>& people)
    {
        set(people.empty() ? "" : people.front(), {}, story, people);
    }

    [[nodiscard]] const std::string& person() const { return m_person; }
    [[nodiscard]] const std::string& other() const { return m_other; }
    [[nodiscard]] std::size_t story() const { return m_story; } ///< 0 for none.
    [[nodiscard]] bool isPerson() const { return !m_person.empty() && m_other.empty(); }
    [[nodiscard]] bool isPair() const { return !m_other.empty(); }
    [[nodiscard]] bool isStory() const { return m_story > 0; }
    [[nodiscard]] bool highlights(const std::string& id) const
    {
        return id == m_person || id == m_other || std::ranges::count(m_storyPeople, id) > 0;
    }

signals:
    /// The last moment to finish an edit of what is chosen now.
    void aboutToChange();
    void changed();

    /// The person is new, or has been double-clicked: their name is to be typed.
    void namingRequested();

private:
    void set(std::string person, std::string other, std::size_t story, std::vector<std::string> storyPeople)
    {
        emit aboutToChange();
        m_person = std::move(person);
        m_other = std::move(other);
        m_story = story;
        m_storyPeople = std::move(storyPeople);
        emit changed();
    }

    std::string m_person;
    std::string m_other;
    std::size_t m_story = 0;
    std::vector<std::string> m_storyPeople;
};

} // namespace hearsay
