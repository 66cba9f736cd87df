#pragma once

#include "core/SharedLog.h"
#include "story/telling/Story.h"
#include <map>

namespace hearsay {

/// Stories that go back to one origin.
struct Thread {
    std::size_t id = 0;
    std::string title;
    std::vector<std::size_t> stories; ///< Their ids, in order.
    std::vector<PersonId> people;
    float surprise = 0;
};

/// How seldom a story's rule has told one in this run, in bits.
class Rarity {
public:
    explicit Rarity(const SharedLog<Story>& stories);
    [[nodiscard]] float of(const Story& story) const;

private:
    std::size_t m_total;
    std::map<std::string_view, std::size_t> m_timesTold;
};

/// A relationship ends, a strong feeling changes sides, or a belief is given up.
[[nodiscard]] bool isReversal(const Story& story);

/// The most surprising first: for a rare turn, for reversals, and for somebody being wrong.
[[nodiscard]] std::vector<Thread> rankedThreads(const SharedLog<Story>& stories, const Chosen& chosen = {});

} // namespace hearsay
