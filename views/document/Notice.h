#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>
#include <functional>

namespace hearsay {

/// A message across the top of the window, perhaps with one thing to do about it.
class Notice : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace makes it")
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(QString remedy MEMBER m_remedy NOTIFY changed)

public:
    void show(const QString& text, const QString& remedy = {}, std::function<void()> apply = {})
    {
        m_text = text;
        m_remedy = remedy;
        m_apply = std::move(apply);
        emit changed();
    }

    Q_INVOKABLE void tell(const QString& text) { show(text); }
    Q_INVOKABLE void dismiss() { show({}); }

    /// The author has moved on. One that offers a remedy stays.
    void dismissIfMerelyTold()
    {
        if (!m_apply && !m_text.isEmpty())
            dismiss();
    }

    Q_INVOKABLE void accept()
    {
        const std::function<void()> apply = m_apply;
        dismiss();
        if (apply)
            apply();
    }

    [[nodiscard]] const QString& text() const { return m_text; }

signals:
    void changed();

private:
    QString m_text;
    QString m_remedy;
    std::function<void()> m_apply;
};

} // namespace hearsay
