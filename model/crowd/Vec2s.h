#pragma once

#include "core/Vec2.h"

#include <xsimd/xsimd.hpp>

#include <type_traits>

// These are compiled for processors that the rest of the program does not require. So a formula must call no inline
// function that other code does, or the linker might give them its copy.
namespace hearsay {

/// A `Vec2` in each lane, with the same arithmetic.
template <typename Real>
struct Vec2s {
    Real x;
    Real y;

    /// What one lane found. As a `Vec2` it would be written in halves and then read whole, which stalls a processor.
    operator Vec2() const
        requires std::is_same_v<Real, float>
    {
        return {x, y};
    }

    friend Vec2s operator+(const Vec2s& a, const Vec2s& b) { return {a.x + b.x, a.y + b.y}; }
    friend Vec2s operator-(const Vec2s& a, const Vec2s& b) { return {a.x - b.x, a.y - b.y}; }
    friend Vec2s operator*(const Vec2s& a, const Real& factor) { return {a.x * factor, a.y * factor}; }
    friend Vec2s operator/(const Vec2s& a, const Real& divisor) { return a * (Real(1) / divisor); }

    friend Real dot(const Vec2s& a, const Vec2s& b) { return a.x * b.x + a.y * b.y; }
    friend Real cross(const Vec2s& a, const Vec2s& b) { return a.x * b.y - a.y * b.x; }
    friend Real squaredLength(const Vec2s& v) { return dot(v, v); }
    friend Real length(const Vec2s& v) { return sqrt(dot(v, v)); }
    friend Vec2s direction(const Vec2s& v) { return v / (length(v) + 1e-12F); }
    friend Vec2s rightOf(const Vec2s& v) { return {v.y * -1, v.x}; } // At some widths, xsimd's minus never gives -0.
    friend Vec2s mix(const Vec2s& a, const Vec2s& b, const Real& share) { return a + (b - a) * share; }

    friend auto isZero(const Vec2s& v) { return (v.x == Real(0)) & (v.y == Real(0)); }
    friend Vec2s select(const auto& which, const Vec2s& a, const Vec2s& b)
    {
        return {xsimd::select(which, a.x, b.x), xsimd::select(which, a.y, b.y)};
    }
};

template <typename Real>
using Vec2Of = std::conditional_t<std::is_same_v<Real, float>, Vec2, Vec2s<Real>>;

} // namespace hearsay
