#include "commands/ManualPage.h"

#include "formats/files/Files.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <QString>

namespace hearsay {
namespace {

QString roff(const std::string& text)
{
    return QString::fromStdString(text)
        .replace('\\', "\\e")
        .replace('-', "\\-")
        .replace("…", "...")
        .replace('\n', "\n\\&");
}

QString sectionOf(const CLI::App& command)
{
    QString usage = ".SS \"hearsay " + roff(command.get_name());
    QString options;
    for (const CLI::Option* option : command.get_options()) {
        if (option == command.get_help_ptr())
            continue;
        if (option->get_positional())
            usage += ' ' + roff(option->get_required() ? option->get_name() : '[' + option->get_name() + ']');
        options += ".TP\n\\fB" + roff(option->get_name()) + "\\fR";
        if (!option->get_positional() && option->get_expected() > 0)
            options += " \\fI" + roff(option->get_type_name()) + "\\fR";
        options += "\n\\&" + roff(option->get_description()) + '\n';
    }
    return usage + "\"\n" + roff(command.get_description()) + ".\n" + options;
}

} // namespace

std::string manualPageOf(const CLI::App& app)
{
    QString commands;
    for (const CLI::App* command : app.get_subcommands(nullptr))
        commands += sectionOf(*command);
    return QString::fromStdString(readText(":/resources/manual.1.in"))
        .replace("@VERSION@", HEARSAY_VERSION)
        .replace("@COMMANDS@\n", commands)
        .toStdString();
}

} // namespace hearsay
