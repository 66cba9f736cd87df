#pragma once

#include "core/Id.h"
#include "core/Random.h"
#include "core/Time.h"
#include "scenario/Build.h"
#include "space/StageMap.h"

#include <span>

namespace hearsay {

/// A goal of one being's own.
struct Trip {
    Vec2 to;
    float closeEnough = 1; ///< Metres.
    Gait fastest = Gait::Walk;
    bool isUrgent = false; ///< Outranks the lure, and presses through a crowd.
};

/// A being's own zones, but that it stops where its trip says.
[[nodiscard]] inline Zones zonesOn(const Trip& trip, const Build& build)
{
    return {trip.closeEnough, trip.closeEnough + 0.6F, build.zones.jog, build.zones.run};
}

/// How a being is while it stands still. The dead and the gone never move.
enum class Posture : std::uint8_t { Free, Seated, Asleep, Dead, Gone };

struct Person;
struct Scenario;

/// What a body is made from.
struct Fitting {
    Random luck;
    const Person& person; ///< A blank one for an extra.
    const Scenario& scenario;
    const StageMap& map;
};

/// Whatever carries out the moves that social life asks for: the crowd, or a game. Only the first three must be given.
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

    /// Gives a being, the next or an old one, the body that is written for it, and returns where it would start.
    virtual Vec2 fit(BeingId, const Fitting&) { return {}; }
    virtual void place(BeingId, Vec2) {}
    virtual void dismiss(BeingId) {}

protected:
    ~Mover() = default;
};

/// A mover that can leave its beings' trips to `Travel`.
class Carriable : public Mover {
public:
    [[nodiscard]] virtual const std::optional<Trip>& tripOf(BeingId being) const = 0;
    [[nodiscard]] virtual const Build& buildOf(BeingId being) const = 0;
    /// The being has come this far, and is at rest if it stands.
    virtual void carry(BeingId being, Vec2 to, Gait gait, Tick now) = 0;

protected:
    ~Carriable() = default;
};

} // namespace hearsay
