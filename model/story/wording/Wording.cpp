#include "story/wording/Wording.h"

#include "core/Text.h"

#include <boost/algorithm/string/replace.hpp>
#include <ranges>

namespace hearsay {
namespace {

/// What may follow the dot in a blank, and what it gives for they, she, he and it.
const std::map<std::string, std::array<std::string_view, 4>, std::less<>> grammar{
    {"they", {"they", "she", "he", "it"}},
    {"them", {"them", "her", "him", "it"}},
    {"their", {"their", "her", "his", "its"}},
    {"theirs", {"theirs", "hers", "his", "its"}},
    {"themself", {"themself", "herself", "himself", "itself"}},
    {"are", {"are", "is", "is", "is"}},
    {"were", {"were", "was", "was", "was"}},
    {"have", {"have", "has", "has", "has"}},
    {"do", {"do", "does", "does", "does"}},
    {"s", {"", "s", "s", "s"}},
};

} // namespace

std::vector<std::string> blankForms()
{
    std::vector<std::string> forms{"forename", "name", "full", "role"};
    std::ranges::copy(std::views::keys(grammar), std::back_inserter(forms));
    return forms;
}

std::string withoutFullNames(std::string source)
{
    if (source.find(".full}") != std::string::npos) // Few have one, and replacing allocates even for none.
        boost::replace_all(source, ".full}", "}");
    return source;
}

std::string sourceOf(const Wording& wording)
{
    std::string source;
    for (const Phrase& phrase : wording) {
        for (const char letter : phrase.text)
            source.append(letter == '{' || letter == '}' ? 2 : 1, letter);
        source += phrase.blank == Phrase::Blank::None ? "" : '{' + phrase.spelling + '}';
    }
    return source;
}

std::optional<std::string> inflected(std::string_view form, Pronouns pronouns)
{
    const auto found = grammar.find(lowercase(form));
    if (found == grammar.end())
        return std::nullopt;
    const std::string_view word = found->second[static_cast<std::size_t>(pronouns)];
    return form == lowercase(form) ? std::string(word) : capitalised(word);
}

} // namespace hearsay
