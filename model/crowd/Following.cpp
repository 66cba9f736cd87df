// How the crowd shows people whom something else moves.
#include "crowd/Crowd.h"

namespace hearsay {

void Crowd::follow(BeingId being, Vec2 to, Tick now)
{
    const std::size_t i = being.index();
    constexpr float leap = 1; // Metres in a tick. That is no walk.
    const Vec2 step = to - std::exchange(m_beings.position[i], to);
    m_beings.guide[i] = to;
    if (!m_beings.isAfoot(i))
        return;
    Vec2& velocity = m_beings.velocity[i];
    velocity = length(step) > leap ? Vec2() : mix(velocity, step / tickLength, 0.3F);
    Gait& gait = m_beings.progress[i].gait;
    gait = Gait::Stand;
    for (const Gait faster : {Gait::Walk, Gait::Jog, Gait::Run}) {
        const float share = faster == Gait::Walk ? 0.2F : 0.85F;
        gait = length(velocity) > share * m_beings.build[i].speedAt(faster) ? faster : gait;
    }
    if (gait != Gait::Stand)
        m_beings.facing[i] = direction(velocity);
    chooseAction(i, now);
}

void Crowd::carry(BeingId being, Vec2 to, Gait gait, Tick now)
{
    const std::size_t i = being.index();
    if (to != m_beings.position[i])
        m_beings.facing[i] = direction(to - m_beings.position[i]);
    m_beings.position[i] = m_beings.guide[i] = to;
    m_beings.velocity[i] = m_beings.wish[i] = {};
    const Gait before = std::exchange(m_beings.progress[i], {.gait = gait}).gait;
    // Nobody is watching, so one pastime does not give way to another.
    const Doing& doing = m_beings.doing[i];
    if (gait != before || doing.posture != Posture::Free || doing.action == Action::Talk
        || doing.action == Action::Sleep)
        chooseAction(i, now);
}

} // namespace hearsay
