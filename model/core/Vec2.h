#pragma once

#include "core/Maths.h"

#include <cmath>
#include <numbers>

namespace hearsay {

inline constexpr float fullTurn = 2 * std::numbers::pi_v<float>;

/// A point or a displacement in metres. As on screen, y grows downward.
struct Vec2 {
    float x = 0;
    float y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator*(Vec2 a, float factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr Vec2 operator/(Vec2 a, float divisor) { return a * (1 / divisor); }
    constexpr Vec2 operator-() const { return {-x, -y}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
};

[[nodiscard]] constexpr float square(float value)
{
    return value * value;
}
[[nodiscard]] constexpr float dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}
[[nodiscard]] constexpr float cross(Vec2 a, Vec2 b)
{
    return a.x * b.y - a.y * b.x;
}
[[nodiscard]] constexpr float squaredLength(Vec2 v)
{
    return dot(v, v);
}
[[nodiscard]] inline float length(Vec2 v)
{
    return std::sqrt(squaredLength(v));
}
[[nodiscard]] inline float distance(Vec2 a, Vec2 b)
{
    return length(b - a);
}
[[nodiscard]] constexpr bool isWithin(Vec2 a, Vec2 b, float range)
{
    return squaredLength(b - a) <= square(range);
}
[[nodiscard]] constexpr Vec2 mix(Vec2 a, Vec2 b, float share)
{
    return a + (b - a) * share;
}
[[nodiscard]] constexpr float mix(float a, float b, float share)
{
    return a + (b - a) * share;
}

/// A quarter turn to the right of someone who faces along `v`.
[[nodiscard]] constexpr Vec2 rightOf(Vec2 v)
{
    return {-v.y, v.x};
}

/// `v` at length one; zero stays zero.
[[nodiscard]] inline Vec2 direction(Vec2 v)
{
    return v / (length(v) + 1e-12F);
}

[[nodiscard]] inline Vec2 atAngle(float radians)
{
    return {static_cast<float>(cosine(radians)), static_cast<float>(sine(radians))};
}

/// Eases a share from 0 to 1 in and out.
[[nodiscard]] constexpr float smoothStep(float share)
{
    return share * share * (3 - 2 * share);
}

/// As files give a point.
[[nodiscard]] inline Vec2 inCentimetres(Vec2 point)
{
    return {std::round(point.x * 100) / 100, std::round(point.y * 100) / 100};
}

} // namespace hearsay
