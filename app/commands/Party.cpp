#include "commands/Progress.h"
#include "commands/Support.h"
#include "commands/TableCommands.h"
#include "core/Text.h"
#include "formats/files/Backup.h"
#include "party/CaseSearch.h"
#include "party/Kit.h"

#include <ostream>

namespace hearsay {
namespace {

/// A booklet that is left over from another case would be handed out with these.
void requireNoStrays(const std::filesystem::path& folder, const std::vector<std::string>& paths,
                     const std::string& extension)
{
    for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(folder)) {
        const std::filesystem::path& path = entry.path();
        if (path.filename().string().starts_with(party::bookletPrefix) && path.extension() == extension
            && std::ranges::count(paths, path.string()) == 0)
            throw InputError({path.string()}, "this booklet is of another party. Name a new folder");
    }
}

void writeKit(const std::vector<party::Handout>& kit, const PartyOptions& options, const Console& console)
{
    const std::filesystem::path folder(options.folder);
    if (std::error_code fault; !std::filesystem::create_directories(folder, fault) && fault)
        throw InputError({options.folder}, "cannot be made a folder: " + fault.message());
    std::vector<std::string> paths;
    for (const party::Handout& handout : kit)
        paths.push_back((folder / (handout.name + options.extension)).string());
    checkOutputs({options.file}, paths);
    requireNoStrays(folder, paths, options.extension);
    std::deque<GuardedFile> files;
    for (const party::Handout& handout : kit)
        files.emplace_back(paths[files.size()], console.errors)
            .write(book::fileOf(handout.book, options.extension, options.paper, console.painters.book));
    std::ranges::for_each(files, &GuardedFile::commit);
}

} // namespace

void partyCommand(const PartyOptions& options, const Console& console)
{
    const ScriptedRun scripted({.file = options.file, .seed = options.seed ? options.seed : options.from}, console);
    const Recording& recording = scripted.recording();
    if (recording.scenario.isOnTies())
        throw InputError({.file = options.file, .field = "society.contacts"},
                         "a party needs to know who was where, and along ties nobody is anywhere");
    const bool isOneRun = options.seed || (recording.told && !options.from && !options.tries);
    const std::size_t tries = isOneRun ? 1 : options.tries.value_or(party::usualTries);
    ProgressLine progress(console);
    const party::Findings findings =
        party::findCases(scripted.setup(), recording.inputs, tries, [&](std::size_t played) {
            progress.show("Played " + withThousands(played) + " of " + counted(tries, "seed", "seeds"));
        });
    progress.clear();
    if (findings.best.empty())
        throw InputError({options.file}, findings.whyNone());

    const party::Case& chosen = findings.best.front();
    writeKit(party::kitOf(chosen, recording.finalScenario()), options, console);
    console.out << "Wrote the case of seed " << chosen.seed() << " to " << options.folder << ": "
                << party::summaryOf(chosen) << ".\n";
    std::vector<std::string> others;
    for (const party::Case& other : findings.best | std::views::drop(1))
        others.push_back(std::to_string(other.seed()));
    if (tries > 1)
        console.out << "Of seeds " << findings.firstSeed << " to " << findings.firstSeed + tries - 1 << ", "
                    << findings.solvable << " can be solved" << (findings.flaws.empty() ? "" : "; " + findings.whyNot())
                    << ".\n";
    if (!others.empty())
        console.out << "For another party, give --seed " << listed(others, "or") << ".\n";
    if (const std::string advice = party::adviceOn(chosen); !advice.empty())
        console.out << advice << '\n';
}

} // namespace hearsay
