#pragma once

#include "document/Document.h"

namespace hearsay {

/// The changes made since "What if", which the author has yet to keep or discard.
class Trial : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace makes it")
    Q_PROPERTY(bool pending READ isPending NOTIFY changed)

public:
    explicit Trial(Document& document);

    /// One that is pending goes on.
    void begin();
    /// One in which nothing has been changed is over.
    void lapse();
    Q_INVOKABLE void keep();
    /// As one undo step.
    Q_INVOKABLE void discard();

    /// Something differs from when it began.
    [[nodiscard]] bool isPending() const { return m_isPending; }

signals:
    void changed();

private:
    void compare();

    Document& m_document;
    std::shared_ptr<const Scenario> m_before;
    bool m_isPending = false;
};

} // namespace hearsay
