#pragma once

#include "core/SharedLog.h"
#include "story/telling/Story.h"

namespace hearsay {

/// Stories that go back to one origin.
struct Thread {
    std::size_t id = 0;
    std::string title;
    std::vector<std::size_t> stories; ///< Their ids, in order.
    std::vector<PersonId> people;
    float surprise = 0;
};

/// The most surprising first: for rare turns, for reversals, and for how many people are drawn in.
[[nodiscard]] std::vector<Thread> rankedThreads(const SharedLog<Story>& stories);

} // namespace hearsay
