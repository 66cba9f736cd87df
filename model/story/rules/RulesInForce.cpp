#include "story/rules/RulesInForce.h"

#include "core/Text.h"
#include "scenario/SettingWords.h"
#include "story/rules/PlotLinks.h"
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

bool hasWordsFor(const Wording& wording, const SettingWords& words)
{
    return std::ranges::none_of(wording, [&](const Phrase& phrase) {
        return phrase.blank == Phrase::Blank::Word && words.choicesFor(phrase.spelling).empty();
    });
}

bool isBlank(const Wording& wording)
{
    return std::ranges::all_of(
        wording, [](const Phrase& phrase) { return phrase.text.empty() && phrase.blank == Phrase::Blank::None; });
}

bool suitsTone(const std::vector<Condition>& conditions, const SettingWords& words)
{
    return std::ranges::none_of(conditions, [&](const Condition& condition) {
        return std::ranges::all_of(condition.anyOf, [&](const Test& test) {
            return test.form == &toneForm() && words.hasTone(test.word) == test.negated;
        });
    });
}

/// Drops the lines that are of another tone, or need a word that the setting lacks. False if the rule itself stays out.
bool suitToSetting(Rule& rule, const SettingWords& words)
{
    const bool hadWordings = !rule.wordings.empty();
    for (std::vector<Variant>* variants : {&rule.wordings, &rule.lines})
        std::erase_if(*variants, [&](const Variant& each) {
            return !hasWordsFor(each.wording, words) || !suitsTone(each.conditions, words);
        });
    const bool suits = hadWordings == !rule.wordings.empty() && suitsTone(rule.conditions, words)
                       && (!rule.title || hasWordsFor(*rule.title, words));
    for (std::vector<Variant>* variants : {&rule.wordings, &rule.lines})
        std::erase_if(*variants, [](const Variant& each) { return isBlank(each.wording); });
    return suits;
}

void warnOfUnknownLines(const RuleBook& book, const Scenario& scenario, const RuleLibrary& library,
                        Diagnostics& diagnostics)
{
    for (const std::string& id : std::views::keys(scenario.rewordings)) {
        const Rule* rule = book.find(id.substr(0, id.rfind('/')));
        if (rule == nullptr
            || !(id.ends_with("/title")
                 || std::ranges::count(rule->wordings, id, &Variant::id)
                            + std::ranges::count(rule->lines, id, &Variant::id)
                        > 0))
            diagnostics.warn({.file = library.file, .field = "rewordings"},
                             "no line in force has the id " + inQuotes(id));
    }
}

} // namespace

std::shared_ptr<const RuleBook> rulesOf(const Scenario& scenario, const RuleLibrary& library, Lexicon& lexicon,
                                        Diagnostics& diagnostics)
{
    std::vector<RuleSource> sources = packsInForce(scenario, library.file, library.packs, diagnostics);
    sources.push_back({.file = library.file, .lines = scenario.rules, .isInScenario = true});
    sources.insert(sources.end(), library.otherRules.begin(), library.otherRules.end());
    RuleBook book = readRules(sources, lexicon, diagnostics, scenario);
    warnOfUnknownLines(book, scenario, library, diagnostics);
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
    const SettingWords words(scenario);
    std::erase_if(book.rules, [&](Rule& rule) { return !suitToSetting(rule, words); });
    for (LineSet& set : book.lineSets)
        std::erase_if(set.lines, [&](LineSet::Line& line) {
            return !suitToSetting(line.rule, words) || line.rule.wordings.empty();
        });
    linkPlots(book.rules);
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
