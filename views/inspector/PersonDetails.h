#pragma once

#include "inspector/Details.h"
#include "theme/RowList.h"

namespace hearsay {

/// The selected person. What it shows is the run's; what it changes is the scenario's, and so the run's too.
class PersonDetails : public hearsay::Details {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QColor tint READ tint NOTIFY changed)
    Q_PROPERTY(QString activity MEMBER m_activity NOTIFY changed)
    Q_PROPERTY(int steering READ steering NOTIFY changed)
    Q_PROPERTY(int pronouns READ pronouns NOTIFY changed)
    Q_PROPERTY(QStringList steeringNames READ allSteerings CONSTANT)
    Q_PROPERTY(QStringList pronounNames READ allPronouns CONSTANT)
    Q_PROPERTY(hearsay::RowModel* numbers READ numbers CONSTANT)
    Q_PROPERTY(hearsay::RowModel* beliefs READ beliefs CONSTANT)
    Q_PROPERTY(hearsay::RowModel* relationships READ relationships CONSTANT)
    Q_PROPERTY(hearsay::RowModel* stories READ stories CONSTANT)

public:
    [[nodiscard]] QString name() const;
    [[nodiscard]] QColor tint() const;
    [[nodiscard]] int steering() const { return static_cast<int>(m_steering); }
    [[nodiscard]] int pronouns() const { return static_cast<int>(m_person.pronouns); }
    [[nodiscard]] static QStringList allSteerings();
    [[nodiscard]] static QStringList allPronouns();
    [[nodiscard]] RowModel* numbers() { return &m_numbers; }
    [[nodiscard]] RowModel* beliefs() { return &m_beliefs; }
    [[nodiscard]] RowModel* relationships() { return &m_relationships; }
    [[nodiscard]] RowModel* stories() { return &m_stories; }

    Q_INVOKABLE void rename(const QString& name);
    Q_INVOKABLE void setNumber(const QString& name, qreal value);
    Q_INVOKABLE void setSteering(int index);
    Q_INVOKABLE void setPronouns(int index);
    Q_INVOKABLE void chooseTieWith(const QString& other);

signals:
    void changed();

protected:
    void refresh() override;

private:
    void change(const std::function<void(Person&)>& alter, const QString& gesture = {});

    Person m_person;
    Steering m_steering = Steering::Natural;
    std::size_t m_colour = 0;
    QString m_activity;
    RowList m_numbers;
    RowList m_beliefs;
    RowList m_relationships;
    RowList m_stories;
};

} // namespace hearsay
