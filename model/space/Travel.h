#pragma once

#include "space/Mover.h"
#include "space/Ways.h"

namespace hearsay {

struct Journey {
    Vec2 at;   ///< Exactly. The mover may round it.
    Vec2 goal; ///< Where it was when the way was found.
    std::vector<Waypoint> way;
    Gait gait = Gait::Stand;
};

/// Moves beings as if they had no bodies: each makes its trip in the time that the way would take, and none is in
/// another's way. It serves those whom a game does not place, and everybody while time is skipped.
class Travel {
public:
    /// Takes a being on by so many ticks, or holds it where it is if it may not move.
    void advance(Carriable& mover, BeingId being, bool mayMove, const std::shared_ptr<const StageMap>& map, Tick ticks,
                 Tick now);
    /// Something else moves it from now on.
    void release(BeingId being);
    /// Everybody finds a new way, as the stage has changed.
    void forgetWays() { *this = {}; }

    [[nodiscard]] auto state() const { return std::tie(m_journeys); }

private:
    std::vector<std::optional<Journey>> m_journeys; ///< By being, as far as the last who has had one.
    std::shared_ptr<const Ways> m_ways;             ///< Worked out when first needed.
};

} // namespace hearsay
