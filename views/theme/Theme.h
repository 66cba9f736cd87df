#pragma once

#include "society/Event.h"

#include <QColor>
#include <QFont>
#include <QObject>
#include <QPointF>
#include <QtQml/qqmlregistration.h>

class QPainter;

namespace hearsay {

/// The colours of the window, for QML and for painted items alike.
class Theme : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QColor window MEMBER window CONSTANT)
    Q_PROPERTY(QColor panel MEMBER panel CONSTANT)
    Q_PROPERTY(QColor raised MEMBER raised CONSTANT)
    Q_PROPERTY(QColor line MEMBER line CONSTANT)
    Q_PROPERTY(QColor chosen MEMBER chosen CONSTANT)
    Q_PROPERTY(QColor accent MEMBER accent CONSTANT)
    Q_PROPERTY(QColor text MEMBER text CONSTANT)
    Q_PROPERTY(QColor muted MEMBER muted CONSTANT)
    Q_PROPERTY(QColor stress MEMBER stress CONSTANT)
    Q_PROPERTY(QStringList verdictNames READ verdictNames CONSTANT)

public:
    static constexpr QColor window{0x16, 0x17, 0x1c};
    static constexpr QColor panel{0x1f, 0x21, 0x29};
    static constexpr QColor raised{0x2a, 0x2d, 0x38};
    static constexpr QColor line{0x36, 0x3a, 0x47};
    static constexpr QColor chosen{0x33, 0x45, 0x6c};
    static constexpr QColor accent{0x72, 0xa7, 0xff};
    static constexpr QColor text{0xec, 0xee, 0xf3};
    static constexpr QColor muted{0x9d, 0xa3, 0xb3};
    static constexpr QColor stress{0xff, 0x7f, 0x63};
    static constexpr QColor ink{0x2b, 0x2a, 0x3a};

    [[nodiscard]] static QStringList verdictNames();
    [[nodiscard]] static QFont font(int pixels, QFont::Weight weight = QFont::Normal);
    [[nodiscard]] static QColor ofBeing(std::size_t colour);
    [[nodiscard]] static QColor ofKind(const QString& kind);
    [[nodiscard]] static QColor ofVerdict(Verdict verdict);

    /// Each verdict has a shape as well as a colour.
    static void drawVerdict(QPainter& painter, QPointF centre, qreal radius, Verdict verdict);
    static void drawFace(QPainter& painter, QPointF centre, qreal radius, const QColor& colour);
};

[[nodiscard]] inline QPointF toQt(Vec2 point)
{
    return {point.x, point.y};
}
[[nodiscard]] inline Vec2 toVec2(QPointF point)
{
    return {static_cast<float>(point.x()), static_cast<float>(point.y())};
}
[[nodiscard]] inline QString toQt(std::string_view text)
{
    return QString::fromUtf8(text.data(), std::ssize(text));
}

[[nodiscard]] inline QColor faded(QColor colour, float opacity)
{
    colour.setAlphaF(opacity);
    return colour;
}

} // namespace hearsay
