#pragma once

#include "crowd/Avoidance.h"

namespace hearsay {

/// What a `Neighbourhood` does, for so few bodies that a grid would cost more than it saves. Most of those are
/// far from everybody, or stand by others who stand too, and then nothing need be worked out.
class SmallCrowd {
public:
    static constexpr std::size_t most = 64;

    void feel(const Beings& beings, std::span<Pressure> pressures, Tick now);

private:
    using Set = std::uint64_t; ///< A bit for each being.

    struct Memory {
        FeltBody body;
        Pressure pressure;
        Set among = 0; ///< With itself, those whom that pressure is from. None once any of them has changed.
    };

    /// Those who may be within range of a being, for as long as it and they keep close to their centres.
    struct Vicinity {
        Vec2 centre;
        Set others = 0;
    };

    void updateVicinities(const Beings& beings);
    void noteChanges(const Beings& beings, Set chosen);
    void workOut(Set bodies, Set wanted);

    std::vector<Vicinity> m_vicinities; ///< By being.
    std::vector<Memory> m_memories;     ///< By being.
    RankedBodies m_ranks;
};

} // namespace hearsay
