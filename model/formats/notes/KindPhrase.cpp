#include "formats/notes/KindPhrase.h"

#include "core/Text.h"
#include "formats/casts/Entities.h"
#include "formats/cells/Headings.h"
#include "formats/cells/KindWords.h"
#include "formats/notes/Topics.h"
#include "scenario/EverydayWords.h"
#include "scenario/WordLists.h"

namespace hearsay::notes {
namespace {

using Words = std::vector<std::string>;

constexpr std::size_t longestPhrase = 200;

/// Their hyphens and apostrophes stay.
Words wordsOfPhrase(std::string_view text)
{
    const std::string lower = lowercase(firstLetters(text, longestPhrase));
    Words words;
    for (const std::string_view word : partsOf(lower, " _\t\n,.;:!?\"()[]")) {
        if (!wordsOfKey(word).empty())
            words.emplace_back(word);
    }
    return words;
}

bool isVerb(const std::string& word)
{
    return isListed("active", word) || isListed("doing", word);
}

bool isSaidOfSelf(const std::string& kind, bool isBeforeLink)
{
    Words words = wordsOfPhrase(kind);
    std::erase_if(words, [](const std::string& word) { return isListed("adverb", word); });
    if (words.empty() || isListed("noun of a tie", words.back()))
        return false;
    const std::string& first = words.front();
    const bool mayBeVerb = first.ends_with('s') && !first.ends_with("ss") && (isBeforeLink || isVerb(first));
    return saysWhichWay(kind) || isVerb(joined(words, " ")) || mayBeVerb || words.back().ends_with("ed")
           || words.back().ends_with("ing") || isListed("ends a verb", words.back());
}

bool isKnownKind(const std::string& kind)
{
    return !kind.empty() && !isListed("no tie", runTogether(kind))
           && (kindNamedBy(kind) || tellsOfMembership(kind) || isListed("leading", kind) || isListed("unrelated", kind)
               || isListed("active", kind) || isListed("names a killer", kind) || isListed("names a victim", kind));
}

KindPhrase flagsIn(std::string_view text)
{
    KindPhrase phrase;
    for (const std::string& word : wordsOfPhrase(text))
        phrase.isSecret = phrase.isSecret || isListed("in secret", word);
    for (const std::string_view part : partsOf(firstLetters(text, longestPhrase), "(),;"))
        phrase.isDead = phrase.isDead || isListed("of the dead", lowercase(part));
    return phrase;
}

/// `flags` are kept.
KindPhrase phraseOf(Words words, KindPhrase flags, bool isBeforeLink)
{
    bool isPast = false;
    while (
        !words.empty()
        && (isListed("opens a tie", words.front()) || (words.size() > 1 && isListed("of the dead", words.front())))) {
        isPast = isPast || words.front() == "was" || words.front() == "late";
        flags.isDead = flags.isDead || isListed("of the dead", words.front());
        words.erase(words.begin());
    }
    flags.kind = joined(words, " ");
    if (std::string same = flags.kind.substr(0, flags.kind.size() - 3) + "of";
        flags.kind.ends_with(" for") && !isKnownKind(flags.kind) && isKnownKind(same))
        flags.kind = std::move(same); // "servant for"
    if (!isBeforeLink && !isListed("noun of a tie", flags.kind))
        flags.kind = isVerb(flags.kind) ? flags.kind : singularKind(flags.kind);
    flags.isFromSelf = isSaidOfSelf(flags.kind, isBeforeLink);
    if (isPast && std::ranges::count(romanticWords, flags.is()) > 0)
        flags.kind = (flags.isFromSelf ? "formerly " : "former ") + flags.kind;
    flags.isKnown = isKnownKind(flags.kind);
    return flags;
}

/// "trusted friend", "friend from school" or "owes him money".
KindPhrase phraseWithin(const Words& words, const KindPhrase& flags)
{
    constexpr std::size_t few = 4;
    if (std::ranges::any_of(words, [](const std::string& word) {
            return isListed("casts doubt", word) || word.ends_with("'s") || word.ends_with("’s");
        }))
        return {};
    for (std::size_t size = std::min(words.size(), few + 1); size-- > 1;) {
        KindPhrase phrase = phraseOf({words.begin(), words.begin() + static_cast<std::ptrdiff_t>(size)}, flags, false);
        phrase.object = pronounsMeantBy(words[size]);
        if (phrase.isKnown && isListed(phrase.isFromSelf ? "after a verb" : "after a noun", words[size])
            && (words[size] != "her" || size + 1 == words.size() || !mentionsKin(words[size + 1]))) {
            phrase.isFromSelf = phrase.isFromSelf && words[size] != "me";
            return phrase;
        }
    }
    const auto isPlain = [](const std::string& word) { return !isListed("preposition", word) && !isVerb(word); };
    const bool isNoun = words.size() <= few && std::all_of(words.begin(), words.end() - 1, isPlain)
                        && std::none_of(words.begin() + 1, words.end(),
                                        [](const std::string& word) { return isListed("opens a tie", word); });
    const KindPhrase last = phraseOf({words.back()}, flags, false);
    return isNoun && !last.isFromSelf ? last : KindPhrase();
}

/// What the words that open a description say of whose doing it is.
void readOpening(const Words& words, KindPhrase& phrase)
{
    const auto has = [&](std::string_view word) { return std::ranges::count(words, word) > 0; };
    if (words.size() > 1 && words[0] == "who") { // "who owes her", or "who she owes"
        phrase.isFromSelf = phrase.isFromSelf && isListed("subject", words[1]);
        phrase.object.reset();
        return;
    }
    for (const std::string& word : words) {
        if (!isListed("opens a tie", word))
            return;
        if (isListed("subject", word) && !has("me") && !has("my"))
            phrase.subject = pronounsMeantBy(word);
        else if (isListed("possessive", word))
            phrase.owner = pronounsMeantBy(word);
    }
}

} // namespace

std::optional<Pronouns> pronounsMeantBy(std::string_view word)
{
    return named<Pronouns>(listOf(word, "stands for "), pronounNames);
}

std::string KindPhrase::is() const
{
    return kindNamedBy(kind).value_or(EverydayKind()).is;
}

bool tellsOfMembership(std::string_view kind)
{
    const std::optional<TiedEntity> tied = entityTiedBy(kind);
    return tied && tied->entity == Entity::Group;
}

KindPhrase phraseOfKey(std::string_view key)
{
    const std::string words = relationIn(joined(wordsOfKey(key), " "));
    if (isListed("plural of a tie", words))
        return {words.substr(0, words.size() - 1), true};
    return phraseOf(wordsOfPhrase(words), flagsIn(key), false);
}

KindPhrase phraseOfLead(std::string_view lead)
{
    Words words = wordsOfPhrase(lead.substr(0, lead.find('(')));
    KindPhrase flags = flagsIn(lead);
    const KindPhrase whole = phraseOf(words, flags, true);
    const auto opensName = [](const std::string& word) {
        return isTitle(word) || word == "the" || isListed("of the dead", word);
    };
    while (!whole.isKnown && words.size() > 1 && opensName(words.back())) { // "son of the late King"
        flags.isDead = flags.isDead || isListed("of the dead", words.back());
        words.pop_back();
        if (KindPhrase shorter = phraseOf(words, flags, true); shorter.isKnown && shorter.isFromSelf)
            return shorter;
    }
    return whole;
}

KindPhrase phraseOfApposition(std::string_view lead)
{
    const Words words = wordsOfPhrase(lead);
    const auto owner = std::find_if(words.rbegin(), words.rend(),
                                    [](const std::string& word) { return isListed("possessive", word); });
    const KindPhrase phrase =
        phraseOf({owner == words.rend() ? words.end() : owner.base(), words.end()}, flagsIn(lead), false);
    return phrase.isFromSelf ? KindPhrase() : phrase;
}

std::vector<KindPhrase> phrasesOfDescription(std::string_view description)
{
    constexpr std::size_t fewWords = 4;
    std::string text(firstLetters(description, longestPhrase));
    for (const auto& [mark, same] : {std::pair{" - ", ";"}, {"—", ";"}, {"–", ";"}, {" and ", "/"}}) {
        for (std::size_t at = text.find(mark); at != std::string::npos; at = text.find(mark, at))
            text.replace(at, std::string_view(mark).size(), same);
    }
    const KindPhrase flags = flagsIn(text.substr(0, text.find_first_of(".;")));
    const std::vector<std::string_view> clauses = partsOf(text, ",;.:()\n");
    std::vector<KindPhrase> phrases;
    for (std::size_t i = 0; i < clauses.size(); ++i) {
        for (const std::string_view part : partsOf(clauses[i], "/&")) {
            const Words words = wordsOfPhrase(part);
            KindPhrase phrase = phraseOf(words, flags, false);
            phrase = phrase.isKnown || words.empty() || i > 0 ? phrase : phraseWithin(words, flags);
            readOpening(words, phrase);
            if (phrase.isKnown && !isListed("says no kind", phrase.kind)
                && !(phrase.isDead && isListed("of the dead", phrase.kind)))
                phrases.push_back(std::move(phrase));
        }
    }
    if (!phrases.empty())
        return phrases;
    const Words first = wordsOfPhrase(clauses.empty() ? "" : clauses.front());
    const auto isOnlyFlag = [](const std::string& word) {
        return isListed("in secret", word) || isListed("of the dead", word) || isListed("says no kind", word)
               || numberIn(word);
    };
    const bool isKind = first.size() <= fewWords && !std::ranges::all_of(first, isOnlyFlag)
                        && clauses.front().find('/') == std::string_view::npos;
    return {isKind ? phraseOf(first, flags, false) : flags};
}

} // namespace hearsay::notes
