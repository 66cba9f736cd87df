#pragma once

#include "core/Letters.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hearsay {

/// In double quotes, and cut short if it is long.
[[nodiscard]] std::string inQuotes(std::string_view text);
[[nodiscard]] std::string lowercase(std::string_view text);
[[nodiscard]] std::string_view trimmed(std::string_view text);

/// Ends a line at LF, CRLF or a bare CR.
[[nodiscard]] std::vector<std::string_view> linesOf(std::string_view text);

/// Line ends and other control characters become spaces.
[[nodiscard]] std::string oneLine(std::string_view text);
[[nodiscard]] std::string joined(std::span<const std::string> items, std::string_view separator);
/// "Ann, Bram and Cleo".
[[nodiscard]] std::string listed(std::span<const std::string> items, std::string_view conjunction = "and");
[[nodiscard]] std::string withThousands(std::size_t number);
/// "1 story", "2,400 stories".
[[nodiscard]] std::string counted(std::size_t count, std::string_view one, std::string_view many);

/// With no more than `decimals` places, and no trailing zeros.
[[nodiscard]] std::string numberText(double number, int decimals = 2);

/// A share from 0 to 1. Only none and all are "0%" and "100%".
[[nodiscard]] std::string percentText(double share);
/// The whole text as a finite number.
[[nodiscard]] std::optional<double> numberIn(std::string_view text);

/// Such as "#f79ac8" or "#fa0", as 0xRRGGBB.
[[nodiscard]] std::optional<std::uint32_t> colourIn(std::string_view text);
[[nodiscard]] std::string colourText(std::uint32_t colour);

/// Letters to insert, delete, change or swap to get from one word to the other, ignoring case.
[[nodiscard]] std::size_t typosBetween(std::string_view a, std::string_view b);

/// `. Did you mean "bram"?`, or nothing if no known word is near enough to be a slip of the hand.
template <typename Words>
[[nodiscard]] std::string didYouMean(std::string_view word, const Words& known)
{
    std::string_view nearest;
    std::size_t fewest = std::min<std::size_t>(word.size() / 4 + 2, 4);
    for (const std::string_view candidate : known) {
        if (const std::size_t typos = typosBetween(word, candidate); typos < fewest && candidate != word) {
            nearest = candidate;
            fewest = typos;
        }
    }
    return nearest.empty() ? "" : ". Did you mean " + inQuotes(nearest) + "?";
}

/// The enumerator whose name stands at the same position in `names`.
template <typename Enum, typename Names>
[[nodiscard]] std::optional<Enum> named(std::string_view name, const Names& names)
{
    const auto found = std::ranges::find(names, name);
    return found == std::end(names) ? std::nullopt : std::optional(static_cast<Enum>(found - std::begin(names)));
}

template <typename Enum, typename Names>
[[nodiscard]] std::string nameOf(Enum value, const Names& names)
{
    return std::string(names[static_cast<std::size_t>(value)]);
}

} // namespace hearsay
