#pragma once

#include <QTextBrowser>
#include <QtQml/qqmlregistration.h>

namespace hearsay {

/// The manual that the program carries, in a window of its own.
class Manual : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString version READ version CONSTANT)

public:
    /// Such as "tutorial".
    Q_INVOKABLE void show(const QString& page);
    [[nodiscard]] static QString version() { return QStringLiteral(HEARSAY_VERSION); }

private:
    void follow(const QUrl& link);

    std::unique_ptr<QTextBrowser> m_browser;
};

} // namespace hearsay
