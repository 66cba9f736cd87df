#include "story/telling/Pacer.h"

#include <cmath>

namespace hearsay {

namespace {

/// The mean time between two openings of a lane.
Seconds gapOf(Pacer::Lane lane, const Society& society)
{
    const double pace = society.tuning().pace / 100;
    const double invent = society.tuning().invent / 100;
    const double inMinuteForTwelve = 0.25 + 0.15 * pace + 2.6 * pace * pace;
    // Up to a few dozen, a larger cast has only somewhat more to follow. Past that, nobody follows all of it.
    const double dozens = static_cast<double>(society.cast().size()) / 12;
    const double size = std::max({0.7, std::sqrt(dozens), dozens / 2});
    const double inventedShare = 0.6 * invent * (0.5 + 0.5 * invent);
    const double share = lane == Pacer::Lane::Invented ? inventedShare : 1 - 0.8 * inventedShare;
    return share > 0 ? 60 / (inMinuteForTwelve * size * share) : eternity;
}

} // namespace

std::optional<Pacer::Lane> Pacer::laneDue(const Society& society, std::size_t openPlots, float patience) const
{
    constexpr std::size_t enoughToWatch = 2;
    constexpr Seconds firstTurn = 4;
    for (const Lane lane : {Lane::Drawn, Lane::Invented}) {
        const Seconds gap = gapOf(lane, society);
        const double haste = lane == Lane::Invented ? (m_favoursEvents ? 1.4 : 1) : openPlots < enoughToWatch ? 0.3 : 1;
        const Clock& clock = clockOf(lane);
        const Seconds betweenTurns = gap / 8 * (clock.triedAt > clock.openedAt ? patience : 1);
        if (society.now() >= clock.openedAt + gap * haste
            && society.now() >= (clock.triedAt > 0 ? clock.triedAt + betweenTurns : firstTurn))
            return lane;
    }
    return std::nullopt;
}

bool Pacer::mayInvent(const Society& society) const
{
    return society.now()
           >= clockOf(Lane::Invented).openedAt + gapOf(Lane::Invented, society) * (m_favoursEvents ? 0.7 : 1.1);
}

std::vector<PersonId> Pacer::nextPeople(const Cast& cast)
{
    constexpr std::size_t most = 40, fewest = 3, effort = most * most;
    std::vector<PersonId> people;
    const std::size_t wanted = cast.size() <= most ? cast.size() : std::max(fewest, effort / cast.size());
    for (std::size_t i = 0; i < wanted; ++i) {
        m_nextPerson = (m_nextPerson + 1) % cast.size();
        if (cast.notices(PersonId(m_nextPerson)))
            people.emplace_back(m_nextPerson);
    }
    return people;
}

float Pacer::freshnessOf(const Topic& topic, const Society& society) const
{
    const auto recovery = [&](std::uint64_t key, Seconds takes, double most) {
        const auto found = m_openedAt.find(key);
        const double share = found == m_openedAt.end() ? 0 : (society.now() - found->second) / takes;
        return found == m_openedAt.end() ? 1 : std::min(most, share * share);
    };
    constexpr Seconds forSubject = 3600, forPlot = 1800;
    const double dozens = std::max(1.0, static_cast<double>(society.cast().size()) / 12);
    return static_cast<float>(recovery(topic.subject, forSubject, 0.3) * recovery(topic.plot, forPlot / dozens, 0.6));
}

void Pacer::noteTurn(Lane lane, Seconds now, const std::optional<Topic>& opened)
{
    Clock& clock = m_clocks[static_cast<std::size_t>(lane)];
    clock.triedAt = now;
    if (!opened)
        return;
    clock.openedAt = m_openedAt[opened->plot] = m_openedAt[opened->subject] = now;
    m_favoursEvents = m_favoursEvents || lane == Lane::Invented;
}

bool Pacer::isToldLately(std::uint64_t beat, Seconds now) const
{
    constexpr Seconds lately = 1800;
    const auto found = m_openedAt.find(beat);
    return found != m_openedAt.end() && now - found->second < lately;
}

void Pacer::noteInvention(Seconds now)
{
    m_clocks[static_cast<std::size_t>(Lane::Invented)].openedAt = now;
    m_favoursEvents = false;
}

} // namespace hearsay
