#include "simulation/RunSetup.h"

#include "core/Text.h"
#include "navigation/CutOff.h"

namespace hearsay {

RunSetup setUpRun(Scenario scenario, RuleLibrary library, Diagnostics& diagnostics,
                  std::shared_ptr<const Terrain> builtEarlier)
{
    return staged(basisOf(std::move(scenario), std::move(library), diagnostics), diagnostics, std::move(builtEarlier));
}

RunSetup withSeed(RunSetup setup, std::uint64_t seed)
{
    const auto scenario = std::make_shared<Scenario>(*setup.scenario);
    scenario->seed = seed;
    setup.scenario = scenario;
    return setup;
}

RunSetup staged(RunBasis basis, Diagnostics& diagnostics, std::shared_ptr<const Terrain> builtEarlier)
{
    RunSetup setup{std::move(basis), std::move(builtEarlier)};
    if (!setup.terrain || setup.terrain->stage() != setup.scenario->stageOfRun())
        setup.terrain = terrainOf(*setup.scenario, setup.library->file, diagnostics, setup.terrain.get());
    if (!setup.scenario->isOnTies())
        warnOfWhatIsCutOff(*setup.terrain, setup.scenario->people, setup.library->file, diagnostics);
    return setup;
}

std::shared_ptr<const Terrain> terrainOf(const Scenario& scenario, const std::string& file, Diagnostics& diagnostics,
                                         const Terrain* earlier)
{
    Stage stage = scenario.stageOfRun();
    try {
        return std::make_shared<const Terrain>(stage, earlier);
    } catch (const InputError& error) {
        const Diagnostic& fault = error.errors().front();
        diagnostics.fail({.file = file, .field = fault.where.field}, fault.cause);
    }
    constexpr float smallestSide = 4;
    return std::make_shared<const Terrain>(Stage{
        std::max(stage.width, smallestSide), std::max(stage.height, smallestSide), {}, stage.water, {}, stage.places});
}

} // namespace hearsay
