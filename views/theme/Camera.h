#pragma once

#include "core/Geometry.h"
#include "theme/Theme.h"

#include <QTransform>

namespace hearsay {

/// Pans and zooms a view over a flat world.
struct Camera {
    Vec2 centre;
    float scale = 1; ///< Pixels for each unit of the world.
    Vec2 viewport;   ///< In pixels.

    [[nodiscard]] QPointF toView(Vec2 point) const { return toQt((point - centre) * scale + viewport / 2); }
    [[nodiscard]] Vec2 toWorld(QPointF point) const { return (toVec2(point) - viewport / 2) / scale + centre; }
    [[nodiscard]] Box region() const { return {toWorld({}), toWorld(toQt(viewport))}; }
    [[nodiscard]] QTransform transform() const { return {scale, 0, 0, scale, toView({}).x(), toView({}).y()}; }

    void pan(QPointF pixels) { centre -= toVec2(pixels) / scale; }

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

    bool operator==(const Camera&) const = default;
};

} // namespace hearsay
