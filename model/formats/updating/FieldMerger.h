#pragma once

#include "formats/updating/Memory.h"

#include <nlohmann/json.hpp>
#include <set>

namespace hearsay::updating {

/// Carries into a scenario's entry, as JSON, only what its source has changed since it was last read.
class FieldMerger {
public:
    using Json = nlohmann::json;

    struct Entry {
        std::string key;        ///< What it is remembered by.
        bool isKnown = false;   ///< The source told of it before. Otherwise it only fills in what is lacking.
        bool isPartial = false; ///< The source could not be read whole, so its silence means nothing.
    };

    FieldMerger(const Memory& before, Memory& after) : m_before(before), m_after(after) {}

    /// The fields that changed.
    std::set<std::string> merge(Json& ours, const Json& theirs, const Entry& entry);

    std::vector<std::string> overruled; ///< The fields that both had changed, since this was last cleared.

private:
    bool mergeValue(Json& ours, const std::string& name, const Json& value, const Entry& entry);
    bool mergeItems(Json& ours, const std::string& name, const Json& items, const Entry& entry);
    bool mergeTraits(Json& ours, const Json& traits, const Entry& entry);
    bool isWithdrawn(const std::string& name, const Json& value, const Entry& entry);

    const Memory& m_before;
    Memory& m_after;
};

} // namespace hearsay::updating
