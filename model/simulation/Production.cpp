#include "simulation/Production.h"

#include "core/Text.h"
#include "society/Founding.h"
#include "story/RuleExcerpts.h"
#include "story/RuleWarnings.h"

namespace hearsay {
namespace {

std::vector<RuleSource> packsInForce(const Scenario& scenario, const std::string& file, std::span<const Pack> packs,
                                     Diagnostics& diagnostics)
{
    std::vector<std::string> names;
    std::vector<RuleSource> sources;
    for (const Pack& pack : packs) {
        names.push_back(pack.name);
        if (!scenario.packs || std::ranges::count(*scenario.packs, pack.name) > 0)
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

RuleSource Pack::source() const
{
    RuleSource source = RuleSource::fromText(name + ".rules", text);
    source.isBuiltIn = true;
    return source;
}

Production produce(Scenario scenario, Repertoire repertoire, Diagnostics& diagnostics,
                   std::shared_ptr<const Terrain> builtEarlier)
{
    Production production{.terrain = std::move(builtEarlier), .lexicon = lexiconOf(scenario)};
    if (!production.terrain || production.terrain->stage() != scenario.stageInUse())
        production.terrain = terrainOf(scenario, repertoire.file, diagnostics);
    production.rules = rulesOf(scenario, repertoire, production.lexicon, diagnostics);
    warnOfSlips(*production.rules, &scenario, diagnostics);
    production.scenario = std::make_shared<const Scenario>(std::move(scenario));
    production.repertoire = std::make_shared<const Repertoire>(std::move(repertoire));
    return production;
}

std::shared_ptr<const RuleBook> rulesOf(const Scenario& scenario, const Repertoire& repertoire, Lexicon& lexicon,
                                        Diagnostics& diagnostics)
{
    std::vector<RuleSource> sources = packsInForce(scenario, repertoire.file, repertoire.packs, diagnostics);
    sources.push_back({.file = repertoire.file, .lines = scenario.rules, .isInScenario = true});
    sources.insert(sources.end(), repertoire.otherRules.begin(), repertoire.otherRules.end());
    RuleBook book = readRules(sources, lexicon, diagnostics);
    for (const std::string& name : scenario.rulesOff) {
        const auto isNamed = [&](const Pack& pack) {
            return std::ranges::count(excerptsOf(pack.text), name, &RuleExcerpt::name) > 0;
        };
        if (std::ranges::none_of(repertoire.packs, isNamed))
            diagnostics.warn({.file = repertoire.file, .field = "rulesOff"},
                             "no built-in rule is named " + inQuotes(name)
                                 + didYouMean(name, book.rules | std::views::transform(&Rule::name)));
        std::erase_if(book.rules, [&](const Rule& rule) { return rule.isBuiltIn && rule.name == name; });
    }
    return std::make_shared<const RuleBook>(std::move(book));
}

std::shared_ptr<const Terrain> terrainOf(const Scenario& scenario, const std::string& file, Diagnostics& diagnostics)
{
    Stage stage = scenario.stageInUse();
    try {
        return std::make_shared<const Terrain>(stage);
    } catch (const InputError& error) {
        const Diagnostic& fault = error.errors().front();
        diagnostics.fail({.file = file, .field = fault.where.field}, fault.cause);
    }
    constexpr float smallestSide = 4;
    return std::make_shared<const Terrain>(Stage{
        std::max(stage.width, smallestSide), std::max(stage.height, smallestSide), {}, stage.water, stage.places});
}

} // namespace hearsay
