#pragma once

#include <map>
#include <string>

namespace hearsay {

/// A folder or a file that is kept elsewhere, and may be imported again. A run pays it no heed.
struct CastSource {
    std::string name;
    std::map<std::string, std::string> choices; ///< The author's say in how it is read.
    std::string digests;                        ///< Of each thing that it said last time, run together.

    bool operator==(const CastSource&) const = default;
};

} // namespace hearsay
