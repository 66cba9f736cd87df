#pragma once

#include "campaign/Campaign.h"

namespace hearsay::campaign {

/// Adds whoever did a deed and is not in the cast, as somebody who is away. Gives their names.
[[nodiscard]] std::vector<std::string> admitNewcomers(std::span<const TypedDeed> deeds, Campaign& campaign,
                                                      Diagnostics& diagnostics);

/// Has the deeds done, one after another. Each that cannot be done is an error in `diagnostics`.
void enactDeeds(std::span<const TypedDeed> deeds, Campaign& campaign, Diagnostics& diagnostics);

} // namespace hearsay::campaign
