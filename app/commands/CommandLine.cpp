#include "commands/CommandLine.h"

#include "commands/Options.h"
#include "core/Text.h"

#include <CLI/CLI.hpp>

namespace hearsay {
namespace {

int parseAndPerform(std::vector<std::string> arguments, const Console& console,
                    const std::function<int(const std::string&)>& openWindow)
{
    CLI::App app;
    std::string file;
    defineOptions(app, file, console);
    try {
        std::ranges::reverse(arguments); // As CLI11 takes them.
        app.parse(arguments);
        return app.get_subcommands().empty() ? openWindow(file) : 0;
    } catch (const CLI::ExtrasError& error) {
        std::vector<std::string> commands;
        for (const CLI::App* command : app.get_subcommands(nullptr))
            commands.push_back(command->get_name());
        console.errors << "hearsay: " << error.what() << didYouMean(file, commands)
                       << "\nRun with --help for more information.\n";
        return 2;
    } catch (const CLI::ParseError& error) {
        return app.exit(error, console.out, console.errors) == 0 ? 0 : 2;
    }
}

} // namespace

int runCommandLine(std::vector<std::string> arguments, const Console& console,
                   const std::function<int(const std::string&)>& openWindow)
try {
    const int status = parseAndPerform(std::move(arguments), console, openWindow);
    console.out.flush();
    return status;
} catch (const UsageError& error) {
    console.errors << "hearsay: " << error.what() << '\n';
    return 2;
} catch (const InputError& error) {
    console.errors << error.what() << '\n';
    return 1;
} catch (const std::exception& failure) {
    console.errors << "hearsay: " << reasonOf(failure) << '\n';
    return 1;
}

} // namespace hearsay
