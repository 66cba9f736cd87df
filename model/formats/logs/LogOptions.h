#pragma once

#include "formats/logs/Reader.h"
#include "formats/logs/StoryQuery.h"

namespace hearsay {

enum class StoryOrder : std::uint8_t { Time, Person, Thread };
inline constexpr std::array<std::string_view, 3> storyOrderNames{"time", "person", "thread"};

struct LogOptions {
    StoryQuery query;
    std::optional<StoryOrder> order; ///< Unset for the format's own.
    bool withEvents = false;
    bool withBeliefs = false;
    std::string inkPrefix; ///< If set, ink is for a game to include, and all its names begin with this.
    Reader reader;         ///< An `Edition` sets it.

    [[nodiscard]] bool isPlain() const
    {
        return order.value_or(StoryOrder::Time) == StoryOrder::Time && !withEvents && !withBeliefs;
    }
};

[[nodiscard]] bool isInkName(std::string_view name);

} // namespace hearsay
