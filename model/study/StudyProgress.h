#pragma once

#include "core/Text.h"
#include "study/Pace.h"

namespace hearsay {

/// How far a study has got, and how long the rest will take at the pace so far.
class StudyProgress {
public:
    StudyProgress(std::size_t done, std::size_t total) : m_pace(done, total), m_done(done), m_total(total) {}

    void advance() { ++m_done; }

    [[nodiscard]] double share() const
    {
        return m_total > 0 ? static_cast<double>(m_done) / static_cast<double>(m_total) : 1;
    }

    /// Such as "37 of 200 runs, 1:12 left".
    [[nodiscard]] std::string text() const
    {
        return withThousands(m_done) + " of " + withThousands(m_total) + " runs" + m_pace.timeLeftAfter(m_done);
    }

private:
    Pace m_pace;
    std::size_t m_done;
    std::size_t m_total;
};

} // namespace hearsay
