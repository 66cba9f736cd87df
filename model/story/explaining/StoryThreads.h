#pragma once

#include "core/SharedLog.h"
#include "story/telling/Story.h"
#include <map>

namespace hearsay {

/// The stories of one opening of a plot, or else those that go back to one origin.
struct Thread {
    std::size_t id = 0;
    std::string title;
    std::vector<std::size_t> stories; ///< Their ids, in order.
    std::vector<PersonId> people;
    float surprise = 0;
    std::vector<const Story*> beats; ///< The stories that its tale is made of. None if it makes no tale.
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

/// The author's own first. Then the most surprising: for a rare turn, reversals, somebody being wrong, and an ending.
[[nodiscard]] std::vector<Thread> rankedThreads(const SharedLog<Story>& stories, const Chosen& chosen = {});

} // namespace hearsay
