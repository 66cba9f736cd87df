#include "support/Chase.h"

namespace hearsay::test {

Chase::Chase(std::size_t beings)
{
    const float side = std::round(2 * std::sqrt(static_cast<float>(beings)));
    Stage stage{side, side};
    for (const float row : {1, 2, 3, 4}) {
        for (const float column : {1, 2, 3, 4}) {
            const Vec2 centre = Vec2{column, row} * (side / 5);
            stage.obstacles.push_back({Box{centre, centre}.grown(side / 50).outline()});
        }
    }
    terrain = std::make_shared<const Terrain>(std::move(stage));
    for (std::size_t i = 0; i < beings; ++i) {
        Random luck = luckOf(1, extraId(i));
        newBeings.push_back({luck, drawBuild(luck), {}, terrain->mesh().randomPoint(luck)});
    }
}

Vec2 Chase::targetAt(Tick now) const
{
    constexpr float speed = 3;
    const float radius = terrain->stage().width * 0.2F;
    return terrain->stage().extent() / 2 + atAngle(speed * static_cast<float>(secondsAt(now)) / radius) * radius;
}

Crowd Chase::crowd() const
{
    Crowd crowd(terrain, 1, true);
    for (const NewBeing& newBeing : newBeings)
        crowd.admit(crowd.add(newBeing), 0);
    return crowd;
}

} // namespace hearsay::test
