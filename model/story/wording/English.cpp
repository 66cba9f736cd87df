#include "story/wording/English.h"

#include "core/Text.h"
#include "scenario/EverydayWords.h"
#include "scenario/Relationship.h"
#include "scenario/WordLists.h"

#include <algorithm>

namespace hearsay {
namespace {

bool namesSomebody(std::string_view word)
{
    const std::optional<EverydayKind> kind = kindNamedBy(word);
    return kind && !isDirectedKind(kind->is) && !isListed("preposition", word);
}

bool isVowel(char letter)
{
    return std::string_view("aeiou").find(letter) != std::string_view::npos;
}

bool endsInAny(std::string_view word, std::string_view heading)
{
    return std::ranges::any_of(wordsUnder(heading), [&](std::string_view ending) {
        return word.size() > ending.size() + 2 && word.ends_with(ending);
    });
}

/// Each of the list's entries is a verb and then its past.
std::string_view irregularPastOf(std::string_view verb)
{
    for (const std::string_view pair : wordsUnder("irregular")) {
        const std::size_t gap = pair.find(' ');
        if (pair.substr(0, gap) == verb || pair.substr(gap + 1) == verb)
            return pair.substr(gap + 1);
    }
    return {};
}

/// "robs" is "rob", "marries" is "marry", and "confess" stays.
std::string withoutS(std::string verb)
{
    if (verb.size() < 4 || !verb.ends_with('s') || verb.ends_with("ss") || verb.ends_with("us"))
        return verb;
    if (verb.ends_with("ies") && verb.size() > 4)
        return verb.replace(verb.size() - 3, 3, "y");
    const bool hasEs = verb.ends_with("sses") || verb.ends_with("ches") || verb.ends_with("shes")
                       || verb.ends_with("xes") || verb.ends_with("oes");
    return verb.substr(0, verb.size() - (hasEs ? 2 : 1));
}

std::string pastOf(const std::string& word)
{
    const std::string verb = withoutS(word);
    if (const std::string_view past = std::max(irregularPastOf(word), irregularPastOf(verb)); !past.empty())
        return std::string(past);
    if (verb.ends_with('e') || (verb.ends_with("ed") && !isListed("not past", verb)))
        return verb + (verb.ends_with('e') ? "d" : "");
    const std::size_t size = verb.size();
    if (size > 2 && verb.back() == 'y' && !isVowel(verb[size - 2]))
        return verb.substr(0, size - 1) + "ied";
    const bool isShut = size > 2 && !isVowel(verb[size - 3]) && isVowel(verb[size - 2]) && !isVowel(verb.back())
                        && std::string_view("wxy").find(verb.back()) == std::string_view::npos;
    const bool doubles =
        (isShut && (std::ranges::count_if(verb, isVowel) == 1 || verb.back() == 'l')) || isListed("doubling", verb);
    return verb + (doubles ? verb.substr(size - 1) : "") + "ed";
}

bool isNoun(const std::string& word)
{
    return isListed("deed", word) || (endsInAny(word, "noun ending") && !isListed("verb", word));
}

std::string_view lastWordOf(std::string_view phrase)
{
    return phrase.substr(phrase.rfind(' ') + 1);
}

} // namespace

std::string afterYou(std::string_view rest)
{
    const std::size_t start = std::min(rest.find_first_not_of(' '), rest.size());
    const std::size_t end = std::min(rest.find_first_of(" ,.", start), rest.size());
    const std::string word(rest.substr(start, end - start));
    if (word.ends_with("ly") || word == "always" || word == "still" || word == "never")
        return std::string(rest.substr(0, end)) + afterYou(rest.substr(end));
    const std::string verb = word == "is" ? "are" : word == "was" ? "were" : word == "has" ? "have" : withoutS(word);
    return std::string(rest.substr(0, start)) + verb + std::string(rest.substr(end));
}

std::string sentenceOfDeed(std::string_view phrase, bool hasTarget, bool isMutual)
{
    const std::string first = lowercase(phrase.substr(0, phrase.find(' ')));
    const std::string rest(phrase.substr(first.size()));
    const std::string last = lowercase(lastWordOf(phrase));
    if (first.empty() || first.find_first_not_of("abcdefghijklmnopqrstuvwxyz") != std::string::npos)
        return "{A} did “" + std::string(phrase) + (hasTarget ? "” to {B}" : "”");

    const bool hasArticle = first == "the" || first == "a" || first == "an";
    const bool isPast = first.ends_with("ed") || irregularPastOf(first) == first;
    if (hasArticle || isNoun(first)
        || (!isPast && irregularPastOf(first).empty() && rest == ' ' + last && isNoun(last))) {
        const std::string deed = (hasArticle ? "" : "the ") + std::string(phrase);
        if (isMutual && hasTarget)
            return "{A} and {B} took part in " + deed;
        return "{A} was behind " + deed + (hasTarget ? " that concerned {B}" : "");
    }
    const std::string did = pastOf(first) + rest;
    if (!hasTarget)
        return "{A} " + did;
    if (isListed("preposition", last) || isListed("particle", last))
        return "{A} " + did + " {B}";
    if (isMutual && rest.empty())
        return "{A} and {B} " + did;
    if (!rest.empty())
        return "{A} " + did + (isMutual ? " with {B}" : ", which concerned {B}");
    for (const std::string_view preposition : {"with", "to", "on", "at", "against", "for", "from"}) {
        if (isListed("goes " + std::string(preposition), did))
            return "{A} " + did + ' ' + std::string(preposition) + " {B}";
    }
    return "{A} " + did + " {B}";
}

std::string sentenceOfTie(std::string_view phrase, bool isOneWay)
{
    const std::string words(phrase);
    const std::string first = words.substr(0, words.find(' '));
    const bool isVerb = (first.ends_with('s') && !first.ends_with("ss"))
                        || (first.ends_with("ed") && (words == first || !namesSomebody(lastWordOf(words))));
    const bool hasObject = isListed("opens an object", plainWordsOf(words).size() > 2 ? plainWordsOf(words)[1] : "");
    if (hasObject && (first.ends_with("ly") || isListed("adverb", first)))
        return "{A} is " + words + " {B}";

    if (first == "is" || first == "has" || hasObject)
        return "{A} " + words + " {B}";
    if (words.ends_with(" of") && !isVerb)
        return (isListed("adjective", first) ? "{A} is " : "{A} is the ") + words + " {B}";
    if (words != first && (isListed("preposition", lastWordOf(words)) || isListed("particle", lastWordOf(words))))
        return (isVerb && !first.ends_with("ed")  ? "{A} "
                : isListed("somebody who", first) ? (first.find_first_of("aeiou") == 0 ? "{A} is an " : "{A} is a ")
                                                  : "{A} is ")
               + words + " {B}";
    if (isOneWay)
        return !isVerb                             ? "{A} is {B}'s " + words
               : first == "owes" && words != first ? "{A} owes {B}" + words.substr(first.size())
                                                   : "{A} " + words + " {B}";
    return "{A} and {B} are bound by the tie “" + words + "”";
}

} // namespace hearsay
