#pragma once

#include "core/Id.h"
#include "scenario/Scenario.h"

#include <functional>
#include <set>
#include <string>

namespace hearsay {

// Where a scenario names a person, a thing or a place by id, outside its rules.

/// Every mention of something of that sort comes to name the new id.
void renameMentions(Scenario& scenario, Sort sort, std::string id, const std::string& newId);

/// After a deletion: drops each mention of an id that is gone, and each entry that makes no sense without it.
void dropMentions(Scenario& scenario, Sort sort, const std::function<bool(const std::string&)>& isGone);

[[nodiscard]] bool mentionsAny(Scenario scenario, const std::set<std::string>& people);

} // namespace hearsay
