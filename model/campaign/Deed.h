#pragma once

#include "core/Diagnostics.h"

#include <string_view>

namespace hearsay::campaign {

/// Something that the players did, as the game master typed it.
struct TypedDeed {
    std::string who;
    std::string did;
    std::string whom;
    std::string where;
    std::string seenBy; ///< Empty for whoever is there.
    std::string how;    ///< Empty for openly.
    std::string effect; ///< Empty to go by the sound of it.
    Location origin;
};

/// From CSV with a header. Throws `InputError`.
[[nodiscard]] std::vector<TypedDeed> parseDeeds(std::string_view text, const std::string& file,
                                                Diagnostics& diagnostics);

} // namespace hearsay::campaign
