#pragma once

#include "core/Text.h"
#include "core/Time.h"

#include <chrono>

namespace hearsay {

/// How far a study has got, and how long the rest will take at the pace so far.
class StudyProgress {
public:
    StudyProgress(std::size_t done, std::size_t total) : m_doneAtStart(done), m_done(done), m_total(total) {}

    void advance() { ++m_done; }

    [[nodiscard]] double share() const
    {
        return m_total > 0 ? static_cast<double>(m_done) / static_cast<double>(m_total) : 1;
    }

    /// Such as "37 of 200 runs, 1:12 left".
    [[nodiscard]] std::string text() const
    {
        const std::string count = withThousands(m_done) + " of " + withThousands(m_total) + " runs";
        if (m_done == m_doneAtStart || m_done == m_total)
            return count;
        const Seconds spent = std::chrono::duration<Seconds>(std::chrono::steady_clock::now() - m_start).count();
        const Seconds each = spent / static_cast<double>(m_done - m_doneAtStart);
        return count + ", " + clockText(std::ceil(each * static_cast<double>(m_total - m_done))) + " left";
    }

private:
    std::size_t m_doneAtStart;
    std::size_t m_done;
    std::size_t m_total;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
};

} // namespace hearsay
