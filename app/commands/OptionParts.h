#pragma once

#include "commands/Commands.h"
#include "core/Limits.h"
#include "core/Text.h"

#include <CLI/CLI.hpp>

// What the options of several commands are made from, and the families of commands.

namespace hearsay {

[[nodiscard]] CLI::Validator numberFrom(double lowest, double highest, bool isWhole);
/// Without this, a leading zero would make a number octal.
[[nodiscard]] CLI::Validator decimal();

CLI::Option* addCount(CLI::App& command, const std::string& name, auto& value, const std::string& help, double lowest,
                      double highest)
{
    return command.add_option(name, value, help)
        ->transform(decimal())
        ->check(numberFrom(lowest, highest, true))
        ->type_name("N");
}

void addSeed(CLI::App& command, auto& seed)
{
    addCount(command, "--seed", seed, "The source of all randomness", 0, 1e19);
}

template <typename Enum>
Enum chosen(const std::string& word, std::span<const std::string_view> names)
{
    if (const std::optional<Enum> value = named<Enum>(lowercase(word), names))
        return *value;
    throw UsageError(inQuotes(word) + " is not one of "
                     + listed(std::vector<std::string>(names.begin(), names.end()), "or"));
}

template <typename Options>
std::pair<CLI::App&, Options&> addCommand(CLI::App& app, const std::string& name, const std::string& help,
                                          void (*perform)(const Options&, const Console&), const Console& console)
{
    const auto options = std::make_shared<Options>();
    return {*app.add_subcommand(name, help)->callback([=] { perform(*options, console); }), *options};
}

CLI::Option* addFiles(CLI::App& command, const std::string& name, std::vector<std::string>& files,
                      const std::string& help);
/// An option that can be given many times.
void addEach(CLI::App& command, const std::string& name, const std::string& form, const std::string& help,
             const std::function<void(const std::string&)>& take);
void addThreads(CLI::App& command, std::size_t& threads);
void addInfluences(CLI::App& command, std::string& pointer, std::vector<std::string>& rules);
void addPaper(CLI::App& command, book::Paper& paper);
void addByteOrderMark(CLI::App& command, bool& marksCsv);

void addRunCommands(CLI::App& app, const Console& console);
void addStudyCommand(CLI::App& app, const Console& console);
void addTableCommands(CLI::App& app, const Console& console);
void addFileCommands(CLI::App& app, const Console& console);

} // namespace hearsay
