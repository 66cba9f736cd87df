#pragma once

#include <QImage>
#include <unordered_map>

namespace hearsay {

/// Copies of an atlas's sprites at about the sizes that they are shown. Qt's painter has no mipmaps, so a sprite that
/// it shrank far would sparkle.
class ShrunkSprites {
public:
    /// Of clear pixels round each sprite, which keep its edges smooth.
    static constexpr QMargins border{1, 1, 1, 1};

    /// Sizes are in pixels. The image holds until the next call.
    const QImage& sprite(const QImage& atlas, const QRect& source, QSizeF shown);
    /// A triangle in the colour of one texel.
    const QImage& speck(const QImage& atlas, QPoint texel, QSize size);

private:
    QImage& entryFor(QPoint source, int across, int down);

    std::unordered_map<std::uint64_t, QImage> m_images;
};

} // namespace hearsay
