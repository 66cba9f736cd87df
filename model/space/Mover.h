#pragma once

#include "core/Id.h"
#include "core/Time.h"
#include "scenario/Build.h"

#include <span>

namespace hearsay {

/// A goal of one being's own.
struct Trip {
    Vec2 to;
    float closeEnough = 1; ///< Metres.
    Gait fastest = Gait::Walk;
    bool isUrgent = false; ///< Outranks the lure, and presses through a crowd.
};

/// How a being is while it stands still. The dead and the gone never move.
enum class Posture : std::uint8_t { Free, Seated, Asleep, Dead, Gone };

/// Whatever carries out the moves that social life asks for. The crowd is one. Only the first three must be given.
class Mover {
public:
    /// By being.
    [[nodiscard]] virtual std::span<const Vec2> positions() const = 0;
    /// It has got as far as it is going to.
    [[nodiscard]] virtual bool isAtRest(BeingId being) const = 0;
    /// With no trip, the being is let go. Nothing breaks if a trip is never made.
    virtual void send(BeingId being, std::optional<Trip> trip) = 0;

    /// What draws a being away from its routine, if anything does.
    [[nodiscard]] virtual std::optional<Vec2> lureFor(BeingId) const { return std::nullopt; }
    [[nodiscard]] virtual bool canReach(Vec2 /*from*/, Vec2 /*goal*/) const { return true; }
    [[nodiscard]] virtual Vec2 nearestReachable(Vec2 /*from*/, Vec2 goal) const { return goal; }

    virtual void showTalk(BeingId, BeingId /*with*/, Tick /*now*/, Tick /*until*/) {}
    virtual void showPosture(BeingId, Posture, Tick /*now*/) {}
    /// From 0 to 1.
    virtual void showAgitation(BeingId, float) {}

protected:
    ~Mover() = default;
};

} // namespace hearsay
