#pragma once

#include "core/Geometry.h"
#include "theme/Theme.h"

#include <QTransform>

namespace hearsay {

/// Pans and zooms a view over a flat world.
struct Camera {
    Vec2 centre;
    float scale = 1;    ///< Pixels for each unit of the world.
    Vec2 viewport;      ///< In pixels.
    Vec2 stretch{1, 1}; ///< Times the scale, along each axis.

    [[nodiscard]] QPointF toView(Vec2 point) const
    {
        return toQt(Vec2{(point.x - centre.x) * stretch.x, (point.y - centre.y) * stretch.y} * scale + viewport / 2);
    }
    [[nodiscard]] Vec2 toWorld(QPointF point) const { return stepOf(point - toQt(viewport / 2)) + centre; }
    /// What so many pixels come to in the world.
    [[nodiscard]] Vec2 stepOf(QPointF pixels) const
    {
        return toVec2({pixels.x() / stretch.x, pixels.y() / stretch.y}) / scale;
    }
    [[nodiscard]] Box region() const { return {toWorld({}), toWorld(toQt(viewport))}; }
    [[nodiscard]] QTransform transform() const
    {
        return {scale * stretch.x, 0, 0, scale * stretch.y, toView({}).x(), toView({}).y()};
    }

    void pan(QPointF pixels) { centre -= stepOf(pixels); }

    /// Keeps what is under `anchor` where it is. `turn` is in the wheel's eighths of a degree.
    void zoom(QPointF anchor, int turn, float least, float most)
    {
        const Vec2 held = toWorld(anchor);
        scale = std::clamp(scale * std::pow(1.0018F, static_cast<float>(turn)), least, most);
        centre += held - toWorld(anchor);
    }

    void fit(const Box& box, float margin, float most)
    {
        const Vec2 room = viewport - Vec2{margin, margin} * 2;
        centre = box.centre();
        scale = std::clamp(std::min(room.x / (box.size().x + 1e-3F), room.y / (box.size().y + 1e-3F)), 0.01F, most);
    }

    /// As `fit`, and then draws out the axis that has room to spare.
    void fill(const Box& box, float margin, float most, float mostStretch)
    {
        fit(box, margin, most);
        const Vec2 room = (viewport - Vec2{margin, margin} * 2) / scale;
        stretch = {std::clamp(room.x / (box.size().x + 1e-3F), 1.0F, mostStretch),
                   std::clamp(room.y / (box.size().y + 1e-3F), 1.0F, mostStretch)};
    }

    bool operator==(const Camera&) const = default;
};

} // namespace hearsay
