#include "core/Geometry.h"

#include <algorithm>
#include <array>

namespace hearsay {

Box Segment::bounds() const
{
    return boundsOf(std::array{from, to});
}

Box boundsOf(std::span<const Vec2> points)
{
    if (points.empty())
        return {};
    Box box{points.front(), points.front()};
    for (const Vec2 point : points) {
        box.low = {std::min(box.low.x, point.x), std::min(box.low.y, point.y)};
        box.high = {std::max(box.high.x, point.x), std::max(box.high.y, point.y)};
    }
    return box;
}

float areaOf(std::span<const Vec2> outline)
{
    float twice = 0;
    for (std::size_t i = 2; i < outline.size(); ++i)
        twice += cross(outline[i - 1] - outline[0], outline[i] - outline[0]);
    return std::abs(twice) / 2;
}

bool encloses(std::span<const Vec2> outline, Vec2 point)
{
    bool inside = false;
    for (std::size_t i = 0, previous = outline.size() - 1; i < outline.size(); previous = i++) {
        const Vec2 a = outline[previous];
        const Vec2 b = outline[i];
        if ((a.y > point.y) != (b.y > point.y) && point.x < mix(a.x, b.x, (point.y - a.y) / (b.y - a.y)))
            inside = !inside;
    }
    return inside;
}

Vec2 nearestInside(std::span<const Vec2> outline, Vec2 point)
{
    if (encloses(outline, point))
        return point;
    Vec2 nearest = outline.front();
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 onEdge = edgeOf(outline, i).nearestTo(point);
        if (squaredLength(onEdge - point) < squaredLength(nearest - point))
            nearest = onEdge;
    }
    return nearest;
}

void addEdges(std::vector<Segment>& edges, const Outline& outline)
{
    for (std::size_t i = 0; i < outline.size(); ++i)
        edges.push_back(edgeOf(outline, i));
}

} // namespace hearsay
