#include "formats/catalogue/Sources.h"

#include "core/Limits.h"
#include "core/Text.h"
#include "formats/catalogue/CastSheets.h"
#include "formats/catalogue/OtherFormats.h"
#include "formats/syntax/Compression.h"
#include "formats/tables/CastTable.h"
#include "formats/tables/TableLayout.h"

#include <filesystem>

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

bool isTable(const Source& source)
{
    return source.format->parse == parseCastTable;
}

TableLayout layoutOfSource(const Source& source, const std::string& file)
{
    return layoutOf(decodeText(source.bytes, file), file, source.choices);
}

Certainty certaintyOf(const Source& source, const std::string& file)
{
    try {
        return layoutOfSource(source, file).certainty;
    } catch (const InputError&) { // The author's choice may be the cure.
        return Certainty::Unsure;
    }
}

/// By its path, its name or, for a sheet of a workbook, the sheet's name.
bool isCalled(const std::string& file, const std::string& name)
{
    return file == name || file.ends_with('/' + name) || file.ends_with(placeOfSheet("", name));
}

/// Adds what the author has said of that file by name.
void chooseByName(Source& source, const std::string& file)
{
    for (const auto& [name, own] : source.choices.tables) {
        if (isCalled(file, name)) {
            source.choices.shape = own.shape ? own.shape : source.choices.shape;
            source.choices.hasHeader = own.hasHeader ? own.hasHeader : source.choices.hasHeader;
        }
    }
}

/// Of several tables, a shape is meant for those that are most in doubt, and a header for those with no known headings.
void chooseByFit(std::vector<Source>& sources, const std::vector<FileReading>& readings, const ImportChoices& choices,
                 Diagnostics& diagnostics)
{
    if (!choices.shape && !choices.hasHeader)
        return;
    const bool isAlone = std::ranges::count_if(sources, isTable) == 1;
    std::vector<Certainty> certainties;
    for (std::size_t i = 0; i < sources.size(); ++i)
        certainties.push_back(!isTable(sources[i]) ? Certainty::ByHeadings
                              : isAlone            ? Certainty::Unsure
                                                   : certaintyOf(sources[i], readings[i].file));
    const Certainty least = std::ranges::min(certainties);
    if (least == Certainty::ByHeadings)
        return diagnostics.warn({readings.front().file},
                                "no table is in doubt, so --table and --header change nothing. "
                                "To overrule one, name it, as in --table FILE=people");
    for (std::size_t i = 0; i < sources.size(); ++i) {
        if (certainties[i] == least)
            sources[i].choices.shape = choices.shape;
        if (certainties[i] != Certainty::ByHeadings)
            sources[i].choices.hasHeader = choices.hasHeader;
        chooseByName(sources[i], readings[i].file);
    }
}

Source::Turn turnOf(const Source& source, const std::string& file, bool isAlone)
{
    const std::string_view extension = source.format->extension;
    if (extension == ".hearsay" || extension == ".recording")
        return Source::Turn::Scenario;
    if (!isTable(source))
        return extension == ".ged" || (source.format->isFollowed && extension != ".canvas" && extension != ".mmd")
                   ? Source::Turn::Sheet
                   : Source::Turn::Graph;
    return isAlone || layoutOfSource(source, file).shape != TableShape::People ? Source::Turn::Ties
                                                                               : Source::Turn::Sheet;
}

} // namespace

std::vector<Source> sourcesOf(const std::vector<std::string>& paths, const ImportChoices& choices,
                              Diagnostics& diagnostics, std::vector<FileReading>& readings)
{
    ImportChoices common = choices;
    common.shape.reset();
    common.hasHeader.reset();
    std::vector<Source> sources;
    readings.clear();
    const auto add = [&](const CastFormat& format, const std::string& file, std::string bytes) -> Source& {
        readings.push_back({file, std::string(format.description)});
        chooseByName(sources.emplace_back(Source{&format, std::move(bytes), common}), file);
        return sources.back();
    };
    for (const std::string& path : paths) {
        if (std::error_code isMissing; std::filesystem::is_directory(path, isMissing)) {
            add(noteFolderFormat, path, {});
            continue;
        }
        std::string bytes = unpackedBytes(path);
        const CastFormat& format = castFormatIn(bytes, path);
        if (format.extension == ".xlsx" || format.extension == ".ods") {
            for (Sheet& sheet : castSheetsOf(bytes, path, choices, diagnostics)) {
                Source& source = add(format, placeOfSheet(path, sheet.name), std::move(sheet.csv));
                if (certaintyOf(source, path) == Certainty::Unsure && !source.choices.shape)
                    source.choices.shape = shapeCalled(sheet.name);
            }
        } else if (const Source& source = add(format, path, std::move(bytes));
                   isTable(source) && !choices.shape && !source.choices.shape && choices.columns.empty()) {
            refuseAdjacencyList(source.bytes, path);
        }
    }
    chooseByFit(sources, readings, choices, diagnostics);
    for (std::size_t i = 0; i < sources.size(); ++i)
        sources[i].turn = turnOf(sources[i], readings[i].file, sources.size() == 1);
    for (const std::string& name : std::views::keys(choices.tables)) {
        if (std::ranges::none_of(readings, [&](const FileReading& each) { return isCalled(each.file, name); }))
            diagnostics.warn({readings.front().file}, "there is no table " + inQuotes(name));
    }
    return sources;
}

} // namespace hearsay
