#include "scenario/Build.h"

namespace hearsay {
namespace {

/// Fills the gaps of a rising series: a drawn value gives way to the written ones on both sides of it.
template <std::size_t count>
std::array<float, count> rising(std::array<float, count> values, const std::array<std::optional<float>, count>& written,
                                float gap)
{
    for (std::size_t i = 0; i < count; ++i)
        values[i] = written[i].value_or(i == 0 ? values[i] : std::max(values[i], values[i - 1] + gap));
    for (std::size_t i = count - 1; i-- > 0;)
        values[i] = written[i].value_or(std::min(values[i], std::max(values[i + 1] - gap, values[i + 1] / 2)));
    return values;
}

} // namespace

Build drawBuild(Random luck, const Body& written)
{
    Random random = luck.with("build");
    Build build;
    build.colour = static_cast<std::uint8_t>(random.below(colourCount));
    build.size = written.size.value_or(random.around(1, 0.07F));

    // The walking speeds are those of the ETH and UCY pedestrian recordings.
    const auto [walk, jog, run] =
        rising(std::array{random.around(1.34F, 0.21F), random.around(2.6F, 0.25F), random.around(4.4F, 0.45F)},
               {written.walkSpeed, written.jogSpeed, written.runSpeed}, 0.4F);
    build.speeds = {0, walk, jog, run};

    const auto zones = rising(
        std::array{random.between(0.9F, 3.6F), random.between(1.8F, 4.2F), random.between(5, 8), random.between(9, 15)},
        {written.idleDist, written.walkDist, written.jogDist, written.runDist}, 0.9F);
    build.zones = {zones[0], std::max(zones[0], zones[1]), zones[2], zones[3]};
    return build;
}

} // namespace hearsay
