#include "campaign/Sheet.h"
#include "commands/Progress.h"
#include "commands/Support.h"
#include "commands/TableCommands.h"
#include "core/Text.h"
#include "formats/files/Backup.h"

#include <ostream>

namespace hearsay {
void nightCommand(const NightOptions& options, const Console& console)
{
    std::vector<std::string> outputs = options.sheets;
    outputs.push_back(options.out);
    checkOutputs({options.file, options.deeds}, outputs);
    if (extensionOf(options.out) != ".recording")
        throw UsageError("the campaign goes to a .recording, and " + inQuotes(options.out) + " is not one");
    if (std::filesystem::exists(
            options.out)) // A log can be made again, but a night's deeds may be written nowhere else.
        throw UsageError(inQuotes(options.out)
                         + " is there already, and may hold a night of its own. Give each night a new name");
    std::deque<GuardedFile> sheets;
    for (const std::string& path : options.sheets) {
        if (std::ranges::count(book::extensions, extensionOf(path)) == 0)
            throw UsageError("the sheet goes to .pdf, .html or .md");
        sheets.emplace_back(path, console.errors);
    }
    GuardedFile out(options.out, console.errors);
    std::vector<campaign::TypedDeed> deeds;
    if (!options.deeds.empty())
        reporting(console, [&](Diagnostics& diagnostics) {
            deeds = campaign::parseDeeds(readText(options.deeds), options.deeds, diagnostics);
        });

    ScriptedRun scripted({.file = options.file, .usualSeconds = 0}, console);
    const Recording& earlier = scripted.recording();
    ProgressLine progress(console);
    const campaign::Interval interval =
        *campaign::passDays({Rerun(scripted.run()), earlier.inputs}, earlier.length, deeds, options.days,
                            [&](double share) { progress.show("Days are passing: " + percentText(share)); });
    progress.clear();
    const Simulation& run = interval.after.run();
    if (const std::size_t first =
            earlier.told ? firstUnlike(*earlier.told, run.stories(), secondsAt(earlier.length)) : 0)
        throw InputError({options.file},
                         "from story " + std::to_string(first)
                             + " on, this release tells other stories than were recorded, so the campaign would "
                               "change. To go on from what it tells now, record that with run --record");
    for (const Diagnostic& stoppage : run.stoppages())
        console.errors << Diagnostic{Severity::Warning, stoppage.where, stoppage.cause}.text() << '\n';
    for (const std::string& name : interval.newcomers)
        console.errors << capitalised(name) << " has joined the cast.\n";

    const Recording recording = interval.after.recordingFrom(earlier.scenario, earlier.stars);
    out.write(recordingText(recording));
    const book::Book sheet = campaign::sheetOf(interval);
    for (std::size_t i = 0; i < sheets.size(); ++i)
        sheets[i].write(book::fileOf(sheet, extensionOf(options.sheets[i]), options.paper, console.painters.book));
    out.commit();
    std::ranges::for_each(sheets, &GuardedFile::commit);
    if (sheets.empty())
        console.out << book::markdownOf(sheet);
}

} // namespace hearsay
