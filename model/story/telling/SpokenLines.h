#pragma once

#include "story/matching/LineChoice.h"

namespace hearsay {

/// Remembers who has said which lines of the author's sets, so that those which fit equally are used in turn.
class SpokenLines {
public:
    /// Of those that fit best, the one that the speaker said longest ago. Asking changes nothing.
    [[nodiscard]] std::optional<FittingLine> next(const LineSet& set, std::span<const SubjectId> about,
                                                  const Situation& situation) const;
    void say(const LineSet& set, std::span<const SubjectId> about, const Situation& situation);

    [[nodiscard]] auto state() const { return std::tie(m_lastSaid, m_count); }

private:
    std::map<std::uint64_t, std::uint32_t> m_lastSaid; ///< By a hash of the speaker and the line: the count then.
    std::uint32_t m_count = 0;
};

} // namespace hearsay
