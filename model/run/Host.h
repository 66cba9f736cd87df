#pragma once

#include "run/Input.h"
#include "space/Mover.h"

namespace hearsay {

/// Stands in for a game that moves the people: it is told where they are, and keeps the trips that they would make.
class Host final : public Carriable {
public:
    struct Body {
        Vec2 stoodAt;
        Tick restsAt = 0;
        std::optional<Trip> trip;
        Build build;
    };

    /// Positions are kept on a grid this fine, so that a recording of them is short and exact.
    static constexpr float stepsInMetre = 64;

    /// What would bring a being to a point.
    [[nodiscard]] Shift shiftTo(BeingId being, Vec2 point) const;
    void take(const Shifts& shifts);
    /// Notes who has stirred since the last tick.
    void step(Tick now);

    [[nodiscard]] const std::optional<Trip>& tripOf(BeingId being) const override
    {
        return m_bodies[being.index()].trip;
    }
    [[nodiscard]] const Build& buildOf(BeingId being) const override { return m_bodies[being.index()].build; }
    void carry(BeingId being, Vec2 to, Gait gait, Tick now) override;

    [[nodiscard]] std::span<const Vec2> positions() const override { return m_positions; }
    [[nodiscard]] bool isAtRest(BeingId being) const override { return m_now >= m_bodies[being.index()].restsAt; }
    void send(BeingId being, std::optional<Trip> trip) override;
    void showPosture(BeingId being, Posture posture, Tick now) override;

    Vec2 fit(BeingId being, const Fitting& fitting) override;
    void place(BeingId being, Vec2 at) override { take({shiftTo(being, at)}); }
    void dismiss(BeingId being) override { send(being, std::nullopt); }

    [[nodiscard]] auto state() const { return std::tie(m_positions, m_bodies, m_now); }

private:
    std::vector<Vec2> m_positions;
    std::vector<Body> m_bodies;
    Tick m_now = 0;
};

} // namespace hearsay
