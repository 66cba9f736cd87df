#pragma once

#include "scenario/Backstory.h"
#include "society/ActTable.h"
#include "society/Event.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hearsay {

/// Something that a player or a game has somebody do. It acts as the effect of its name does, at any distance.
struct Message {
    Verb verb = Verb::Do;
    std::vector<std::string> about; ///< Ids, in the order of its event: for `give`, the giver, the receiver, the thing.
    std::string type;               ///< Of the event, for `do`.
    std::vector<std::string> tags;
    std::optional<WrittenClaim> claim;
    Discretion discretion = Discretion::Openly;
    std::optional<std::vector<std::string>> witnesses; ///< From a game that has its own line of sight.
    std::optional<DeedSize> size;

    bool operator==(const Message&) const = default;
};

} // namespace hearsay
