#pragma once

#include "document/Workspace.h"
#include "theme/Canvas.h"

namespace hearsay {

/// A table of the run at the playhead, which is worked out only while it is shown. The wheel scrolls it.
class KnowledgeView : public hearsay::Canvas {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(hearsay::Workspace* workspace MEMBER m_workspace REQUIRED)
    Q_PROPERTY(QString hint MEMBER m_hint NOTIFY hintChanged)

public:
    explicit KnowledgeView(QQuickItem* parent);

signals:
    void hintChanged();

protected:
    void componentComplete() override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    virtual void refresh() = 0;
    /// Of what scrolls, beyond what is in view.
    [[nodiscard]] virtual QSizeF overflow() const = 0;

    void refreshIfShown();
    /// Why there is nothing to see, or what to do.
    void setHint(const QString& hint);
    void scrollBy(QPointF pixels);
    void paintScrollBars(QPainter& painter) const;

    Workspace* m_workspace = nullptr;
    QPointF m_scroll;

private:
    QString m_hint;
};

} // namespace hearsay
