// The part of populating that gives the scenario's words their meanings.

#include "scenario/EverydayWords.h"
#include "scenario/WordLists.h"
#include "society/GuardKeeping.h"
#include "society/Populating.h"

#include <utility>

namespace hearsay {
namespace {

constexpr float interestOfSecret = 65;

void declareKind(Lexicon& lexicon, const Scenario& scenario, const std::string& kind)
{
    const std::vector<BroaderKind> lineage = scenario.lineageOf(kind);
    const std::optional<EverydayKind> soundsLike = everydayKind(lineage.back().name);
    for (std::size_t i = 0; i < lineage.size(); ++i) {
        const std::string& name = lineage[i].name;
        const Word word = lexicon.intern(name);
        const Word broader = i + 1 < lineage.size() ? lexicon.intern(lineage[i + 1].name) : Word();
        Meaning& meaning = lexicon[word];
        meaning.isRelationship = true;
        meaning.isOneWay = scenario.isOneWay(name);
        meaning.isRomantic = scenario.isRomantic(name) || (soundsLike && scenario.isRomantic(soundsLike->is));
        meaning.isExplained = scenario.kinds.contains(name) && scenario.kinds.at(name).is;
        meaning.isKnownToFirst = isListed("known to the first", name);
        meaning.isHiddenByNature = std::ranges::any_of(std::span(lineage).subspan(i), [](const BroaderKind& each) {
            return isListed("hidden by nature", each.name);
        });
        if (broader && !lexicon.countsAs(broader, word)) {
            meaning.is = broader;
            meaning.isReversed = lineage[i].isReversed != lineage[i + 1].isReversed;
        }
    }
}

/// What a kind counts as, and which way each of those runs.
std::vector<std::tuple<Word, bool, bool>> sensesOf(const Lexicon& lexicon, Word kind)
{
    std::vector<std::tuple<Word, bool, bool>> senses;
    for (; kind; kind = lexicon[kind].is)
        senses.emplace_back(kind, lexicon[kind].isOneWay, lexicon[kind].isReversed);
    return senses;
}

} // namespace

Lexicon lexiconOf(const Scenario& scenario, const Lexicon& earlier)
{
    Lexicon lexicon;
    for (std::size_t i = lexicon.size(); i < earlier.size(); ++i)
        lexicon[lexicon.intern(earlier.text(Word(i)))].isRelationship = earlier[Word(i)].isRelationship;
    std::set<std::string> declared;
    const auto declare = [&](const std::string& kind) {
        if (declared.insert(kind).second)
            declareKind(lexicon, scenario, kind);
    };
    for (const std::string_view kind : commonKinds)
        declare(std::string(kind));
    for (const std::string_view kind : directedKinds)
        declare(std::string(kind));
    std::ranges::for_each(std::views::keys(scenario.kinds), declare);
    for (const Relationship& relationship : scenario.relationships)
        declare(relationship.kind);
    for (const PastEvent& event : scenario.history) {
        if (std::ranges::count(event.tags, "mutual") > 0)
            lexicon[lexicon.intern(event.type)].isMutual = true;
        if (std::ranges::count(event.tags, "romantic") > 0)
            lexicon.markRomantic(lexicon.intern(event.type));
    }
    for (const auto& [kind, settings] : scenario.kinds)
        lexicon[lexicon.intern(kind)].wording = settings.wording;
    for (const Secret& secret : scenario.secrets) {
        Meaning& meaning = lexicon[lexicon.intern(secret.id)];
        meaning.isSecret = meaning.isLasting = true;
        meaning.interest = interestOfSecret;
    }
    for (const std::string_view word : romanticWords)
        lexicon.markRomantic(lexicon.intern(word));
    for (const PastEvent& event : scenario.history)
        lexicon.intern(event.type);
    for (const PriorBelief& belief : scenario.beliefs)
        lexicon.intern(belief.claim.kind);
    return lexicon;
}

void redefineWords(Society& society, Lexicon lexicon)
{
    std::vector<std::pair<Claim, Tie>> turned;
    for (std::size_t i = 0; i < society.cast().size(); ++i) {
        const PersonId person(i);
        for (const auto& [other, bond] : society.relationships().bondsOf(person)) {
            for (const Tie& tie : bond->ties) {
                if (tie.isStated() && sensesOf(society.lexicon(), tie.kind) != sensesOf(lexicon, tie.kind))
                    turned.emplace_back(Claim{tie.kind, person, other}, tie);
            }
        }
    }
    for (const auto& [claim, tie] : turned)
        society.unlink(claim);
    society.setLexicon(std::move(lexicon));
    for (const auto& [claim, tie] : turned) {
        society.link(claim, tie.isSecret, tie.origin);
        society.setWeight(claim, tie.weight);
    }
    dropWhatIsBarred(society);

    for (std::size_t i = 0; i < society.cast().size(); ++i) {
        const PersonId holder(i);
        const std::span<const Belief> held = society.minds().of(holder);
        for (Belief belief : std::vector(held.begin(), held.end())) {
            if (const Claim claim = society.lexicon().canonical(belief.claim); claim != belief.claim) {
                society.mindsToChange().remove(holder, std::exchange(belief.claim, claim));
                if (society.minds().find(holder, claim) == nullptr)
                    society.mindsToChange().add(holder, std::move(belief));
            }
        }
    }
}

} // namespace hearsay
