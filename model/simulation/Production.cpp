#include "simulation/Production.h"

#include "core/Text.h"
#include "society/Founding.h"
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

std::shared_ptr<const Terrain> terrainOf(const Scenario& scenario, const std::string& file)
{
    try {
        return std::make_shared<const Terrain>(scenario.stageInUse());
    } catch (const InputError& error) {
        const Diagnostic& fault = error.errors().front();
        throw InputError({.file = file, .field = fault.where.field}, fault.cause);
    }
}

} // namespace

RuleSource Pack::source() const
{
    RuleSource source = RuleSource::fromText(name + ".rules", text);
    source.isBuiltIn = true;
    return source;
}

Production produce(Scenario scenario, const std::string& file, std::span<const Pack> packs,
                   std::span<const RuleSource> otherRules, Diagnostics& diagnostics)
{
    std::vector<RuleSource> sources = packsInForce(scenario, file, packs, diagnostics);
    sources.push_back({.file = file, .lines = scenario.rules, .isInScenario = true});
    sources.insert(sources.end(), otherRules.begin(), otherRules.end());

    Production production{.terrain = terrainOf(scenario, file), .lexicon = lexiconOf(scenario)};
    production.rules = std::make_shared<const RuleBook>(readRules(sources, production.lexicon, diagnostics));
    warnOfSlips(*production.rules, &scenario, diagnostics);
    production.scenario = std::make_shared<const Scenario>(std::move(scenario));
    return production;
}

} // namespace hearsay
