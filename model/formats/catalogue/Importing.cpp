#include "formats/catalogue/Importing.h"

#include "core/Limits.h"
#include "formats/casts/CastReaders.h"
#include "formats/casts/TableLayout.h"
#include "formats/catalogue/CastFormats.h"
#include "formats/importing/Tally.h"
#include "formats/syntax/Compression.h"
#include "scenario/Merge.h"

#include <ranges>
#include <unordered_set>
#include <utility>

namespace hearsay {
namespace {

std::string unpackedBytes(const std::string& path)
{
    constexpr std::size_t most = limits::fileMegabytes << 20;
    std::string bytes = readBytes(path);
    if (bytes.starts_with("\x1f\x8b"))
        bytes = decompressed(bytes, most + 1, {path});
    if (bytes.size() > most)
        throw InputError({path}, "once decompressed, the file is " + overLimit(limits::fileMegabytes, "MB"));
    return bytes;
}

/// A name stands for the first who has it, unless it is somebody's id.
Aliases aliasesOf(const std::vector<Person>& people)
{
    Aliases aliases;
    for (const Person& person : people)
        aliases.emplace(person.fullName(), person.id);
    for (const Person& person : people)
        aliases.erase(person.id);
    return aliases;
}

void noteStrangers(const Scenario& part, const std::vector<Person>& listed, const Import& import)
{
    std::unordered_set<std::string_view> ids;
    for (const Person& person : listed)
        ids.insert(person.id);
    Tally strangers;
    for (const Person& person : part.people) {
        if (!ids.empty() && !ids.contains(person.id))
            strangers.add(0, [&] { return inQuotes(person.id) + " is not in the table of people, and is added"; });
    }
    strangers.report(import);
}

void noteUnusedChoices(const std::vector<FileReading>& readings, const ImportChoices& choices, Diagnostics& diagnostics)
{
    std::set<std::string> headings;
    std::set<std::string> kinds;
    for (const FileReading& reading : readings) {
        for (const ColumnUse& column : reading.columns)
            headings.insert(lowercase(column.heading));
        std::ranges::copy(std::views::keys(reading.kinds), std::inserter(kinds, kinds.end()));
    }
    const auto note = [&](const auto& chosen, const std::set<std::string>& found, const std::string& what) {
        for (const std::string& name : std::views::keys(chosen)) {
            if (!found.contains(name))
                diagnostics.warn({readings.front().file},
                                 "there is no " + what + ' ' + inQuotes(name) + didYouMean(name, found));
        }
    };
    note(choices.columns, headings, "column");
    note(choices.kinds, kinds, "kind");
}

} // namespace

Imported importFiles(const std::vector<std::string>& paths, const ImportChoices& choices, Diagnostics& diagnostics,
                     std::vector<FileReading>* wanted)
{
    std::vector<FileReading> unwanted;
    std::vector<FileReading>& readings = wanted != nullptr ? *wanted : unwanted;
    readings.resize(paths.size());
    Imported imported;
    std::vector<std::string> contents;
    std::vector<const CastFormat*> formats;
    std::vector<std::optional<Scenario>> parts(paths.size());
    std::vector<Person> listed;
    Aliases aliases;
    const auto importOf = [&](std::size_t i) { return Import{choices, aliases, diagnostics, readings[i]}; };
    for (std::size_t i = 0; i < paths.size(); ++i) {
        const std::string& bytes = contents.emplace_back(unpackedBytes(paths[i]));
        const CastFormat& format = *formats.emplace_back(&castFormatIn(bytes, paths[i]));
        readings[i] = {paths[i], std::string(format.description)};
        if (paths.size() == 1 && format.extension == ".recording") {
            imported.recording = parseRecording(decodeText(bytes, paths[i]), paths[i], diagnostics);
            parts[i] = imported.recording->scenario;
        } else if (paths.size() > 1 && format.parse == parseCastTable
                   && layoutOf(decodeText(bytes, paths[i]), paths[i], choices).shape == TableShape::People) {
            parts[i] = format.parse(bytes, importOf(i));
            listed.insert(listed.end(), parts[i]->people.begin(), parts[i]->people.end());
        }
    }
    aliases = aliasesOf(listed);
    for (std::size_t i = 0; i < paths.size(); ++i) {
        if (!parts[i]) {
            parts[i] = formats[i]->parse(std::exchange(contents[i], {}), importOf(i));
            noteStrangers(*parts[i], listed, importOf(i));
        }
        if (i == 0)
            imported.scenario = std::move(*parts[i]);
        else
            mergeInto(imported.scenario, std::move(*parts[i]), paths[i], diagnostics);
    }
    imported.isScenario = formats.front()->extension == ".hearsay";
    noteUnusedChoices(readings, choices, diagnostics);
    return imported;
}

} // namespace hearsay
