#include "campaign/DeedWording.h"

#include "campaign/NightWords.h"
#include "core/Text.h"
#include "scenario/WordLists.h"
#include "story/syntax/Tokens.h"
#include "story/wording/English.h"

#include <boost/algorithm/string/replace.hpp>

namespace hearsay::campaign {
namespace {

constexpr int interestOfDeeds = 70;
constexpr std::string_view doer = "{A} ";

/// As a claim's wording.
std::string sentenceOf(const std::string& did, bool hasTarget)
{
    const std::string first = lowercase(did.substr(0, did.find(' ')));
    const std::string rest = did.substr(std::min(did.find(' '), did.size()));
    if (first.ends_with("ly") && !isListed("verb", first) && first != "bully" && !rest.empty())
        return sentenceOf(rest.substr(1), hasTarget).insert(doer.size(), first + ' ');
    if (isAmong("sounds", "past", first)) // Any past tense will do to find the sentence's shape.
        return boost::replace_first_copy(sentenceOfDeed("took" + rest, hasTarget, false), "took", first);
    return sentenceOfDeed(did, hasTarget, false);
}

/// Without its adverbs.
std::vector<std::string> wordsInPast(const std::string& did)
{
    std::vector<std::string> words = plainWordsOf(lowercase(sentenceOf(did, false).substr(doer.size())));
    std::erase_if(words, [](const std::string& word) { return word.ends_with("ly"); });
    return words;
}

bool isListenedFor(Word kind, const Run& run)
{
    return std::ranges::any_of(run.rules().rules, [&](const Rule& rule) {
        return std::ranges::any_of(rule.steps, [&](const Step& step) {
            return step.on.type == kind || (step.on.about && step.on.about->kind == kind);
        });
    });
}

Word knownKind(const std::string& did, const std::string& sentence, SubjectId target, const Run& run)
{
    const Lexicon& lexicon = run.society().lexicon();
    const Narrator narrator(run.society(), run.rules().claims);
    for (std::size_t i = words::builtIn.size(); i < lexicon.size(); ++i) {
        const Word kind(i);
        const Meaning& meaning = lexicon[kind];
        if (meaning.isRelationship || meaning.isSecret || meaning.interest <= 0
            || (target && (lexicon.sortsAt(kind, 1) & sortsOf(sortOf(target))) == 0)
            || !(run.rules().claims.contains(kind) || isListenedFor(kind, run)))
            continue;
        const Wording wording = narrator.lineOf({kind, PersonId(0), target}).wording;
        const Slot last = std::ranges::max(wording | std::views::transform(&Phrase::slot));
        if (folded(sourceOf(wording)) == folded(sentence)
            || (lexicon.text(kind) == lowercase(did) && last == (target ? 1 : 0)))
            return kind;
    }
    return {};
}

std::string freeKindFor(const std::string& did, const Lexicon& lexicon)
{
    std::string stem = "deed";
    for (const std::string& word : plainWordsOf(did)) {
        if (stem.size() < 24 && word.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos)
            stem += '_' + word;
    }
    std::string name = stem;
    for (int number = 2; lexicon.find(name); ++number)
        name = stem + '_' + std::to_string(number);
    return name;
}

std::string withoutBlanks(std::string text)
{
    boost::replace_all(text, "{", "{{");
    boost::replace_all(text, "}", "}}");
    return text;
}

} // namespace

bool sounds(std::string_view list, const std::string& did)
{
    const std::vector<std::string> words = wordsInPast(did);
    return !words.empty() && isAmong("sounds", list, words.front());
}

bool isDeadly(const std::string& did)
{
    return wordsInPast(did).size() == 1 && sounds("deadly", did);
}

DeedKind kindOfDeed(const std::string& did, SubjectId target, const Run& run)
{
    std::string sentence = sentenceOf(withoutBlanks(did), static_cast<bool>(target));
    if (target && sortOf(target) == Sort::Group)
        boost::replace_last(sentence, "{B}", withoutBlanks(run.society().cast()[std::exchange(target, {})].fullName));
    if (const Word known = knownKind(did, sentence, target, run))
        return {run.society().lexicon().text(known)};

    const std::string name = freeKindFor(did, run.society().lexicon());
    const char* subjects = !target                         ? "(A)"
                           : isPerson(target)              ? "(A, B)"
                           : sortOf(target) == Sort::Thing ? "(A, thing B)"
                                                           : "(A, place B)";
    const bool isRomantic =
        target && isPerson(target) && std::ranges::any_of(wordsInPast(did), [](const std::string& word) {
            return isAmong("sounds", "romantic", word);
        });
    return {name, "claim " + name + subjects + " \"" + syntax::escaped(sentence) + "\" interest "
                      + std::to_string(interestOfDeeds) + (isRomantic ? " romantic" : "")};
}

} // namespace hearsay::campaign
