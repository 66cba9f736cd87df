#include "scenario/Stage.h"

#include <cmath>
#include <utility>

namespace hearsay {
namespace {

float distanceToEdge(const Outline& outline, Vec2 point)
{
    float least = distance(outline.front(), point);
    for (std::size_t i = 0; i < outline.size(); ++i)
        least = std::min(least, distance(edgeOf(outline, i).nearestTo(point), point));
    return least;
}

} // namespace

float Place::gapTo(Vec2 point) const
{
    if (!isRoom())
        return distance(point, at) - radius;
    return encloses(outline, point) ? -0.01F / (1 + radius) : distanceToEdge(outline, point);
}

Vec2 Place::spotIn(Random& random) const
{
    if (!isRoom())
        return at + random.inDisc(radius);
    constexpr float clearOfWalls = 0.9F;
    constexpr int tries = 12;
    const Box box = boundsOf(outline);
    for (int attempt = 0; attempt < tries; ++attempt) {
        const Vec2 spot{random.between(box.low.x, box.high.x), random.between(box.low.y, box.high.y)};
        if (encloses(outline, spot) && distanceToEdge(outline, spot) >= clearOfWalls)
            return spot;
    }
    return at;
}

void Place::setOutline(Outline corners)
{
    outline = std::move(corners);
    const Box box = boundsOf(outline);
    radius = std::sqrt(areaOf(outline) / (fullTurn / 2));
    at = box.centre();
    // The middle of an L lies outside it, so the centre is the point that is deepest inside.
    constexpr int steps = 8;
    const auto depthOf = [&](Vec2 point) { return encloses(outline, point) ? distanceToEdge(outline, point) : 0; };
    for (int cell = 0; cell < steps * steps; ++cell) {
        const auto share = [](int step) { return (static_cast<float>(step) + 0.5F) / steps; };
        const Vec2 point{mix(box.low.x, box.high.x, share(cell % steps)),
                         mix(box.low.y, box.high.y, share(cell / steps))};
        at = depthOf(point) > 1.01F * depthOf(at) ? point : at;
    }
}

} // namespace hearsay
