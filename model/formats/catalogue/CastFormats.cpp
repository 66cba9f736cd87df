#include "formats/catalogue/CastFormats.h"

#include "core/Text.h"
#include "formats/casts/CastReaders.h"
#include "formats/casts/CastWriters.h"
#include "formats/catalogue/Importing.h"
#include "formats/files/OutputFile.h"
#include "formats/maps/GridMap.h"
#include "formats/maps/MapReaders.h"
#include "formats/pages/CastSvg.h"
#include "formats/scenarios/ScenarioFile.h"

#include <QRegularExpression>

namespace hearsay {
namespace {

template <auto parse>
Scenario fromText(std::string_view bytes, const Import& import)
{
    return parse(decodeText(bytes, import.file()), import.file(), import.diagnostics);
}

Scenario startOfRecording(std::string_view text, const std::string& file, Diagnostics& diagnostics)
{
    return parseRecording(text, file, diagnostics).scenario;
}

std::string_view extensionOfJson(std::string_view bytes, const std::string& path)
{
    const std::string decoded = Encoding::of(bytes).lineFeed.size() > 1 ? decodeText(bytes, path) : std::string();
    const std::string_view text = decoded.empty() ? bytes : decoded;
    const auto has = [&](std::string_view word) {
        return text.find('"' + std::string(word) + '"') != std::string_view::npos;
    };
    const bool isCalledScenario = extensionOf(path) == ".hearsay";
    if (has(recordingFormat) && has("inputs"))
        return ".recording";
    if (has(scenarioFormat) && (isCalledScenario || !has("nodes")))
        return ".hearsay";
    if (has("nodes") || has("links") || has("edges"))
        return has("tilewidth") && has("layers") ? ".tmj" : ".json";
    return has("tilewidth") ? ".tmj" : extensionOf(path) == ".json" && !has("people") ? ".json" : ".hearsay";
}

/// Empty if its opening does not say.
std::string_view extensionByContent(std::string_view bytes, const std::string& path)
{
    const Encoding encoding = Encoding::of(bytes);
    const QString head = QString::fromStdString(encoding.decodeLeniently(bytes.substr(encoding.mark.size(), 1 << 16)));
    static const QRegularExpression json(R"(^\s*(\{\s*["}]|\[\s*[\[{]))");
    static const QRegularExpression xml(R"(^(?:\s*+<[?!][\s\S]*?)?\s*+<(?:\w+:)?(graphml|gexf|map)[\s>])");
    static const QRegularExpression dot(
        R"(^(?:\s++|(?://|#)[^\r\n]*+|/\*[\s\S]*?\*/)*+(?:strict\s+)?(?:di)?graph(?:\s*"[^"]*"|\s+[^\s{,;]+)?\s*\{)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression grid(R"(^\s*type\s+octile\s)");
    if (const QString root = xml.match(head).captured(1); !root.isEmpty())
        return root == "graphml" ? ".graphml" : root == "gexf" ? ".gexf" : ".tmx";
    return head.contains(json)   ? extensionOfJson(bytes, path)
           : head.contains(dot)  ? ".dot"
           : head.contains(grid) ? ".map"
                                 : "";
}

const CastFormat* withExtension(std::string_view extension)
{
    const auto found = std::ranges::find(castFormats(), extension, &CastFormat::extension);
    return found == castFormats().end() ? nullptr : &*found;
}

} // namespace

std::span<const CastFormat> castFormats()
{
    static constexpr std::array formats{
        CastFormat{".hearsay", "Scenario", fromText<parseScenario>, scenarioText},
        CastFormat{".csv", "Table", parseCastTable, castCsv},
        CastFormat{".tsv", "Table", parseCastTable},
        CastFormat{".graphml", "GraphML", parseGraphMl, castGraphMl},
        CastFormat{".gexf", "GEXF", parseGexf},
        CastFormat{".dot", "DOT", parseDot, castDot},
        CastFormat{".gv", "DOT", parseDot, castDot},
        CastFormat{".json", "Node-link JSON", parseNodeLink, castNodeLink},
        CastFormat{".tmx", "Tiled map", parseTmx},
        CastFormat{".tmj", "Tiled map", parseTmj},
        CastFormat{".map", "Moving AI map", fromText<parseGridMap>},
        CastFormat{".recording", "Recording", fromText<startOfRecording>},
        CastFormat{".svg", "SVG picture", nullptr, castSvg},
    };
    return formats;
}

const CastFormat& castFormatIn(std::string_view bytes, const std::string& path)
{
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xd0\xcf\x11\xe0"))
        throw InputError({path},
                         "this is a workbook or an archive. Save its sheet as CSV, or its graph as GraphML or GEXF");
    if (const CastFormat* format = withExtension(extensionByContent(bytes, path)))
        return *format;
    // What has no structure at all is a table, unless it is too short or too broken to tell.
    const CastFormat* called = withExtension(extensionOf(path));
    const std::string_view firstLine = bytes.substr(0, std::min(bytes.find_first_of("\r\n"), std::size_t{4096}));
    const bool isPlainlyTable = firstLine.find_first_of(",;\t") != std::string_view::npos
                                && firstLine.find_first_of("<{[#/") == std::string_view::npos;
    return called != nullptr && called->parse != nullptr && !isPlainlyTable ? *called : *withExtension(".csv");
}

const CastFormat* castFormatFor(const std::string& path)
{
    const CastFormat* format = withExtension(path == "-" ? ".hearsay" : extensionOf(path));
    return format != nullptr && format->write != nullptr ? format : nullptr;
}

Scenario loadScenario(const std::string& path, Diagnostics& diagnostics)
{
    return importFiles({path}, {}, diagnostics).scenario;
}

void saveScenario(const Scenario& scenario, const std::string& path)
{
    writeWhole(path, scenarioText(scenario));
}

} // namespace hearsay
