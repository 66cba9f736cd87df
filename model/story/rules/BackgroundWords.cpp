#include "story/rules/BackgroundWords.h"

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
    if (const Word age = ifBuiltIn("age"))
        lexicon[age].isAge = true;
    const std::pair inPacks(lexicon.find("adult"), lexicon.find("kin"));
    const std::pair inOwnRules(ifBuiltIn("adult"), ifBuiltIn("kin"));
    for (Rule& rule : book.rules) {
        const auto [adult, kin] = rule.isBuiltIn ? inPacks : inOwnRules;
        for (Condition& condition : rule.conditions) {
            for (Test& test : condition.anyOf) {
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

} // namespace hearsay
