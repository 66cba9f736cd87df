#include "editions/TieWords.h"

#include "scenario/EverydayWords.h"
#include "scenario/WordLists.h"

namespace hearsay {
namespace {

/// Words that say no more than how two are related, so that each side has a noun.
struct Kin {
    std::string_view words;
    std::array<std::string_view, 3> first, second; ///< For her, him, and anybody else.
};

constexpr std::array<std::string_view, 3> parents{"mother", "father", "parent"}, children{"daughter", "son", "child"},
    siblings{"sister", "brother", "sibling"}, spouses{"wife", "husband", "spouse"}, twins{"twin", "twin", "twin"},
    cousins{"cousin", "cousin", "cousin"};
constexpr std::array plainKin{Kin{" parent mother father mum mom dad ", parents, children},
                              Kin{" child daughter son ", children, parents},
                              Kin{" sibling sister brother ", siblings, siblings},
                              Kin{" spouse wife husband married ", spouses, spouses},
                              Kin{" twin ", twins, twins},
                              Kin{" cousin ", cousins, cousins}};

/// Such as "stepfather", "ward" or "great aunt"; but not "has a mother" or "father son".
bool isNounOfKin(const std::string& phrase)
{
    constexpr std::array<std::string_view, 20> endings{
        "mother", "father", "parent", "son",    "daughter", "child", "sister",   "brother", "sibling", "cousin",
        "aunt",   "uncle",  "niece",  "nephew", "law",      "ward",  "guardian", "widow",   "widower", "friend"};
    constexpr std::string_view openings = " half step foster adoptive adopted great twin elder older younger best ";
    const std::vector<std::string> words = plainWordsOf(phrase);
    return std::ranges::any_of(endings, [&](std::string_view ending) { return phrase.ends_with(ending); })
           && (words.size() == 1 || (words.size() == 3 && words.back() == "law")
               || openings.find(' ' + words.front() + ' ') != std::string_view::npos);
}

} // namespace

std::string tieSeenFrom(PersonId side, const Claim& tie, const Society& society, const Narrator& narrator, PersonId you)
{
    const ClaimLine line = narrator.lineOf(tie);
    const bool hasOwnWording = sourceOf(line.wording) != builtInWording(line.id.substr(line.id.find('/') + 1));
    if (hasOwnWording || tie.negated || !isPerson(tie.b) || !society.lexicon()[tie.kind].isRelationship)
        return narrator.say(tie);
    const auto is = [&](PersonId one, PersonId other, std::string_view noun) {
        return (one == you ? "you are " : narrator.nameOf(one) + " is ")
               + (other == you ? "your " : narrator.nameOf(other) + "'s ") + std::string(noun);
    };
    std::string phrase = society.lexicon().text(tie.kind);
    std::ranges::replace(phrase, '_', ' ');
    const std::string noun =
        phrase.substr(0, phrase.size() - (phrase.ends_with(" of") || phrase.ends_with(" to") ? 3 : 0));
    for (const Kin& kin : plainKin) {
        if (kin.words.find(' ' + noun + ' ') == std::string_view::npos)
            continue;
        const bool isFirst = side != tie.a;
        const PersonId other = isFirst ? tie.a : tie.b;
        const std::array<std::string_view, 3>& nouns = isFirst ? kin.first : kin.second;
        const Pronouns pronouns = society.cast()[other].pronouns;
        return is(other, isFirst ? tie.b : tie.a,
                  isFirst && noun != nouns.back() && std::ranges::count(nouns, noun) > 0 ? std::string_view(noun)
                  : pronouns == Pronouns::She                                            ? nouns[0]
                  : pronouns == Pronouns::He                                             ? nouns[1]
                                                                                         : nouns[2]);
    }
    if (isNounOfKin(noun))
        return is(tie.a, tie.b, noun);
    if (!you && phrase.ends_with(" by") && society.lexicon().countsAs(tie.kind, society.lexicon().find("parent")))
        return narrator.nameOf(tie.a) + " was " + phrase + ' ' + narrator.nameOf(tie.b);
    if (!you && (noun == "engaged" || noun == "betrothed"))
        return narrator.nameOf(tie.a) + " is " + noun + " to " + narrator.nameOf(tie.b);
    return narrator.say(tie);
}

std::string claimSeenFrom(PersonId side, const Claim& claim, const Society& society, const Narrator& narrator,
                          PersonId you)
{
    return society.lexicon()[claim.kind].isOneWay ? tieSeenFrom(side, claim, society, narrator, you)
                                                  : narrator.say(claim);
}

} // namespace hearsay
