#include "crowd/Arrivals.h"

namespace hearsay {

Arrivals::Arrivals(std::size_t expected, Arrival manner, std::uint64_t seed)
    : m_expected(expected),
      // A village is in within seconds; at the longest wait, all but 0.3% are in after two minutes.
      m_meanWait(manner == Arrival::AtOnce ? 0 : std::min(std::sqrt(static_cast<float>(expected)) / 2.5F, 20.0F)),
      m_random(Random(seed).with("arrivals"))
{
}

BeingId Arrivals::next(Tick now)
{
    if (m_admitted == m_expected || !isDue(m_nextAt, secondsAt(now)))
        return {};
    m_nextAt += m_random.between(0.3F, 1.7F) * m_meanWait / static_cast<double>(m_expected - m_admitted);
    return BeingId(m_admitted++);
}

} // namespace hearsay
