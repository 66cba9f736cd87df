#pragma once

#include "scenario/UnknownKeys.h"

#include <array>
#include <optional>
#include <string_view>

namespace hearsay {

inline constexpr std::array<std::string_view, 7> commonKinds{"friend", "partner", "family",   "rival",
                                                             "affair", "crush",   "colleague"};

struct Relationship {
    std::string from;
    std::string to;
    std::string kind;
    std::optional<float> strength;     ///< From `from` to `to`; on a two-way kind, back as well unless that is set.
    std::optional<float> strengthBack; ///< Only ever set together with `strength`.
    bool secret = false;
    UnknownKeys unknown;

    bool operator==(const Relationship&) const = default;
};

struct KindSettings {
    bool oneWay = false;
    UnknownKeys unknown;

    bool operator==(const KindSettings&) const = default;
};

} // namespace hearsay
