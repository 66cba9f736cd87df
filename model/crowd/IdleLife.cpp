#include "crowd/IdleLife.h"

namespace hearsay {
namespace {

Pastime lasting(Action action, float shortest, float longest, Random& random)
{
    return {action, ticksIn(random.between(shortest, longest))};
}

Pastime lookAround(const Surroundings& surroundings, Random& random)
{
    constexpr float butterflyRange = 3.5F;
    constexpr float audienceRange = 5;
    if (surroundings.butterfly && isWithin(*surroundings.butterfly, surroundings.feet, butterflyRange)
        && random.chance(0.8F))
        return lasting(Action::Butterfly, 3, 5, random);
    const bool hasAudience = surroundings.pointer && isWithin(*surroundings.pointer, surroundings.feet, audienceRange);
    if (random.chance(hasAudience ? 0.22F : 0.06F))
        return lasting(Action::Juggle, 3.5F, 6, random);
    return lasting(Action::Look, 2, 4, random);
}

} // namespace

bool hangsOverhead(Vec2 pointer, Vec2 feet)
{
    const Vec2 offset = feet - pointer;
    return std::abs(offset.x) <= 0.6F && offset.y >= 1 && offset.y <= 2;
}

Pastime choosePastime(const Surroundings& surroundings, Random random)
{
    if (surroundings.isDripping)
        return lasting(Action::Shake, 1.3F, 1.9F, random);
    const float roll = random.between(0, 100);
    if (roll < 20 && surroundings.pointer && hangsOverhead(*surroundings.pointer, surroundings.feet))
        return {Action::Jump, hopLength * static_cast<Tick>(2 + random.below(3))};
    if (roll >= 20 && roll < 30)
        return lasting(Action::Kneel, 2.5F, 5, random);
    return roll < 50 ? lookAround(surroundings, random) : lasting(Action::Sit, 3.5F, 7.5F, random);
}

} // namespace hearsay
