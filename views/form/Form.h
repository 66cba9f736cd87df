#pragma once

#include "form/Page.h"

#include <QTimer>
#include <memory>

namespace hearsay {

/// A control, as QML sees it.
class FormRow : public QObject, public Control {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Its form makes it")
    Q_PROPERTY(QString kind MEMBER kind CONSTANT)
    Q_PROPERTY(QString label MEMBER label CONSTANT)
    Q_PROPERTY(QString text MEMBER text NOTIFY changed)
    Q_PROPERTY(QString detail MEMBER detail NOTIFY changed)
    Q_PROPERTY(QString tip MEMBER tip NOTIFY changed)
    Q_PROPERTY(QStringList options MEMBER options NOTIFY optionsChanged)
    Q_PROPERTY(int chosen READ chosen NOTIFY changed)
    Q_PROPERTY(bool isOn MEMBER isOn NOTIFY changed)
    Q_PROPERTY(qreal number MEMBER number NOTIFY changed)
    Q_PROPERTY(qreal lowest MEMBER lowest NOTIFY changed)
    Q_PROPERTY(qreal highest MEMBER highest NOTIFY changed)
    Q_PROPERTY(qreal written MEMBER written NOTIFY changed)
    Q_PROPERTY(QColor tint MEMBER tint NOTIFY changed)
    Q_PROPERTY(QList<QString> faces MEMBER faces NOTIFY changed)
    Q_PROPERTY(int verdict MEMBER verdict NOTIFY changed)
    Q_PROPERTY(QString extra MEMBER extra NOTIFY changed)

public:
    FormRow(const Control& control, QObject* form) : QObject(form), Control(control) {}

    void show(const Control& control);
    [[nodiscard]] int chosen() const { return static_cast<int>(options.indexOf(text)); }

    Q_INVOKABLE void enterText(const QString& typed) { use(onText, typed); }
    Q_INVOKABLE void enterNumber(qreal value) { use(m_held ? m_held : onNumber, value); }
    Q_INVOKABLE void pressExtra() { use(onExtra); }
    /// A drag goes on doing what it did when it began, whatever the run does meanwhile.
    Q_INVOKABLE void hold(bool isHeld);

signals:
    void changed();
    void optionsChanged();
    void used();
    void gestureEnded();

private:
    void use(auto action, const auto&... values)
    {
        if (action)
            action(values...);
        emit used();
    }

    std::function<void(qreal)> m_held;
};

/// Controls that are described afresh whenever anything may have changed.
class Form : public hearsay::SteadyList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Only its kinds can be made")

public:
    Form();

    [[nodiscard]] int count() const override { return static_cast<int>(m_rows.size()); }
    [[nodiscard]] QVariant data(const QModelIndex& index, int) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override { return {{Qt::UserRole, "control"}}; }

    /// Once, when the event in hand is over.
    void refreshSoon() { m_refresh.start(); }

signals:
    void gestureEnded();
    /// What is being typed must be entered now.
    void aboutToLeave();
    void subjectChanged();
    void namingRequested();

protected:
    virtual void refresh() = 0;
    void show(const Page& page);

private:
    /// A row's items outlast its place in the form, so it is disarmed and left for QML to collect.
    struct Retire {
        void operator()(FormRow* row) const;
    };

    std::vector<std::unique_ptr<FormRow, Retire>> m_rows;
    QTimer m_refresh;
};

} // namespace hearsay
