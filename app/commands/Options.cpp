#include "commands/Options.h"

#include "commands/ManualPage.h"
#include "commands/OptionParts.h"

namespace hearsay {

void defineOptions(CLI::App& app, std::string& file, const Console& console)
{
    app.name("hearsay");
    app.description("Hearsay: a crowd on a stage, and the stories that come of who saw what.\n"
                    "With no command, opens the window. An output of - is standard output.");
    app.add_option("FILE", file, "A scenario to open; without one, the village");
    app.set_version_flag("--version", versionsText());
    app.add_flag_callback(
           "--manual-page", [&] { throw CLI::CallForVersion(manualPageOf(app), 0); }, "Print the manual page, in roff")
        ->group("");
    app.footer("To begin:\n"
               "  hearsay                                      watch the village\n"
               "  hearsay generate town.hearsay --people 40    make a town\n"
               "  hearsay run town.hearsay                     read its stories\n"
               "  hearsay COMMAND --help                       see a command's options\n"
               "The exit status is 1 if a file is at fault, and 2 for wrong usage.");
    app.require_subcommand(0, 1);
    addRunCommands(app, console);
    addStudyCommand(app, console);
    addTableCommands(app, console);
    addFileCommands(app, console);
    for (CLI::App* command : app.get_subcommands(nullptr))
        command->footer("");
    app.parse_complete_callback([&] {
        if (!file.empty() && !app.get_subcommands().empty())
            throw UsageError("did not expect " + inQuotes(file));
    });
}

} // namespace hearsay
