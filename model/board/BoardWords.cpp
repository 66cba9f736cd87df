#include "board/BoardWords.h"

#include "core/Text.h"

#include <boost/algorithm/string/replace.hpp>
#include <ranges>

namespace hearsay::board {
namespace {

const Phrasebook& boardWords()
{
    static const Phrasebook all(":/resources/board/words.txt");
    return all;
}

} // namespace

std::span<const WordEntry> entriesUnder(std::string_view heading)
{
    return boardWords().under(heading);
}

std::string wordFor(std::string_view heading, std::string_view key)
{
    return boardWords().find(heading, key);
}

std::vector<std::string> listUnder(std::string_view heading)
{
    const std::string list = wordFor(heading, "");
    std::vector<std::string> items;
    for (const auto item : std::views::split(list, ','))
        items.emplace_back(trimmed(std::string_view(item.begin(), item.end())));
    return items;
}

std::string plainFault(std::string_view cause)
{
    for (const auto& [phrase, plain] : entriesUnder("fault")) {
        const std::size_t at = cause.find(phrase);
        if (at == std::string_view::npos)
            continue;
        const std::string_view quoted = cause.substr(cause.find('"', at) + 1);
        return boost::replace_all_copy(plain, "$", std::string(quoted.substr(0, quoted.find('"'))));
    }
    return capitalised(cause) + (cause.ends_with('?') ? "" : ".");
}

} // namespace hearsay::board
