#include "scenario/Scenario.h"

#include "core/Limits.h"

#include <algorithm>

namespace hearsay {

bool Scenario::isOneWay(const std::string& kind) const
{
    const auto declared = kinds.find(kind);
    return declared == kinds.end() ? kind == "crush" : declared->second.oneWay;
}

std::optional<float> Scenario::strengthBackOf(const Relationship& relationship) const
{
    return relationship.strengthBack || isOneWay(relationship.kind) ? relationship.strengthBack : relationship.strength;
}

Stage Scenario::stageInUse() const
{
    if (stage)
        return *stage;
    const float area = 20 * static_cast<float>(people.size()) + 4 * static_cast<float>(crowd.extras);
    Vec2 extent{std::max(40.0F, std::sqrt(area * 1.6F)), std::max(25.0F, std::sqrt(area / 1.6F))};
    for (const Person& person : people) {
        if (person.start)
            extent = {std::max(extent.x, person.start->x + 2), std::max(extent.y, person.start->y + 2)};
    }
    const auto side = [](float metres) { return std::min(std::ceil(metres), float{limits::stageSide}); };
    return {side(extent.x), side(extent.y)};
}

std::optional<std::size_t> Scenario::indexOf(std::string_view id) const
{
    const auto found = std::ranges::find(people, id, &Person::id);
    return found == people.end() ? std::nullopt : std::optional<std::size_t>(found - people.begin());
}

} // namespace hearsay
