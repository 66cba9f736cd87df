#pragma once

#include "document/Frame.h"

#include <QImage>

namespace hearsay {

/// A name tag or a bubble, placed in the view.
struct Label {
    enum class Kind : std::uint8_t { Name, ChosenName, Bubble };

    Kind kind = Kind::Name;
    Bubble::Sign sign = Bubble::Sign::Words;
    QString text;
    QPointF anchor; ///< The top of a name; the tip of a bubble's tail.
    qreal scale = 1;

    /// The same for any two labels that look the same.
    [[nodiscard]] QString key() const
    {
        return QString::number(10 * static_cast<int>(kind) + static_cast<int>(sign)) + ':' + text;
    }
    [[nodiscard]] QImage paint(qreal pixelRatio) const;
    [[nodiscard]] QRectF rectFor(QSizeF size) const;
};

} // namespace hearsay
