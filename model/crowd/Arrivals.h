#pragma once

#include "core/Id.h"
#include "core/Random.h"
#include "core/Time.h"

#include <map>
#include <vector>

namespace hearsay {

/// Who comes on stage when. Each being's wait is its own draw, so they come ever less often as the stage fills.
class Arrivals {
public:
    /// The cast is in within seconds, however large it is.
    static constexpr Seconds meanWaitOfPeople = 1.5;
    /// At the longest, all but 0.3% are in after two minutes.
    [[nodiscard]] static Seconds meanWaitOfExtras(std::size_t count);

    void expect(BeingId being, Random luck, Seconds meanWait);
    /// Those whose time has come.
    [[nodiscard]] std::vector<BeingId> takeDue(Tick now);

    [[nodiscard]] auto state() const { return std::tie(m_expected); }

private:
    std::multimap<Tick, BeingId> m_expected;
};

} // namespace hearsay
