#include "builtin/BuiltIn.h"
#include "commands/Progress.h"
#include "commands/StudyOutputs.h"
#include "commands/Support.h"
#include "core/Text.h"
#include "formats/catalogue/Importing.h"
#include "formats/runs/PointerTrack.h"
#include "formats/studies/Journal.h"
#include "formats/studies/PartReader.h"
#include "formats/studies/StudyParts.h"
#include "formats/studies/Studying.h"
#include "study/StudyProgress.h"

#include <QFileInfo>

#include <filesystem>

namespace hearsay {
namespace {

bool isPart(const std::string& path)
try {
    return extensionOf(path) == ".csv" && !readPartHeader(path).description.identity.empty();
} catch (const InputError&) {
    return false;
}

/// A pipe or a device has no extension.
void checkExtension(const std::string& option, const std::string& path, const std::string& wanted)
{
    if (const std::string extension = extensionOf(path); extension != "." && extension != wanted)
        throw UsageError(option + " writes a " + wanted + " file, and " + inQuotes(path) + " is not one");
}

std::vector<std::string> inputsOf(const StudyOptions& options)
{
    std::vector<std::string> inputs = options.files;
    inputs.insert(inputs.end(), options.rules.begin(), options.rules.end());
    inputs.insert(inputs.end(), options.inputs.begin(), options.inputs.end());
    inputs.push_back(options.pointer);
    return inputs;
}

Scenario scenarioToStudy(const std::string& file, Diagnostics& diagnostics)
{
    Imported imported = importFiles({file}, {}, diagnostics);
    if (imported.recording)
        throw InputError({file}, "a recording is one run. Convert it to a scenario, and study that");
    return std::move(imported.scenario);
}

Study studyOf(const StudyOptions& options, const Console& console)
{
    std::optional<Study> study;
    reporting(console, [&](Diagnostics& diagnostics) {
        const std::string& file = options.files.front();
        StudySources sources{scenarioToStudy(file, diagnostics),
                             {file, builtIn::packs(), readRuleFiles(options.rules)},
                             readBytes(file),
                             {},
                             options.pointer};
        if (!options.pointer.empty())
            sources.lure = parsePointerTrack(readText(options.pointer), options.pointer, diagnostics);
        for (const std::string& path : options.inputs)
            sources.inputs.push_back({path, inputLinesOf(readText(path), path)});
        Plan plan = options.plan;
        if (options.files.size() > 1)
            plan.axes.insert(plan.axes.begin(), {std::string(Plan::scenarioAxis), options.files});
        for (const std::string& other : options.files | std::views::drop(1))
            sources.others.push_back(scenarioToStudy(other, diagnostics));
        const std::vector<std::string> inputs = inputsOf(options);
        for (const std::string& input : inputs | std::views::drop(1)) {
            if (!input.empty() && std::filesystem::is_regular_file(input))
                sources.otherFiles.emplace_back(input, readBytes(input));
        }
        study.emplace(prepareStudy(plan, std::move(sources), diagnostics));
    });
    return std::move(*study);
}

void perform(const StudyOptions& options, const Console& console)
{
    const Study study = studyOf(options, console);
    const Shard shard = options.shard.value_or(Shard());
    const std::size_t first = shard.firstRun(study.plan());
    const std::size_t end = shard.endRun(study.plan());
    StudyOutputs outputs(options, study.description(), console);

    std::optional<Journal> journal;
    if (const std::string& main = !options.out.empty()      ? options.out
                                  : !options.report.empty() ? options.report
                                                            : options.series;
        !main.empty() && !isStream(main)) { // A stream has no folder to keep a side file in.
        journal.emplace(main, Part{study.description(), shard}, [&](const Row& row) { outputs.write(row); });
        for (const std::string& stray : journal->strays())
            console.errors << stray
                           << ": warning: this holds the unfinished runs of another study, and is left alone\n";
        if (outputs.rowsWritten() > 0)
            console.errors << journal->path() << ": resuming after " << counted(outputs.rowsWritten(), "run", "runs")
                           << '\n';
    }

    StudyProgress progress(outputs.rowsWritten(), end - first);
    ProgressLine line(console);
    line.show(progress.text());
    study.perform(first + outputs.rowsWritten(), end, options.threads, [&](const Row& row) {
        if (journal)
            journal->add(row);
        line.clear();
        outputs.write(row);
        progress.advance();
        line.show(progress.text());
    });
    line.clear();
    outputs.commit();
    if (journal)
        journal->discard();
}

void merge(const StudyOptions& options, const Console& console)
{
    const AllParts parts = gatherParts(options.files);
    StudyOutputs outputs(options, parts.description, console);
    for (const std::string& path : parts.paths)
        readPartRows(path, [&](const Row& row) { outputs.write(row); });
    outputs.commit();
}

} // namespace

void studyCommand(const StudyOptions& options, const Console& console)
{
    if (!options.merges && std::ranges::any_of(options.files, isPart))
        throw UsageError("a study is of scenarios. To join parts, add --merge");
    if (!options.merges && std::set(options.files.begin(), options.files.end()).size() < options.files.size())
        throw UsageError("a scenario is named twice");
    if (!options.plan.sought.rule.empty() && (options.out == "-" || options.report == "-" || options.series == "-"))
        throw UsageError("--find prints to standard output, so nothing else can go there");
    if (options.plan.sought.rule.empty() && !options.plan.sought.people.empty())
        throw UsageError("--with needs --find, for the rule");
    if (options.shard && options.out.empty())
        throw UsageError("a shard needs --out, for its part");
    checkOutputs(inputsOf(options), {options.out, options.report, options.series});
    checkExtension("--series", options.series, ".csv");
    checkExtension("--out", options.out, ".csv");
    checkExtension("--report", options.report, ".html");
    (options.merges ? merge : perform)(options, console);
}

} // namespace hearsay
