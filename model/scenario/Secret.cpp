#include "scenario/Secret.h"

#include "core/Text.h"
#include "scenario/WordLists.h"

#include <algorithm>

namespace hearsay {

namespace {

bool isPastTense(const std::string& word)
{
    return (word.ends_with("ed") && !isListed("not past", word))
           || std::ranges::any_of(wordsUnder("irregular"),
                                  [&](std::string_view pair) { return pair.ends_with(' ' + word); });
}

/// "Steals from the till" does. "Debts are mounting" does not, though its first word ends alike.
bool opensWithVerb(const std::vector<std::string>& words)
{
    const std::string& first = words.front();
    const bool isFollowedByVerb = words.size() > 1 && isListed("auxiliary", words[1]);
    return isListed("auxiliary", first) || isPastTense(first)
           || (first.ends_with('s') && !first.ends_with("ss") && words.size() > 1 && !isFollowedByVerb);
}

} // namespace

std::string secretTextFrom(std::string_view sentence, const Person& person)
{
    std::string text(trimmed(oneLine(sentence)));
    text.resize(text.size() - (text.ends_with('.') && !text.ends_with("..") ? 1 : 0));
    std::vector<std::string> words = plainWordsOf(text);
    if (words.empty() || text.find("{A}") != std::string::npos)
        return text;
    for (const std::string& name : {person.fullName(), person.everydayName(), person.shortName(), person.surname}) {
        if (!name.empty()
            && (text.starts_with(name + ' ') || text.starts_with(name + "'s ") || text.starts_with(name + "’s ")))
            return "{A}" + text.substr(name.size());
    }
    const std::string first = words.front();
    const std::string rest = text.substr(std::min(text.find(' '), text.size()));
    const std::string uncapitalised = lowercase(text.substr(0, text.size() - rest.size())) + rest;
    if (lowercase(text).starts_with(first + ' ') && (first == "she" || first == "he"))
        return "{A}" + rest;
    if (first == "her" || first == "his" || first == "their")
        return "{A}'s" + rest;
    if (words.size() > 1 && isListed("adverb", first))
        words.erase(words.begin());
    const bool isParticiple =
        isListed("participle", words.front()) || (isPastTense(words.front()) && words.size() > 1 && words[1] == "by");
    if (isParticiple || isListed("opens a state", words.front()))
        return "{A} is " + uncapitalised;
    return opensWithVerb(words) ? "{A} " + uncapitalised : "{A} is hiding this: “" + text + "”";
}

} // namespace hearsay
