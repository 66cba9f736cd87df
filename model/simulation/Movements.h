#pragma once

#include "simulation/Rerun.h"

#include <stop_token>

namespace hearsay {

/// Somebody was at a place for a stretch of time.
struct Stay {
    std::string person;
    std::string place;
    Seconds from = 0;
    Seconds to = 0;
};

/// Who was where. A run does not keep that, so this plays it again.
class Movements {
public:
    /// Of a larger cast, only so many at its head are followed.
    static constexpr std::size_t mostFollowed = 200;

    explicit Movements(const RunSetup& setup);

    /// Goes on from where it had got to.
    void runTo(Tick end, std::span<const TimedInput> inputs, const std::stop_token& stop = {});
    [[nodiscard]] Tick now() const { return m_rerun.run().now(); }

    /// To the second, in order of their beginnings.
    [[nodiscard]] const std::vector<Stay>& stays() const { return m_stays; }
    /// Their own, and those of others that they saw and still remember.
    [[nodiscard]] std::vector<Stay> swornToBy(const std::string& witness) const;

private:
    void look();

    Rerun m_rerun;
    std::vector<Stay> m_stays;
    std::map<PersonId, std::size_t> m_present; ///< The stay of each who is at a place.
};

} // namespace hearsay
