#pragma once

#include "art/Drawings.h"

#include <QImage>

namespace hearsay {

/// Some writing over the scene.
struct Label {
    enum class Kind : std::uint8_t { Name, ChosenName, Place, Speech, Thought, Caption };

    static constexpr std::size_t mostCached = 300;

    Kind kind = Kind::Name;
    QString text;
    QString aside;             ///< Under a caption, in another colour.
    std::optional<Looks> face; ///< Of whom a thought is.
    int widest = 190;
    QRect body;      ///< In the view. Whole pixels keep the letters sharp.
    QPoint tip;      ///< Of a bubble's tail, from the corner of its body.
    qreal scale = 1; ///< About that tip, as a bubble swells.

    [[nodiscard]] bool isBubble() const { return kind == Kind::Speech || kind == Kind::Thought; }
    /// The same for any two whose bodies look the same.
    [[nodiscard]] QString key() const;
    [[nodiscard]] QString keyWithTail() const { return key() + QString::number(10'000 * tip.x() + tip.y()); }
    [[nodiscard]] QSize measure() const;
    /// Where its picture goes, tail and all.
    [[nodiscard]] QRectF rect() const;
    [[nodiscard]] QImage paint(qreal pixelRatio) const;
};

} // namespace hearsay
