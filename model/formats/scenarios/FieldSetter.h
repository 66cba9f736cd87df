#pragma once

#include "core/Diagnostics.h"

#include <nlohmann/json.hpp>

#include <set>

namespace hearsay {

/// Gives one value to all the fields that a path names, such as `people.*.traits.gossip`. A null leaves a field out.
class FieldSetter {
public:
    FieldSetter(Location where, nlohmann::json value) : m_where(std::move(where)), m_value(std::move(value)) {}

    /// An entry that leaves a list leaves a gap, so that the others keep their positions. Throws `InputError`.
    void set(nlohmann::json& root, std::string_view path);

    [[nodiscard]] bool hasUndone(const FieldSetter& earlier) const;
    /// Whether it has set a field that was not there.
    [[nodiscard]] bool hasAdded() const { return m_hasAdded; }

private:
    /// `trail` is the way to `field` by keys and positions, each followed by a dot.
    void setWithin(nlohmann::json& field, std::string_view path, const std::string& trail);
    void setInObject(nlohmann::json& object, std::string_view path, const std::string& trail);
    void setInList(nlohmann::json& list, std::string_view path, const std::string& trail);

    Location m_where;
    nlohmann::json m_value;
    std::set<std::string> m_trails; ///< Of the fields that it has set.
    bool m_hasAdded = false;
};

void closeGaps(nlohmann::json& value);

} // namespace hearsay
