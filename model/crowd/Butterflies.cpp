#include "crowd/Butterflies.h"

namespace hearsay {

Butterflies::Butterflies(std::uint64_t seed, Vec2 extent) : m_luck(Random(seed).with("butterflies")), m_extent(extent)
{
    constexpr float longestSide = 17;
    m_plot = {extent.x / std::ceil(extent.x / longestSide), extent.y / std::ceil(extent.y / longestSide)};
}

Vec2 Butterflies::near(Vec2 point, Seconds time) const
{
    const Vec2 plot{std::floor(point.x / m_plot.x), std::floor(point.y / m_plot.y)};
    Random random = m_luck.with(static_cast<int>(plot.x)).with(static_cast<int>(plot.y));
    const auto wave = [&](float shortest, float longest) {
        const Seconds period = random.between(shortest, longest);
        const Seconds turns = time / period + random.unit();
        return static_cast<float>(sine((turns - std::floor(turns)) * fullTurn));
    };
    const auto share = [&] {
        const float roaming = wave(60, 110);
        return 0.5F + 0.4F * roaming + 0.03F * wave(4, 7);
    };
    return {(plot.x + share()) * m_plot.x, (plot.y + share()) * m_plot.y};
}

std::vector<Vec2> Butterflies::plotsIn(const Box& region) const
{
    std::vector<Vec2> centres;
    for (Vec2 centre = m_plot / 2; centre.y < m_extent.y; centre.y += m_plot.y) {
        for (centre.x = m_plot.x / 2; centre.x < m_extent.x; centre.x += m_plot.x) {
            if (region.overlaps({centre - m_plot / 2, centre + m_plot / 2}))
                centres.push_back(centre);
        }
    }
    return centres;
}

} // namespace hearsay
