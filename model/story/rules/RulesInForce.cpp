#include "story/rules/RulesInForce.h"

#include "core/Text.h"
#include "story/syntax/Tree.h"

#include <ranges>

namespace hearsay {
namespace {

std::vector<RuleSource> packsInForce(const Scenario& scenario, const std::string& file, std::span<const Pack> packs,
                                     Diagnostics& diagnostics)
{
    std::vector<std::string> names;
    std::vector<RuleSource> sources;
    for (const Pack& pack : packs) {
        names.push_back(pack.name);
        if (scenario.packs ? std::ranges::count(*scenario.packs, pack.name) > 0 : pack.isUsual)
            sources.push_back(pack.source());
    }
    for (const std::string& wanted : scenario.packs.value_or(names)) {
        if (std::ranges::count(names, wanted) == 0) {
            const std::string hint = didYouMean(wanted, names);
            diagnostics.fail({.file = file, .field = "packs"},
                             "there is no pack named " + inQuotes(wanted)
                                 + (hint.empty() ? ". There are " + listed(names) : hint));
        }
    }
    return sources;
}

} // namespace

std::shared_ptr<const RuleBook> rulesOf(const Scenario& scenario, const RuleLibrary& library, Lexicon& lexicon,
                                        Diagnostics& diagnostics)
{
    std::vector<RuleSource> sources = packsInForce(scenario, library.file, library.packs, diagnostics);
    sources.push_back({.file = library.file, .lines = scenario.rules, .isInScenario = true});
    sources.insert(sources.end(), library.otherRules.begin(), library.otherRules.end());
    RuleBook book = readRules(sources, lexicon, diagnostics);
    for (const std::string& name : scenario.rulesOff) {
        const auto isNamed = [&](const Pack& pack) {
            return std::ranges::count(pack.source().tree->blocks(), name, syntax::nameOfBlock) > 0;
        };
        if (std::ranges::none_of(library.packs, isNamed))
            diagnostics.warn({.file = library.file, .field = "rulesOff"},
                             "no built-in rule is named " + inQuotes(name)
                                 + didYouMean(name, book.rules | std::views::transform(&Rule::name)));
        std::erase_if(book.rules, [&](const Rule& rule) { return rule.isBuiltIn && rule.name == name; });
    }
    for (const auto& [kind, interest] : scenario.society.interest) {
        if (const Word word = lexicon.find(kind))
            lexicon[word].interest = interest;
        else
            diagnostics.fail({.file = library.file, .field = "society.interest"},
                             "no claim is of the kind " + inQuotes(kind)
                                 + didYouMean(kind, std::views::keys(book.claims)
                                                        | std::views::transform([&](Word each) -> const std::string& {
                                                              return lexicon.text(each);
                                                          })));
    }
    return std::make_shared<const RuleBook>(std::move(book));
}

} // namespace hearsay
