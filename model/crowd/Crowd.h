#pragma once

#include "crowd/Avoidance.h"
#include "crowd/Butterflies.h"
#include "crowd/Guides.h"
#include "crowd/SmallCrowd.h"

#include <memory>

namespace hearsay {

/// Someone about to join the crowd.
struct NewBeing {
    Random luck;
    Build build;
    Manner manner;
    Vec2 start; ///< Moved to the nearest open ground if need be.
};

/// Every body on the stage, and the guide that each follows. A copy is a snapshot.
class Crowd final : public Carriable {
public:
    Crowd(std::shared_ptr<const Terrain> terrain, std::uint64_t seed, bool avoidance);

    /// The being stays off the stage until it is admitted.
    BeingId add(const NewBeing& newBeing);
    void admit(BeingId being, Tick now);
    Vec2 fit(BeingId being, const Fitting& fitting) override;
    void dismiss(BeingId being) override;
    void reshape(BeingId being, const Build& build, const Manner& manner);
    void place(BeingId being, Vec2 at) override;

    /// `heeds` is by being, and empty if everybody does.
    void setLure(std::optional<Vec2> at, std::vector<bool> heeds = {});
    /// Whoever is now inside a wall steps out of it, and everybody finds a new way.
    void setTerrain(std::shared_ptr<const Terrain> terrain, std::uint64_t seed);
    void setAvoidance(bool avoidance);

    void step(Tick now);
    /// In place of a step: the being is carried there, and looks as if it had walked.
    void follow(BeingId being, Vec2 to, Tick now);
    /// Afterwards, `findWaysAnew` must come before the next step.
    void carry(BeingId being, Vec2 to, Gait gait, Tick now) override;
    /// Whoever is inside a wall steps out of it first.
    void findWaysAnew();

    [[nodiscard]] const Beings& beings() const { return m_beings; }
    [[nodiscard]] const Terrain& terrain() const { return *m_terrain; }
    [[nodiscard]] const std::shared_ptr<const Terrain>& sharedTerrain() const { return m_terrain; }
    [[nodiscard]] const Butterflies& butterflies() const { return m_butterflies; }
    [[nodiscard]] std::optional<Vec2> lure() const { return m_lure.at; }

    [[nodiscard]] std::span<const Vec2> positions() const override { return m_beings.position; }
    [[nodiscard]] bool isAtRest(BeingId being) const override;
    void send(BeingId being, std::optional<Trip> trip) override;
    [[nodiscard]] const std::optional<Trip>& tripOf(BeingId being) const override
    {
        return m_beings.trip[being.index()];
    }
    [[nodiscard]] const Build& buildOf(BeingId being) const override { return m_beings.build[being.index()]; }
    [[nodiscard]] std::optional<Vec2> lureFor(BeingId being) const override
    {
        return m_lure.draws(being.index()) ? m_lure.at : std::nullopt;
    }
    [[nodiscard]] bool canReach(Vec2 from, Vec2 goal) const override;
    [[nodiscard]] Vec2 nearestReachable(Vec2 from, Vec2 goal) const override;
    /// Until the given tick, or until the being has to move on.
    void showTalk(BeingId being, BeingId with, Tick now, Tick until) override;
    void showPosture(BeingId being, Posture posture, Tick now) override;
    void showAgitation(BeingId being, float share) override { m_beings.manner[being.index()].agitation = share; }

    [[nodiscard]] auto state() const { return std::tie(m_avoidance, m_beings, m_lure, m_pressures); }

private:
    void advanceGuides(Tick now);
    void feelWater(std::size_t being);
    void chooseAction(std::size_t being, Tick now);
    void choosePastimeOf(std::size_t being, Tick now);

    std::shared_ptr<const Terrain> m_terrain;
    Butterflies m_butterflies;
    bool m_avoidance;
    Beings m_beings;
    Lure m_lure;
    Neighbourhood m_neighbourhood;
    SmallCrowd m_smallCrowd;
    std::vector<Pressure> m_pressures; ///< By being.
};

} // namespace hearsay
