#include "crowd/Arrivals.h"

#include <algorithm>

namespace hearsay {

Seconds Arrivals::meanWaitOfExtras(std::size_t count)
{
    return std::min(std::sqrt(static_cast<double>(count)) / 2.5, 20.0);
}

void Arrivals::expect(BeingId being, Random luck, Seconds meanWait)
{
    m_expected.emplace(ticksIn(-meanWait * logarithm(1 - luck.with("arrival").unit())), being);
}

std::vector<BeingId> Arrivals::takeDue(Tick now)
{
    std::vector<BeingId> due;
    while (!m_expected.empty() && m_expected.begin()->first <= now)
        due.push_back(m_expected.extract(m_expected.begin()).mapped());
    return due;
}

} // namespace hearsay
