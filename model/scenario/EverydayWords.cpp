#include "scenario/EverydayWords.h"

#include "core/Text.h"
#include "scenario/Relationship.h"
#include "scenario/WordLists.h"

#include <map>
#include <ranges>
#include <unordered_map>

namespace hearsay {
namespace {

/// "Child of", "CHILD_OF" and "childOf" are one word. What stands in brackets only qualifies it.
std::string runTogether(std::string_view words)
{
    std::string word = lowercase(words.substr(0, words.find('(')));
    std::erase_if(word, [](char letter) { return letter == ' ' || letter == '_' || letter == '-'; });
    return word;
}

struct WordLists {
    std::map<std::string, EverydayKind, std::less<>> kinds;
    std::multimap<std::string_view, std::string_view> others;             ///< By heading.
    std::unordered_multimap<std::string_view, std::string_view> headings; ///< By word.

    WordLists()
    {
        static constexpr std::pair<std::string_view, std::string_view> file[]{
#include <Words.inc>
        };
        for (const std::string_view line : linesOf(file[0].second)) {
            if (const std::size_t colon = line.find(':'); !line.starts_with('#') && colon != std::string_view::npos)
                read(line.substr(0, colon), line.substr(colon + 1));
        }
    }

    void read(std::string_view heading, std::string_view words)
    {
        const std::string kind(heading.substr(0, heading.find(' ')));
        const bool isKind = kind == "ex" || isBuiltInKind(kind);
        if (isKind)
            kinds[kind] = {kind};
        for (const auto part : std::views::split(words, ',')) {
            if (const std::string_view word = trimmed({part.begin(), part.end()}); isKind) {
                kinds[runTogether(word)] = {kind, heading != kind};
            } else {
                others.emplace(heading, word);
                headings.emplace(word, heading);
            }
        }
    }

