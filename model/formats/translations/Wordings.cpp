#include "formats/translations/Wordings.h"

#include "core/Text.h"
#include "scenario/EverydayWords.h"
#include "story/wording/PlainWordings.h"
#include "story/wording/Wording.h"

namespace hearsay {
namespace {

/// The answers that make no claim.
constexpr std::array evasions{words::refusal, words::ignorance};

CatalogueEntry evasionOf(Word tag, const Lexicon& lexicon)
{
    return {"answer/" + lexicon.text(tag), std::string(builtInWording("answer " + lexicon.text(tag)))};
}

class Collector {
public:
    void add(CatalogueEntry entry)
    {
        if (!entry.source.empty() && m_known.emplace(entry.context, entry.source).second)
            entries.push_back(std::move(entry));
    }

    void addRule(const Rule& rule)
    {
        const std::string roles = rule.roles.empty() ? "" : ". Its roles: " + joined(rule.roles, ", ");
        for (const Variant& variant : rule.wordings) {
            for (const Phrase& phrase : variant.wording)
                blanks.insert(phrase.spelling);
        }
        for (const Variant& variant : rule.wordings)
            add({variant.id, sourceOf(variant.wording), {}, "A story" + roles});
        for (const Variant& line : rule.lines)
            add({line.id, sourceOf(line.wording), {}, "Said aloud by " + rule.roles[line.speaker] + roles});
    }

    void addClaim(const Narrator& narrator, Word kind)
    {
        for (const bool isNegated : {false, true}) {
            const ClaimLine line = narrator.lineOf(Claim::about(kind, {PersonId(0), PersonId(1)}, isNegated));
            add({line.id, sourceOf(line.wording), {}, "A claim. It stands alone, and after \"that\""});
        }
    }

    std::vector<CatalogueEntry> entries;
    std::set<std::string> blanks;

private:
    std::set<std::pair<std::string, std::string>> m_known;
};

} // namespace

Speech speechIn(const Event& telling, const Society& society, const ClaimWordings& claims)
{
    Speech speech{telling.actor};
    if (telling.about) {
        const Narrator narrator = Narrator(society, claims).everyday();
        const ClaimLine line = narrator.lineOf(*telling.about);
        speech.line = line.claim.negated ? denialContext : line.id;
        if (line.claim.negated)
            speech.arguments = {{"Claim", narrator.say(telling.about->opposite()), {}, telling.about->opposite()}};
        speech.text =
            capitalised(narrator.say(*telling.about, {.arguments = line.claim.negated ? nullptr : &speech.arguments}))
            + '.';
    } else if (const std::span tags(std::ranges::find_first_of(evasions, telling.tags), evasions.end());
               !tags.empty()) {
        const CatalogueEntry entry = evasionOf(tags.front(), society.lexicon());
        speech = {telling.actor, entry.context, entry.source};
    }
    return speech;
}

std::vector<CatalogueEntry> wordingsOf(const Society& society, const RuleBook& book)
{
    Collector collector;
    for (const Rule& rule : book.rules)
        collector.addRule(rule);
    const Lexicon& lexicon = society.lexicon();
    for (std::size_t i = 0; i < lexicon.size(); ++i) {
        const Meaning& meaning = lexicon[Word(i)];
        if (meaning.isSecret && !book.claims.contains(Word(i)))
            continue;
        if (book.claims.contains(Word(i)) || meaning.isRelationship || meaning.isAskedAbout || !meaning.wording.empty()
            || !builtInWording(lexicon.text(Word(i))).empty())
            collector.addClaim(Narrator(society, book.claims), Word(i));
    }
    collector.add({std::string(denialContext), std::string(Narrator::denial) + "{Claim}"});
    for (const Word tag : evasions)
        collector.add(evasionOf(tag, lexicon));
    for (const char* word :
         {"she", "he", "they", "it", "her", "him", "them", "his", "their", "its", "somebody", "something", "this spot"})
        collector.add(
            {std::string(wordContext), word, {}, "Fills a blank such as {A.they}. Or choose: {A:his|her|their}"});
    for (const std::string& word : std::views::keys(society.canon().words().all())) {
        for (const std::string_view choice : society.canon().words().choicesFor(word)) {
            if (collector.blanks.contains(word))
                collector.add({std::string(wordContext), std::string(choice), {}, "Fills the blank {" + word + '}'});
        }
    }
    const Cast& cast = society.cast();
    for (std::size_t i = 0; i < cast.size(); ++i) {
        for (const Secret* secret : society.canon().secretsAbout(cast[PersonId(i)].id))
            collector.add({"claim/" + secret->id, sourceOf(wordingFrom(secret->text)), {}, "A secret"});
    }
    for (const Sort sort : allSorts) {
        for (std::size_t i = 0; i < cast.count(sort); ++i) {
            for (const std::string& name : {cast.calledBy(subjectId(sort, i)), cast[subjectId(sort, i)].fullName})
                collector.add({std::string(nameContext), name});
        }
    }
    return std::move(collector.entries);
}

} // namespace hearsay
