#include "scene/figures/ShrunkSprites.h"

#include <QPainter>

#include <cmath>

namespace hearsay {
namespace {

/// The shortest that is no shorter than it is shown. Each step is seven tenths of the last, so there are few.
int shrunkLength(int whole, qreal shown)
{
    int length = whole;
    for (int next = length * 7 / 10; length > 2 && next >= shown; next = length * 7 / 10)
        length = next;
    return length;
}

} // namespace

QImage& ShrunkSprites::entryFor(QPoint source, int across, int down)
{
    constexpr std::size_t most = 20'000;
    if (m_images.size() > most)
        m_images.clear();
    std::uint64_t key = 0;
    for (const int part : {source.x(), source.y(), across, down})
        key = key << 16 | static_cast<std::uint16_t>(part);
    return m_images[key];
}

const QImage& ShrunkSprites::sprite(const QImage& atlas, const QRect& source, QSizeF shown)
{
    const QSize size(shrunkLength(source.width(), shown.width()), shrunkLength(source.height(), shown.height()));
    QImage& image = entryFor(source.topLeft(), size.width(), size.height());
    if (image.isNull())
        image = atlas.copy(source)
                    .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                    .copy(QRect({}, size).marginsAdded(border));
    return image;
}

const QImage& ShrunkSprites::speck(const QImage& atlas, QPoint texel, QSize size)
{
    size = size.expandedTo({1, 1});
    QImage& image = entryFor(texel, size.width(), size.height());
    if (!image.isNull())
        return image;
    image = QImage(size, atlas.format());
    image.fill(Qt::transparent);
    const QRectF box = image.rect();
    const std::array corners{QPointF(box.center().x(), 0), box.bottomLeft(), box.bottomRight()};
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(atlas.pixelColor(texel));
    painter.drawConvexPolygon(corners.data(), 3);
    return image;
}

} // namespace hearsay
