#include "casting/Drama.h"
#include "casting/Town.h"
#include "commands/BuiltIn.h"
#include "commands/Support.h"
#include "core/Limits.h"
#include "core/Text.h"
#include "scenario/Merge.h"
#include "scenario/Validation.h"

#include <filesystem>

namespace hearsay {
namespace {

void requireScenarioPath(const std::string& path)
{
    if (extensionOf(path) != ".hearsay" && path != "-")
        throw UsageError("cannot tell a format from " + inQuotes(path) + ". A scenario goes to .hearsay");
}

} // namespace

void convertCommand(const ConvertOptions& options, const Console& console)
{
    const std::string& out = options.files.back();
    requireScenarioPath(out);
    Scenario scenario;
    reporting(console, [&](Diagnostics& diagnostics) {
        scenario = loadScenario(options.files.front(), diagnostics);
        for (const std::string& file : std::span(options.files).subspan(1, options.files.size() - 2))
            mergeInto(scenario, loadScenario(file, diagnostics), file, diagnostics);
        if (scenario.title.empty() && extensionOf(options.files.front()) != ".hearsay")
            scenario.title = std::filesystem::path(options.files.front()).stem().string();
        scenario.seed = options.seed.value_or(scenario.seed);
        if (options.drama)
            addDrama(scenario, scenario.seed);
        if (options.drama && !scenario.stage && !scenario.people.empty())
            settleInTown(scenario, builtIn::names());
        if (options.drama || options.files.size() > 2)
            validate(scenario, out, diagnostics);
    });
    saveScenario(scenario, out);
}

void generateCommand(const GenerateOptions& options, const Console&)
{
    requireScenarioPath(options.out);
    if (options.people > limits::beings)
        throw UsageError(withThousands(options.people) + " people is " + overLimit(limits::beings, "beings"));
    saveScenario(generateTown(options.people, options.seed, builtIn::names()), options.out);
}

} // namespace hearsay