    [[nodiscard]] bool has(std::string_view heading, std::string_view word) const
    {
        const auto [first, last] = headings.equal_range(word);
        return std::any_of(first, last, [&](const auto& entry) { return entry.second == heading; });
    }
};

const WordLists& wordLists()
{
    static const WordLists* const lists = new WordLists; // Never destroyed, which would only delay a command's end.
    return *lists;
}

std::optional<EverydayKind> kindOfStem(std::string_view stem)
{
    for (const std::string_view ending : {"", "of", "to", "with", "on", "s", "sof", "sto", "swith"}) {
        const auto found = stem.ends_with(ending) ? wordLists().kinds.find(stem.substr(0, stem.size() - ending.size()))
                                                  : wordLists().kinds.end();
        if (found != wordLists().kinds.end())
            return found->second;
    }
    return std::nullopt;
}

bool isKindOfFamily(std::string_view builtIn)
{
    return builtIn == "parent" || builtIn == "sibling" || builtIn == "family";
}

/// What an opening word of one of the lists makes of the kind after it.
std::optional<EverydayKind> qualified(EverydayKind kind, std::string_view list)
{
    const bool isKin = isKindOfFamily(kind.is);
    if (list == "having") // Who has a mother is the child.
        return EverydayKind{kind.is, kind.reversed != (kind.is == "parent" || isDirectedKind(kind.is))};
    if (list == "remote")
        return isKin ? EverydayKind{"family"} : kind;
    if (list == "former" && !isKin)
        return std::ranges::count(romanticWords, kind.is) > 0 && kind.is != "crush" ? std::optional(EverydayKind{"ex"})
                                                                                    : std::nullopt;
    return kind;
}

std::optional<EverydayKind> kindOfPhrase(std::string_view phrase, int openingsLeft)
{
    if (const std::optional<EverydayKind> kind = kindOfStem(phrase); kind || openingsLeft == 0)
        return kind;
    for (const std::string_view list : {"having", "remote", "former", "qualifier"}) {
        const auto [first, last] = wordLists().others.equal_range(list);
        for (const auto& [heading, opening] : std::ranges::subrange(first, last)) {
            if (!phrase.starts_with(opening))
                continue;
            if (const std::optional<EverydayKind> kind = kindOfPhrase(phrase.substr(opening.size()), openingsLeft - 1))
                return qualified(*kind, list);
        }
    }
    return std::nullopt;
}

/// As in "murdered the sister of" and "in love with the son of", where the kinship is a third person's.
bool isDoneToSomebodyElse(std::span<const std::string> words)
{
    const auto isVerb = [](const std::string& word) {
        return word.ends_with("ed") || isListed("active", word) || isListed("active", word + 's');
    };
    const auto article = std::ranges::find_if(
        words, [](const std::string& word) { return word == "the" || word == "a" || word == "an"; });
    return article != words.end() && article != words.begin() && article[-1] != "as" && article[-1] != "like"
           && std::any_of(words.begin(), article, isVerb);
}

} // namespace

std::optional<EverydayKind> kindNamedBy(std::string_view word)
{
    constexpr int mostOpenings = 4;
    const std::string phrase = runTogether(trimmed(word));
    if (const std::size_t inLaw = phrase.find("inlaw");
        inLaw != std::string::npos && kindOfPhrase(phrase.substr(0, inLaw), 1))
        return EverydayKind{"family"};
    return kindOfPhrase(phrase, mostOpenings);
}

bool mentionsKin(std::string_view phrase)
{

    const auto isOfKinship = [](const std::string& each) {
        const std::optional<EverydayKind> kind = kindNamedBy(each);
        return (kind && isKindOfFamily(kind->is)) || isListed("kinship", each)
               || (each.ends_with('s') && isListed("kinship", each.substr(0, each.size() - 1)));
    };
    return std::ranges::any_of(plainWordsOf(phrase), isOfKinship);
}

std::optional<EverydayKind> everydayKind(std::string_view word)
{
    const std::optional<EverydayKind> named = kindNamedBy(word);
    if (named && !isDirectedKind(named->is))
        return named;
    return mentionsKin(word) && !isDoneToSomebodyElse(plainWordsOf(word)) ? EverydayKind{"family"} : named;
}

std::optional<std::pair<float, float>> feelingsOfKind(std::string_view kind)
{
    const std::string phrase = joined(plainWordsOf(kind), " ");
    const std::string_view numbers = listOf(phrase, "feeling ");
    const std::optional<double> there = numberIn(numbers.substr(0, numbers.find(' ')));
    const std::optional<double> back = numberIn(numbers.substr(numbers.find(' ') + 1));
    return there && back ? std::optional(std::pair<float, float>(*there, *back)) : std::nullopt;
}

std::vector<std::string> plainWordsOf(std::string_view phrase)
{
    const auto isLower = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    std::vector<std::string> words;
    for (char last = ' '; const char letter : phrase) {
        const bool isUpper = letter >= 'A' && letter <= 'Z';
        const bool isLetter = isUpper || isLower(letter) || (letter & 0x80) != 0;
        if (isLetter && (last == ' ' || (isUpper && isLower(last))))
            words.emplace_back();
        if (isLetter)
            words.back() += isUpper ? static_cast<char>(letter - 'A' + 'a') : letter;
        last = isLetter ? letter : ' ';
    }
    return words;
}

bool isListed(std::string_view heading, std::string_view word)
{
    return wordLists().has(heading, word);
}

std::string_view listOf(std::string_view word, std::string_view opening)
{
    const auto [first, last] = wordLists().headings.equal_range(word);
    const auto found = std::find_if(first, last, [&](const auto& entry) { return entry.second.starts_with(opening); });
    return found == last ? "" : found->second.substr(opening.size());
}

bool isTitle(std::string_view word)
{
    return wordLists().has("title", lowercase(word.substr(0, word.size() - (word.ends_with('.') ? 1 : 0))));
}

bool opensDescription(std::string_view word)
{
    return wordLists().has("description", lowercase(word));
}

std::string_view builtInWording(std::string_view kind)
{
    const auto found = wordLists().others.find("says " + std::string(kind));
    return found == wordLists().others.end() ? "" : found->second;
}

std::string_view listOfAnyIn(std::string_view phrase, std::string_view opening)
{
    const std::string lower = lowercase(phrase);
    for (const auto word : std::views::split(lower, ' ')) {
        if (const std::string_view list = listOf({word.begin(), word.end()}, opening); !list.empty())
            return list;
    }
    return {};
}

std::vector<std::string_view> wordsUnder(std::string_view heading)
{
    const auto [first, last] = wordLists().others.equal_range(heading);
    const auto words = std::ranges::subrange(first, last) | std::views::values;
    return {words.begin(), words.end()};
}

} // namespace hearsay
