#pragma once

#include "campaign/Campaign.h"

namespace hearsay::campaign {

/// From one game night to the next.
struct Interval {
    Simulation before; ///< With any newcomers, but before the deeds.
    Campaign after;
    Simulation ahead; ///< As it will stand a little later, if nobody steps in.
    int days = 0;
    int daysAhead = 0;
    std::vector<std::string> newcomers;

    /// Whether they believed it already, before these deeds and days.
    [[nodiscard]] bool wasHeld(PersonId person, const Claim& claim) const
    {
        return claim.kind.index() < before.society().lexicon().size()
               && before.society().stance(person, claim).isHeld();
    }
};

/// Goes on from tick `end` of the campaign's run: has the deeds done, and lets the days pass. `report` is given the
/// share that is done. Unset if it is stopped. Throws `InputError`, with each deed that is at fault.
[[nodiscard]] std::optional<Interval> passDays(Campaign campaign, Tick end, std::span<const TypedDeed> deeds, int days,
                                               const std::function<void(double)>& report = {},
                                               const std::stop_token& stop = {});

} // namespace hearsay::campaign
