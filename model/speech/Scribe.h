#pragma once

#include "speech/Voices.h"

#include <deque>

namespace hearsay {

/// Follows a run, and gathers what is said into talks.
class Scribe {
public:
    /// It takes down only what comes after.
    explicit Scribe(std::size_t firstMoment = 0) : m_momentsRead(firstMoment) {}

    /// After each tick.
    void listen(const Run& run);
    /// Those that are over, in order. At the end of the run, all are.
    [[nodiscard]] std::vector<Dialogue> takeFinished(const Run& run);
    [[nodiscard]] std::vector<Dialogue> takeAll();

private:
    [[nodiscard]] Dialogue* openBetween(PersonId one, PersonId other, const Run& run);

    Voices m_voices;
    std::size_t m_momentsRead;
    std::deque<Dialogue> m_talks;
    std::size_t m_taken = 0;
    std::map<PersonId, std::size_t> m_latest; ///< Each person's, counted from the first that there was.
};

/// Whether it led to the story, or has its words.
[[nodiscard]] bool belongsTo(const Dialogue& talk, const Story& story);

} // namespace hearsay
