#pragma once

#include "core/Time.h"

#include <chrono>
#include <cmath>
#include <string>

namespace hearsay {

/// Times a job of many like steps, of which some may have been done before.
class Pace {
public:
    Pace(std::size_t done, std::size_t total) : m_doneAtStart(done), m_total(total) {}

    [[nodiscard]] Seconds spent() const
    {
        return std::chrono::duration<Seconds>(std::chrono::steady_clock::now() - m_start).count();
    }

    /// Such as ", 1:12 left". Empty at the start and at the end.
    [[nodiscard]] std::string timeLeftAfter(std::size_t done) const
    {
        if (done == m_doneAtStart || done == m_total)
            return {};
        const Seconds each = spent() / static_cast<double>(done - m_doneAtStart);
        return ", " + clockText(std::ceil(each * static_cast<double>(m_total - done))) + " left";
    }

private:
    std::size_t m_doneAtStart;
    std::size_t m_total;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
};

} // namespace hearsay
