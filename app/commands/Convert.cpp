#include "builtin/BuiltIn.h"
#include "commands/Progress.h"
#include "commands/Support.h"
#include "core/Limits.h"
#include "core/Text.h"
#include "formats/catalogue/Importing.h"
#include "formats/catalogue/NoteFolders.h"
#include "formats/files/Backup.h"
#include "formats/pages/CastSvg.h"
#include "formats/scenarios/ScenarioFile.h"
#include "generation/Drama.h"
#include "generation/Town.h"
#include "scenario/checking/Validation.h"

#include <filesystem>

namespace hearsay {
namespace {

void requireScenarioPath(const std::string& path)
{
    if (extensionOf(path) != ".hearsay" && path != "-")
        throw UsageError("cannot tell a format from " + inQuotes(path) + ". A scenario goes to .hearsay");
}

/// The output has no option to name it, so it is easily left out, and the last input then stands in its place.
void writeOutput(const std::string& path, std::string_view bytes, const Console& console)
{
    writeKeepingBackup(path, bytes, console.errors);
}

std::string pictureOf(const Scenario& scenario, const std::string& extension, bool isLight, const Console& console)
{
    GraphSheet sheet = GraphSheet::of(scenario);
    sheet.scheme = isLight ? palette::light : palette::dark;
    return extension == ".svg" ? graphSvg(sheet) : console.painters.cast(sheet, extension);
}

bool isFolder(const std::string& path)
{
    std::error_code isMissing;
    return path.ends_with('/') || std::filesystem::is_directory(path, isMissing);
}

void refuseWritingInto(const std::vector<std::string>& inputs, const std::string& folder)
{
    std::error_code isOdd;
    const auto placeOf = [&](const std::string& path) {
        return (std::filesystem::weakly_canonical(std::filesystem::absolute(path, isOdd), isOdd) / "").string();
    };
    for (const std::string& input : inputs) {
        if (placeOf(folder).starts_with(placeOf(input)))
            throw UsageError(inQuotes(input) + " is being read, so nothing is written into it. Give another folder");
    }
}

/// Unset unless the output is a scenario into which one of the inputs has been imported before.
std::optional<Imported> updateOf(const std::string& out, const std::vector<std::string>& inputs,
                                 const ImportChoices& choices, Diagnostics& diagnostics)
{
    std::error_code isMissing;
    const auto isScenario = [](const std::string& path) { return extensionOf(path) == ".hearsay"; };
    if (!isScenario(out) || !std::filesystem::is_regular_file(out, isMissing)
        || std::ranges::any_of(inputs, isScenario))
        return std::nullopt;
    Diagnostics found;
    Scenario earlier;
    try {
        const std::string text = readText(out);
        if (text.find("\"sources\"") == std::string::npos && std::ranges::none_of(inputs, isFolder))
            return std::nullopt;
        earlier = parseScenario(text, out, found);
    } catch (const InputError&) { // It is replaced as any other file is, with a backup.
        return std::nullopt;
    }
    Imported imported = importFiles(inputs, choices, found, nullptr, &earlier);
    if (!imported.isUpdate)
        return std::nullopt;
    diagnostics = std::move(found);
    diagnostics.warn({out}, "updated it, and kept what was done in Hearsay. --afresh would replace it");
    return imported;
}

Imported importFor(const ConvertOptions& options, const std::vector<std::string>& inputs, const Console& console,
                   Diagnostics& diagnostics)
{
    ProgressLine line(console);
    ImportChoices choices = options.choices;
    choices.progress = [&](std::size_t done, std::size_t all) {
        if (constexpr std::size_t step = 250; done > 0 && done % step == 0)
            line.show("Read " + withThousands(done) + " of " + withThousands(all) + " notes");
    };
    std::optional<Imported> update =
        options.isAfresh ? std::nullopt : updateOf(options.files.back(), inputs, choices, diagnostics);
    return update ? std::move(*update) : importFiles(inputs, choices, diagnostics);
}

} // namespace

void convertCommand(const ConvertOptions& options, const Console& console)
{
    const std::string& out = options.files.back();
    const CastFormat* format = castFormatFor(out);
    const bool isPicture = std::set<std::string>{".svg", ".png", ".pdf"}.contains(extensionOf(out));
    if (format == nullptr && !isPicture && !isFolder(out)) {
        std::vector<std::string> extensions;
        for (const CastFormat& known : castFormats() | std::views::filter(&CastFormat::write))
            extensions.emplace_back(known.extension);
        throw UsageError("cannot tell a format from " + inQuotes(out) + ". A cast goes to " + joined(extensions, ", ")
                         + ", .png or .pdf, or to a FOLDER/ of notes");
    }
    const std::vector<std::string> inputs(options.files.begin(), options.files.end() - 1);
    const bool isScenario = format != nullptr && format->extension == ".hearsay";
    if (isFolder(out))
        refuseWritingInto(inputs, out);
    else if (!isScenario) // Only a scenario keeps all that was read, so only a scenario may replace its source.
        checkOutputs(inputs, {out});
    Scenario scenario;
    reporting(console, [&](Diagnostics& diagnostics) {
        Imported imported = importFor(options, inputs, console, diagnostics);
        scenario = imported.recording ? imported.recording->finalScenario() : std::move(imported.scenario);
        if (imported.recording)
            diagnostics.warn({inputs.front()}, "this gives the cast as it stood at the start, with the author's later "
                                               "edits. For what the stories made of it, use run with --cast-at-end");
        if (scenario.title.empty() && !imported.isScenario && !imported.isUpdate)
            scenario.title = titleFrom(inputs.front());
        scenario.seed = options.seed.value_or(scenario.seed);
        scenario.society.romance = scenario.society.romance && !options.noRomance;
        if (options.drama)
            addDrama(scenario, scenario.seed);
        if (options.drama && !scenario.stage && !scenario.people.empty())
            settleInTown(scenario, builtIn::names());
        if (options.drama || options.files.size() > 2 || imported.holdsOpen)
            validate(scenario, out, diagnostics);
        if (!isScenario && scenario.people.empty())
            throw InputError({inputs.front()}, "there are no people in it, and only .hearsay can hold the rest");
    });
    if (isFolder(out))
        return writeNotes(scenario, out);
    const std::string bytes = markedForExcel(isPicture ? pictureOf(scenario, extensionOf(out), options.isLight, console)
                                                       : format->write(scenario),
                                             out, options.marksCsv);
    if (std::ranges::count(inputs, out) > 0) // Named twice, so meant.
        writeWhole(out, bytes);
    else
        writeOutput(out, bytes, console);
}

void generateCommand(const GenerateOptions& options, const Console& console)
{
    requireScenarioPath(options.out);
    if (options.people > limits::beings)
        throw UsageError(withThousands(options.people) + " people is " + overLimit(limits::beings, "beings"));
    Scenario town = generateTown(options.people, options.seed, builtIn::names());
    if (options.network)
        layNetwork(town, {*options.network, options.networkPlan.degree, options.networkPlan.rewire});
    writeOutput(options.out, scenarioText(town), console);
}

} // namespace hearsay
