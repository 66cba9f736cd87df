#pragma once

#include "core/Vec2.h"

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <string_view>
#include <utility>

namespace hearsay {

/// Counter-based random numbers. A stream is named by a chain of keys (seed, purpose, id, tick), so no draw depends on
/// what else was drawn, in what order, or on which thread.
class Random {
public:
    constexpr Random() = default;
    constexpr explicit Random(std::uint64_t seed) : m_state(scramble(seed + stride)) {}

    [[nodiscard]] constexpr Random with(std::integral auto key) const
    {
        return Random(m_state ^ static_cast<std::uint64_t>(key) * 0xd1342543de82ef95U);
    }
    [[nodiscard]] constexpr Random with(Random other) const { return with(other.m_state); }
    [[nodiscard]] constexpr Random with(std::string_view key) const
    {
        std::uint64_t hash = 0xcbf29ce484222325U; // FNV-1a
        for (const char letter : key)
            hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3U;
        return with(hash);
    }

    constexpr std::uint64_t bits() { return scramble(m_state += stride); }

    /// From 0 up to, but never, 1.
    constexpr float unit() { return static_cast<float>(bits() >> 40) * 0x1p-24F; }
    constexpr float between(float low, float high) { return mix(low, high, unit()); }
    constexpr std::size_t below(std::size_t count) { return static_cast<std::size_t>((bits() >> 32) * count >> 32); }
    constexpr bool chance(float probability) { return unit() < probability; }

    /// Bell-shaped, and never more than three deviations from the mean.
    constexpr float around(float mean, float deviation)
    {
        float sum = 0;
        for (int i = 0; i < 3; ++i)
            sum += between(-1, 1);
        return mean + deviation * sum;
    }

    Vec2 inDisc(float radius)
    {
        const Vec2 outward = atAngle(between(0, fullTurn));
        return outward * (radius * std::sqrt(unit()));
    }

    constexpr const auto& oneOf(const auto& choices) { return choices[below(std::size(choices))]; }

    constexpr void shuffle(auto& items)
    {
        for (std::size_t left = std::size(items); left > 1; --left)
            std::swap(items[left - 1], items[below(left)]);
    }

private:
    static constexpr std::uint64_t stride = 0x9e3779b97f4a7c15U;

    static constexpr std::uint64_t scramble(std::uint64_t value) // SplitMix64's finaliser
    {
        value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9U;
        value = (value ^ value >> 27) * 0x94d049bb133111ebU;
        return value ^ value >> 31;
    }

    std::uint64_t m_state = 0;
};

/// Draws one of a series of offers in proportion to its weight, without keeping the series.
template <typename T>
class WeightedDraw {
public:
    explicit WeightedDraw(Random random) : m_random(random) {}

    void offer(T choice, float weight)
    {
        if (weight <= 0)
            return;
        m_total += weight;
        if (m_random.chance(weight / m_total))
            m_choice = std::move(choice);
    }

    /// A default `T` if nothing had any weight.
    [[nodiscard]] const T& choice() const { return m_choice; }

private:
    Random m_random;
    float m_total = 0;
    T m_choice{};
};

} // namespace hearsay
