#pragma once

#include "core/Time.h"
#include "core/Vec2.h"
#include "core/Verdict.h"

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
    Q_PROPERTY(QColor window MEMBER window NOTIFY changed)
    Q_PROPERTY(QColor panel MEMBER panel NOTIFY changed)
    Q_PROPERTY(QColor raised MEMBER raised NOTIFY changed)
    Q_PROPERTY(QColor line MEMBER line NOTIFY changed)
    Q_PROPERTY(QColor chosen MEMBER chosen NOTIFY changed)
    Q_PROPERTY(QColor accent MEMBER accent NOTIFY changed)
    Q_PROPERTY(QColor text MEMBER text NOTIFY changed)
    Q_PROPERTY(QColor muted MEMBER muted NOTIFY changed)
    Q_PROPERTY(QColor stress MEMBER stress NOTIFY changed)
    Q_PROPERTY(QColor star MEMBER star NOTIFY changed)
    Q_PROPERTY(QColor canvas MEMBER canvas NOTIFY changed)
    Q_PROPERTY(QColor secret MEMBER secret NOTIFY changed)
    Q_PROPERTY(QColor good MEMBER good NOTIFY changed)
    Q_PROPERTY(QStringList swatches READ swatches CONSTANT)
    Q_PROPERTY(QStringList verdictNames READ verdictNames CONSTANT)

public:
    /// QML makes its own, which passes on the signal of the shared one.
    Theme();
    [[nodiscard]] static Theme& shared();
    static void setDark(bool isDark);

    static inline bool isDark = true;
    static inline QColor window, panel, raised, line, chosen, accent, text, muted, stress, star, canvas, secret, good;
    static constexpr QColor ink{0x2b, 0x2a, 0x3a};

    [[nodiscard]] static QStringList verdictNames();
    /// Colours to pick from, in rows of twelve.
    [[nodiscard]] static QStringList swatches();
    [[nodiscard]] static QFont font(int pixels, QFont::Weight weight = QFont::Normal);

    [[nodiscard]] static QColor ofKind(const QString& kind);
    [[nodiscard]] static QColor ofVerdict(Verdict verdict);

    /// Each verdict has a shape as well as a colour.
    static void drawVerdict(QPainter& painter, QPointF centre, qreal radius, Verdict verdict);

signals:
    void changed();

private:
    explicit Theme(std::nullptr_t) {}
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

[[nodiscard]] QStringList toQtList(const auto& texts)
{
    QStringList list;
    for (const auto& text : texts)
        list << toQt(text);
    return list;
}

[[nodiscard]] inline QColor faded(QColor colour, float opacity)
{
    colour.setAlphaF(opacity);
    return colour;
}

} // namespace hearsay
