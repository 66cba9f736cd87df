#include "formats/maps/TiledPainter.h"

#include "core/Limits.h"
#include "pictures/Pictures.h"

#include <QPainter>

namespace hearsay {
namespace {

QPointF pointAt(Vec2 point)
{
    return {point.x, point.y};
}

} // namespace

const QImage& TiledPainter::pictureAt(const std::string& path, std::optional<std::uint32_t> transparent)
{
    const auto [known, isNew] = m_files.try_emplace(path);
    QImage& image = known->second;
    if (!isNew || path.empty())
        return image;
    image = loadImage(path).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    m_bytes += image.sizeInBytes();
    if (m_bytes > qsizetype{4 * limits::pictureMegapixels} * 1'000'000)
        throw InputError({path}, "the map's pictures are " + overLimit(limits::pictureMegapixels, "million pixels"));
    if (transparent)
        std::ranges::replace(std::span(reinterpret_cast<QRgb*>(image.bits()),
                                       image.sizeInBytes() / sizeof(QRgb)), // NOLINT(*-reinterpret-cast)
                             *transparent | 0xff000000, 0);
    return image;
}

const QImage& TiledPainter::pictureOf(const PlacedTile& tile)
{
    const auto [known, isNew] = m_tiles.try_emplace({tile.tileset, tile.id});
    QImage& image = known->second;
    if (!isNew || tile.tileset == nullptr)
        return image;
    const TiledTileset& set = *tile.tileset;
    const bool isOwn = tile.tile != nullptr && !tile.tile->picture.empty();
    const QImage& sheet = pictureAt(isOwn ? tile.tile->picture : set.picture, set.transparent);
    const QSizeF size(tile.size(m_grid).x, tile.size(m_grid).y);
    const QSizeF pitch = (size + QSizeF(set.spacing, set.spacing)).expandedTo({1, 1});
    const qreal columns = std::max(1.0, std::floor((sheet.width() - set.margin + set.spacing) / pitch.width()));
    const QPointF corner = isOwn ? pointAt(tile.tile->corner)
                                 : QPointF(set.margin + std::fmod(tile.index, columns) * pitch.width(),
                                           set.margin + std::floor(tile.index / columns) * pitch.height());
    const QRectF part = QRectF(corner, size) & sheet.rect();
    if (part.isEmpty())
        return image;
    image = sheet.copy(part.toRect());
    if ((tile.id & flippedDiagonally) != 0)
        image = image.transformed({0, 1, 1, 0, 0, 0});
    image = image.transformed(
        QTransform::fromScale((tile.id & flippedAcross) != 0 ? -1 : 1, (tile.id & flippedDown) != 0 ? -1 : 1));
    m_bytes += image.sizeInBytes();
    if (m_bytes > qsizetype{4 * limits::pictureMegapixels} * 1'000'000)
        throw InputError({}, "the map's tiles are " + overLimit(limits::pictureMegapixels, "million pixels"));
    return image;
}

/// A large tile grows upward and to the right.
void TiledPainter::paintCell(QPainter& painter, const PlacedTile& tile, Vec2 cell)
{
    const QImage& image = pictureOf(tile);
    if (image.isNull())
        return;
    const QSizeF size = tile.tileset->isDrawnAtGridSize ? QSizeF(m_grid.tileSize.x, m_grid.tileSize.y) : image.size();
    const QPointF foot(cell.x * m_grid.tileSize.x, (cell.y + 1) * m_grid.tileSize.y);
    painter.drawImage(QRectF(foot + pointAt(tile.tileset->offset) - QPointF(0, size.height()), size), image);
    m_hasPainted = true;
}

void TiledPainter::paintObject(QPainter& painter, const TiledObject& object, Vec2 layerOffset)
{
    PlacedTile tile(object.tile, object.hasOwnTile ? m_map.tilesets : object.original->tilesets);
    const QImage& image = pictureOf(tile);
    if (image.isNull() || !object.isVisible || tile.marks().under(object.marks()).isSprite)
        return;
    QPolygonF corners;
    for (const Vec2 corner : shapesOf(object, tile, layerOffset, m_grid).whole.outline)
        corners << QPointF(corner.x * m_grid.tileSize.x, corner.y * m_grid.tileSize.y);
    QTransform placing;
    if (!QTransform::squareToQuad(corners, placing))
        return;
    painter.save();
    painter.setTransform(placing, true);
    painter.drawImage(QRectF(0, 0, 1, 1), image);
    painter.restore();
    m_hasPainted = true;
}

void TiledPainter::paintLayer(QPainter& painter, const TiledLayer& layer)
{
    painter.setOpacity(layer.opacity);
    for (const TiledObject& object : layer.objects)
        paintObject(painter, object, layer.offset);
    painter.translate(pointAt(layer.offset));
    if (const QImage& whole = pictureAt(layer.picture); !whole.isNull()) {
        painter.drawImage(QPointF(), whole);
        m_hasPainted = true;
    }
    for (const TiledChunk& chunk : layer.chunks) {
        for (int i = 0; i < std::ssize(chunk.tiles); ++i) {
            const int row = chunk.y + i / chunk.width;
            if (chunk.tiles[i] != 0)
                paintCell(painter, {chunk.tiles[i], m_map.tilesets},
                          {static_cast<float>(chunk.x + i % chunk.width), static_cast<float>(row)});
        }
    }
    painter.translate(-pointAt(layer.offset));
}

std::optional<Backdrop> TiledPainter::backdrop()
try {
    const auto hasPictures = [](const auto& entry) {
        return !entry.second->picture.empty() || std::ranges::any_of(entry.second->tiles, [](const auto& tile) {
            return !tile.second.picture.empty();
        });
    };
    if (std::ranges::none_of(m_map.tilesets, hasPictures)
        && std::ranges::all_of(m_map.layers, [](const TiledLayer& layer) { return layer.picture.empty(); }))
        return std::nullopt;
    if (m_grid.orientation != TiledGrid::Orientation::Orthogonal) {
        m_map.m_import.note("left out the tiles' pictures, as they would not fit a square grid");
        return std::nullopt;
    }
    constexpr float leastSide = 48; // Small tiles are enlarged with their pixels kept square.
    const QSizeF pixels(m_area.size().x * m_grid.tileSize.x, m_area.size().y * m_grid.tileSize.y);
    QImage image(sizeToKeep(pixels * std::ceil(leastSide / m_grid.tileSize.x)), QImage::Format_RGB32);
    image.fill(behindBackdrops);
    QPainter painter(&image);
    painter.scale(image.width() / pixels.width(), image.height() / pixels.height());
    painter.translate(-m_area.low.x * m_grid.tileSize.x, -m_area.low.y * m_grid.tileSize.y);
    for (const TiledLayer& layer : m_map.layers) {
        if (layer.opacity > 0 && !layer.marks.isSprite && !layer.marks.isMachinery)
            paintLayer(painter, layer);
    }
    painter.end();
    return m_hasPainted ? std::optional(Backdrop{backdropFrom(image), {}, m_area.size(), 1, false}) : std::nullopt;
} catch (const InputError& error) {
    m_map.m_import.note("left out the tiles' pictures: " + std::string(error.what()));
    return std::nullopt;
}

} // namespace hearsay
