#pragma once

#include "scenario/UnknownKeys.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

namespace hearsay {

inline constexpr std::array<std::string_view, 9> commonKinds{"friend", "partner",   "family", "rival",  "affair",
                                                             "crush",  "colleague", "parent", "sibling"};
/// Each runs from somebody to the one whom they serve, owe, protect and so on.
inline constexpr std::array<std::string_view, 10> directedKinds{
    "serves", "owes", "protects", "teaches", "informs", "controls", "threatens", "fears", "admires", "distrusts"};

[[nodiscard]] inline bool isDirectedKind(std::string_view kind)
{
    return std::ranges::count(directedKinds, kind) > 0;
}

[[nodiscard]] inline bool isBuiltInKind(std::string_view kind)
{
    return std::ranges::count(commonKinds, kind) > 0 || isDirectedKind(kind);
}

/// Whatever counts as one of these kinds or events is romantic, with any packs or none.
inline constexpr std::array<std::string_view, 6> romanticWords{"partner", "affair", "crush", "ex", "kiss", "tryst"};

struct Relationship {
    std::string from;
    std::string to;
    std::string kind;
    std::optional<float> strength;     ///< From `from` to `to`; on a two-way kind, back as well unless that is set.
    std::optional<float> strengthBack; ///< Only ever set together with `strength`.
    bool secret = false;
    std::optional<std::vector<std::string>> knownTo; ///< Of a secret one. If unset, see `Scenario::knowersOf`.
    bool fixed = false;                              ///< No story ends it.
    std::string notes;
    UnknownKeys unknown;
    std::optional<float> weight; ///< Where people meet along ties, how often these two do. Unset is 1.

    [[nodiscard]] auto keys() const { return std::array{std::cref(from), std::cref(to)}; }
    bool operator==(const Relationship&) const = default;
};

struct KindSettings {
    std::optional<std::string> is;       ///< The kind that it counts as too. Empty for none, even if it is built in.
    bool reversed = false;               ///< It runs against that kind, as `daughter` does against `parent`.
    std::optional<bool> oneWay;          ///< Left unset, it is as for the kind that this counts as.
    std::string wording;                 ///< Such as "{A} owes {B} money".
    std::optional<std::uint32_t> colour; ///< 0xRRGGBB.
    std::string mark;                    ///< A letter or a sign, for the graph.
    UnknownKeys unknown;

    bool operator==(const KindSettings&) const = default;
};

} // namespace hearsay
