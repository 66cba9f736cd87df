#include "commands/OptionParts.h"

namespace hearsay {

CLI::Validator numberFrom(double lowest, double highest, bool isWhole)
{
    return {[=](const std::string& text) {
                const std::optional<double> number = numberIn(text);
                const bool isWellFormed =
                    number && (!isWhole || text.find_first_not_of("0123456789") == std::string::npos);
                if (isWellFormed && *number >= lowest && *number <= highest)
                    return std::string();
                return inQuotes(text) + " is not a " + (isWhole ? "whole " : "") + "number from "
                       + numberText(lowest, 3) + " to " + numberText(highest);
            },
            ""};
}

CLI::Validator decimal()
{
    return {[](std::string& text) {
                text.erase(0, std::min(text.find_first_not_of('0'), std::max<std::size_t>(text.size(), 1) - 1));
                return std::string();
            },
            ""};
}

CLI::Option* addFiles(CLI::App& command, const std::string& name, std::vector<std::string>& files,
                      const std::string& help)
{
    return command.add_option(name, files, help + " (repeatable)")->allow_extra_args(false)->type_name("FILE");
}

void addThreads(CLI::App& command, std::size_t& threads)
{
    addCount(command, "--threads", threads, "How many cores to use; the result is the same", 1, 4096);
}

void addInfluences(CLI::App& command, std::string& pointer, std::vector<std::string>& rules)
{
    command.add_option("--pointer", pointer, "A pointer track: CSV with t, x and y")->type_name("FILE");
    addFiles(command, "--rules", rules, "More rules");
}

void addEach(CLI::App& command, const std::string& name, const std::string& form, const std::string& help,
             const std::function<void(const std::string&)>& take)
{
    command
        .add_option_function<std::vector<std::string>>(
            name, [take](const auto& values) { std::ranges::for_each(values, take); }, help)
        ->allow_extra_args(false)
        ->type_name(form);
}

void addPaper(CLI::App& command, book::Paper& paper)
{
    addEach(command, "--paper", "a4|letter", "The size of a PDF's pages: A4, unless given",
            [&](const std::string& word) { paper = chosen<book::Paper>(word, book::paperNames); });
}

void addByteOrderMark(CLI::App& command, bool& marksCsv)
{
    command.add_flag("--bom", marksCsv, "Begin CSV with a byte order mark, which Excel needs in order to read accents");
}

} // namespace hearsay
