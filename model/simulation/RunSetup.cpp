#include "simulation/RunSetup.h"

#include "core/Text.h"
#include "navigation/CutOff.h"
#include "scenario/CastWarnings.h"
#include "society/Populating.h"
#include "story/rules/RuleWarnings.h"
#include "story/rules/RulesInForce.h"

namespace hearsay {

RunSetup setUpRun(Scenario scenario, RuleLibrary library, Diagnostics& diagnostics,
                  std::shared_ptr<const Terrain> builtEarlier)
{
    RunSetup setup{.terrain = std::move(builtEarlier), .lexicon = lexiconOf(scenario)};
    if (!setup.terrain || setup.terrain->stage() != scenario.stageInUse())
        setup.terrain = terrainOf(scenario, library.file, diagnostics);
    setup.rules = rulesOf(scenario, library, setup.lexicon, diagnostics);
    warnOfWhatIsCutOff(*setup.terrain, scenario.people, library.file, diagnostics);
    warnOfCast(scenario, library.file, diagnostics);
    warnOfSlips(*setup.rules, &scenario, diagnostics);
    setup.scenario = std::make_shared<const Scenario>(std::move(scenario));
    setup.library = std::make_shared<const RuleLibrary>(std::move(library));
    return setup;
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
