#include "commands/OptionParts.h"
#include "commands/TableCommands.h"

namespace hearsay {

void addTableCommands(CLI::App& app, const Console& console)
{
    const auto added = addCommand(app, "party", "Write a mystery party: booklets, clue cards and a host's guide",
                                  partyCommand, console);
    CLI::App& party = added.first;
    PartyOptions& kit = added.second;
    party.add_option("FILE", kit.file, "A scenario with a killing, or a recording of one")->required();
    party.add_option("FOLDER", kit.folder, "Where to write the files")->required();
    CLI::Option* seed = addCount(party, "--seed", kit.seed, "Take this seed's case, and look for no other", 0, 1e19);
    addCount(party, "--from", kit.from, "The first seed to try: the scenario's, unless given", 0, 1e19)->excludes(seed);
    addCount(party, "--tries", kit.tries, "How many seeds to try: 100, unless given", 1, 100'000)->excludes(seed);
    addEach(party, "--format", "pdf|html|md", "The kind of file: PDF, unless given", [&](const std::string& word) {
        kit.extension =
            book::extensions[chosen<std::size_t>(word, std::array<std::string_view, 3>{"pdf", "html", "md"})];
    });
    addPaper(party, kit.paper);

    const auto [night, passing] = addCommand(
        app, "night", "Enter the players' deeds, let days pass, and write what changed", nightCommand, console);
    night.add_option("FILE", passing.file, "A scenario, or the recording from last time")->required();
    night.add_option("OUT", passing.out, "The campaign so far, as a .recording, to go on from next time")->required();
    night.add_option("--deeds", passing.deeds, "What the players did: CSV with who, did, to whom, where and seen by")
        ->type_name("FILE");
    addCount(night, "--days", passing.days, "How many days pass: 7, unless given", 0, 365);
    addFiles(night, "--sheet", passing.sheets, "Write the sheet as .pdf, .html or .md, and do not print it");
    addPaper(night, passing.paper);
}

} // namespace hearsay
