#include "story/rules/BackgroundWords.h"

#include <set>

namespace hearsay {

void resolveBackgroundWords(RuleBook& book, Lexicon& lexicon)
{
    const auto ifBuiltIn = [&](std::string_view text) {
        const Word word = lexicon.find(text);
        const auto isMade = [&](const Mention& mention) {
            return mention.produces && mention.word == text && mention.kind != Mention::Kind::Tag;
        };
        return !word || lexicon[word].isAuthors || book.claims.contains(word)
                       || std::ranges::any_of(book.mentions, isMade)
                   ? Word()
                   : word;
    };

    const std::pair inPacks(lexicon.find("adult"), lexicon.find("kin"));
    const std::pair inOwnRules(ifBuiltIn("adult"), ifBuiltIn("kin"));
    for (Rule& rule : book.rules) {
        const auto [adult, kin] = rule.isBuiltIn ? inPacks : inOwnRules;
        std::vector<Condition*> conditions;
        for (Condition& condition : rule.conditions)
            conditions.push_back(&condition);
        for (std::vector<Variant>* variants : {&rule.wordings, &rule.lines}) {
            for (Variant& variant : *variants)
                std::ranges::transform(variant.conditions, std::back_inserter(conditions),
                                       [](Condition& each) { return &each; });
        }
        for (Condition* condition : conditions) {
            for (Test& test : condition->anyOf) {
                const auto* fact = std::get_if<Holds>(&test.form);
                if (fact == nullptr || fact->claim.isTale() || std::max(fact->claim.a, fact->claim.b) < 0)
                    continue;
                const ClaimPattern claim = fact->claim;
                const auto [lesser, greater] = std::minmax(claim.a, claim.b);
                if (claim.kind == kin || (claim.kind == adult && claim.b == omitted))
                    test = {Background{claim.kind == kin ? Background::Kind::Kin : Background::Kind::Adult, greater,
                                       lesser},
                            test.negated != claim.negated};
            }
        }
    }
}

void resolveWorldWords(const RuleBook& book, Lexicon& lexicon)
{
    std::set<Word> enacted;
    for (const Rule& rule : book.rules) {
        for (const Effect& effect : rule.effects) {
            if (const auto* enact = std::get_if<Enact>(&effect))
                enacted.insert(enact->event.type);
        }
    }
    for (std::size_t i = 0; i < lexicon.size(); ++i) {
        const Word word(i);
        Meaning& meaning = lexicon[word];

        meaning.isOfWorld =
            words::isOfWorld(word) && !meaning.isAuthors && !meaning.isRelationship && !enacted.contains(word);
    }
    using namespace words;
    for (const auto& [word, interest] : {std::pair(die, 100.0F),
                                         {dead, 100.0F},
                                         {take, 40.0F},
                                         {hide, 60.0F},
                                         {drop, 10.0F},
                                         {has, 20.0F},
                                         {sighting, 0.0F},
                                         {ask, 0.0F}}) {
        if (lexicon[word].isOfWorld && !book.claims.contains(word))
            lexicon[word].interest = interest;
    }
    if (lexicon[die].isOfWorld && lexicon[dead].isOfWorld) {
        lexicon[die].is = dead;
        lexicon[die].isLasting = lexicon[dead].isLasting = true;
    }
    lexicon[hide].isMisdeed |= lexicon[hide].isOfWorld;
    lexicon[has].hasOneCulprit |= lexicon[has].isOfWorld;
    lexicon.tracksSightings |= lexicon[sighting].isOfWorld && lexicon[sighting].isAskedAbout;
}

} // namespace hearsay
