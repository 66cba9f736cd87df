#pragma once

#include "core/Vec2.h"

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

namespace hearsay {

using Outline = std::vector<Vec2>;

struct Box {
    Vec2 low;
    Vec2 high;

    [[nodiscard]] Vec2 size() const { return high - low; }
    [[nodiscard]] Vec2 centre() const { return mix(low, high, 0.5F); }
    [[nodiscard]] Box grown(float margin) const { return {low - Vec2{margin, margin}, high + Vec2{margin, margin}}; }
    [[nodiscard]] bool contains(Vec2 p) const { return p.x >= low.x && p.x <= high.x && p.y >= low.y && p.y <= high.y; }
    [[nodiscard]] bool overlaps(const Box& other) const
    {
        return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y;
    }
    [[nodiscard]] Outline outline() const { return {low, {high.x, low.y}, high, {low.x, high.y}}; }
};

struct Segment {
    Vec2 from;
    Vec2 to;

    [[nodiscard]] Box bounds() const;

    [[nodiscard]] Vec2 nearestTo(Vec2 point) const
    {
        const Vec2 along = to - from;
        return from + along * std::clamp(dot(point - from, along) / (squaredLength(along) + 1e-12F), 0.0F, 1.0F);
    }

    /// The share of this segment that lies before it meets `other`, if it does.
    [[nodiscard]] std::optional<float> meets(const Segment& other) const
    {
        // A short step seldom crosses even the line through a wall, so that is the test to make first.
        const Vec2 across = other.to - other.from;
        const float before = cross(across, from - other.from);
        const float after = cross(across, to - other.from);
        if ((before > 0) == (after > 0))
            return std::nullopt;
        // Each end is judged alone, so nothing slips between two edges that share a corner.
        const Vec2 along = to - from;
        if ((cross(along, other.from - from) > 0) == (cross(along, other.to - from) > 0))
            return std::nullopt;
        return before / (before - after);
    }
};

[[nodiscard]] inline Segment edgeOf(std::span<const Vec2> outline, std::size_t index)
{
    return {outline[index], outline[(index + 1) % outline.size()]};
}

[[nodiscard]] Box boundsOf(std::span<const Vec2> points);
[[nodiscard]] float areaOf(std::span<const Vec2> outline);
[[nodiscard]] bool encloses(std::span<const Vec2> outline, Vec2 point);

/// The point itself if the outline encloses it.
[[nodiscard]] Vec2 nearestInside(std::span<const Vec2> outline, Vec2 point);

void addEdges(std::vector<Segment>& edges, const Outline& outline);

} // namespace hearsay
