#pragma once

#include <QQuickPaintedItem>

namespace hearsay {

/// A verdict's shape; failing that, the badge of a kind of relationship; failing that, a face in the given colour.
class Mark : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int verdict MEMBER m_verdict NOTIFY changed)
    Q_PROPERTY(QString kind MEMBER m_kind NOTIFY changed)
    Q_PROPERTY(QColor tint MEMBER m_tint NOTIFY changed)

public:
    explicit Mark(QQuickItem* parent = nullptr);

    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    int m_verdict = -1;
    QString m_kind;
    QColor m_tint;
};

} // namespace hearsay
