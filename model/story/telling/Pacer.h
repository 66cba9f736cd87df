#pragma once

#include "society/Society.h"

#include <array>
#include <map>

namespace hearsay {

/// Spaces the openings of plots, by the scenario's `pace` and `invent`, and sees that all that was drawn gets a turn.
class Pacer {
public:
    enum class Lane : std::uint8_t { Drawn, Invented };

    struct Clock {
        Seconds openedAt = -150;
        Seconds triedAt = 0;
    };

    /// A plot, and what or whom it is about, each by a key of its own.
    struct Topic {
        std::uint64_t plot = 0;
        std::uint64_t subject = 0;
    };

    /// Unset if no paced rule has a turn now. After a turn at which nothing opened, the next is `patience` times as
    /// long in coming.
    [[nodiscard]] std::optional<Lane> laneDue(const Society& society, std::size_t openPlots, float patience) const;
    /// Whether an invented rule may answer an event.
    [[nodiscard]] bool mayInvent(const Society& society) const;
    /// Whose turn it is: everybody, or in a large cast the next few.
    [[nodiscard]] std::vector<PersonId> nextPeople(const Cast& cast);
    /// From 0, for what has only just had a turn, to 1 for what never has.
    [[nodiscard]] float freshnessOf(const Topic& topic, const Society& society) const;

    void noteTurn(Lane lane, Seconds now, const std::optional<Topic>& opened);
    void noteInvention(Seconds now);
    void noteBeat(std::uint64_t beat, Seconds now) { m_openedAt[beat] = now; }
    [[nodiscard]] bool isToldLately(std::uint64_t beat, Seconds now) const;

    [[nodiscard]] auto state() const { return std::tie(m_clocks, m_openedAt, m_nextPerson, m_favoursEvents); }

private:
    [[nodiscard]] const Clock& clockOf(Lane lane) const { return m_clocks[static_cast<std::size_t>(lane)]; }

    std::array<Clock, 2> m_clocks;
    std::map<std::uint64_t, Seconds> m_openedAt;
    std::size_t m_nextPerson = 0;
    bool m_favoursEvents = true; ///< Inventions come by turns of chance meetings and of people's own plans.
};

} // namespace hearsay
