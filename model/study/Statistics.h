#pragma once

#include <cstddef>

namespace hearsay {

/// A figure with its 95% confidence interval.
struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;
};

/// Wilson's interval for a share that was seen in so many independent trials.
[[nodiscard]] Estimate estimateShare(double share, std::size_t trials);

/// Counts, summed as they come.
class Sample {
public:
    void add(std::size_t count);

    [[nodiscard]] std::size_t size() const { return m_size; }
    /// Student's interval, as though only `trials` of the counts were independent. Under two give no interval.
    [[nodiscard]] Estimate mean(std::size_t trials) const;

private:
    std::size_t m_size = 0;
    double m_sum = 0;
    double m_sumOfSquares = 0;
};

} // namespace hearsay
