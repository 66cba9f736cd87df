#pragma once

#include "core/Vec2.h"
#include "scenario/UnknownKeys.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hearsay {

enum class ThingLook : std::uint8_t { Box, Bottle, Letter, Key, Knife, Purse, Ring, Book };
inline constexpr std::array<std::string_view, 8> thingLookNames{"box",   "bottle", "letter", "key",
                                                                "knife", "purse",  "ring",   "book"};

/// It lies at a point, or somebody has it. With neither, its owner has it.
struct Thing {
    std::string id;
    std::string name; ///< As it reads in a sentence: "the vial".
    std::string owner;
    std::string holder;
    std::optional<Vec2> at;
    bool hidden = false;
    std::string hiddenBy;          ///< Who knows where it is hidden.
    std::string look;              ///< One that this release cannot draw is drawn as a box.
    std::vector<std::string> tags; ///< What it is good for, such as "poison".
    UnknownKeys unknown;

    [[nodiscard]] const std::string& shownName() const { return name.empty() ? id : name; }
    [[nodiscard]] const std::string& firstHolder() const { return holder.empty() && !at ? owner : holder; }
    bool operator==(const Thing&) const = default;
};

} // namespace hearsay
