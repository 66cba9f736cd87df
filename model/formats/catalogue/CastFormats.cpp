#include "formats/catalogue/CastFormats.h"

#include "core/Text.h"
#include "formats/casts/CastWriters.h"
#include "formats/catalogue/Importing.h"
#include "formats/catalogue/NoteFormats.h"
#include "formats/catalogue/OtherFormats.h"
#include "formats/files/OutputFile.h"
#include "formats/genealogy/Gedcom.h"
#include "formats/graphs/GraphReaders.h"
#include "formats/maps/GridMap.h"
#include "formats/maps/MapReaders.h"
#include "formats/notes/NoteReaders.h"
#include "formats/pages/CastSvg.h"
#include "formats/scenarios/ScenarioFile.h"
#include "formats/tables/CastTable.h"
#include "formats/workbooks/Workbook.h"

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
    Scenario scenario = parseRecording(text, file, diagnostics).scenario;
    scenario.isHosted = false;
    return scenario;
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
    if (has("resolution") && has("map_size"))
        return ".uvtt";
    if (has("nodes") || has("links") || has("edges"))
        return has("tilewidth") && has("layers") ? ".tmj" : ".json";
    return has("tilewidth") ? ".tmj" : isCalledScenario || (has("people") && has("format")) ? ".hearsay" : ".json";
}

bool isCytoscape(const QString& head)
{
    if (!head.contains(u"\"data\""))
        return false;
    static const QRegularExpression elements(
        R"re("elements"\s*:\s*(\{\s*"(nodes|edges)"|\[\s*\{)|^\s*\[\s*\{[^{\]]*"data"\s*:\s*\{)re");
    static const QRegularExpression interaction(R"("data"\s*:\s*\{[^{}]*"interaction")");
    const qsizetype at = head.indexOf(elements);
    return (at >= 0 && !head.first(at).contains(u"\"nodes\"") && !head.first(at).contains(u"\"hearsay-"))
           || (head.contains(u"\"interaction\"") && head.contains(interaction));
}

/// Empty if its opening does not say.
std::string_view extensionByContent(std::string_view bytes, const std::string& opening, const std::string& path)
{
    const QString head = QString::fromStdString(opening);
    static const QRegularExpression json(R"(^\s*(\{\s*["}]|\[\s*[\[{]))");
    static const QRegularExpression xml(R"(^(?:\s*+<[?!][\s\S]*?)?\s*+<(?:\w+:)?(graphml|gexf|map)[\s>])");
    static const QRegularExpression dot(
        R"(^(?:\s++|(?://|#)[^\r\n]*+|/\*[\s\S]*?\*/)*+(?:strict\s+)?(?:di)?graph(?:\s*"[^"]*"|\s+[^\s{,;]+)?\s*\{)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression grid(R"(^\s*type\s+octile\s)");
    if (const QString root = xml.match(head).captured(1); !root.isEmpty())
        return root == "graphml" ? ".graphml" : root == "gexf" ? ".gexf" : ".tmx";
    if (head.contains(json))
        return isCytoscape(head) ? ".cyjs" : extensionOfJson(bytes, path);
    if (trimmed(opening).starts_with("0 HEAD") || trimmed(opening).starts_with("0 @"))
        return ".ged";
    static const QRegularExpression gml(R"(^(?:\s++|#[^\r\n]*+|\w++\s++(?:"[^"]*+"|[\d.]++))*+graph\s*\[)");
    return head.contains(dot)                              ? ".dot"
           : head.contains(grid)                           ? ".map"
           : head.contains(u"graph") && head.contains(gml) ? ".gml"
                                                           : "";
}

const CastFormat* withExtension(std::string_view extension)
{
    const auto found = std::ranges::find(castFormats(), extension, &CastFormat::extension);
    return found == castFormats().end() ? nullptr : &*found;
}

constexpr CastFormat jsonPeopleFormat{".json", "People in JSON", parseJsonPeople, nullptr, true};

} // namespace

const CastFormat noteFolderFormat{"", "Folder of notes", parseNoteFolder, nullptr, true};

std::span<const CastFormat> castFormats()
{
    static constexpr std::array formats{
        CastFormat{".hearsay", "Scenario", fromText<parseScenario>, scenarioText},
        CastFormat{".csv", "Table", parseCastTable, castCsv},
        CastFormat{".tsv", "Table", parseCastTable},
        CastFormat{".xlsx", "Workbook", parseCastTable}, // A sheet at a time.
        CastFormat{".ods", "Workbook", parseCastTable},
        CastFormat{".ged", "GEDCOM", parseGedcom},
        CastFormat{".graphml", "GraphML", parseGraphMl, castGraphMl},
        CastFormat{".gexf", "GEXF", parseGexf, castGexf},
        CastFormat{".dot", "DOT", parseDot, castDot},
        CastFormat{".gv", "DOT", parseDot, castDot},
        CastFormat{".json", "Node-link JSON", parseNodeLink, castNodeLink},
        CastFormat{".gml", "GML", parseGml},
        CastFormat{".cyjs", "Cytoscape JSON", parseCytoscape},
        CastFormat{".md", "Markdown note", parseNote, nullptr, true},
        CastFormat{".canvas", "JSON Canvas", parseCanvas, nullptr, true},
        CastFormat{".mmd", "Mermaid chart", parseMermaid, nullptr, true},
        CastFormat{".yaml", "People in YAML", parseYamlPeople, nullptr, true},
        CastFormat{".yml", "People in YAML", parseYamlPeople, nullptr, true},
        CastFormat{".tmx", "Tiled map", parseTmx},
        CastFormat{".tmj", "Tiled map", parseTmj},
        CastFormat{".dd2vtt", "Universal VTT map", parseUniversalVtt},
        CastFormat{".uvtt", "Universal VTT map", parseUniversalVtt},
        CastFormat{".df2vtt", "Universal VTT map", parseUniversalVtt},
        CastFormat{".map", "Moving AI map", fromText<parseGridMap>},
        CastFormat{".recording", "Recording", fromText<startOfRecording>},
        CastFormat{".svg", "SVG picture", nullptr, castSvg},
    };
    return formats;
}

const CastFormat& castFormatIn(std::string_view bytes, const std::string& path)
{
    if (bytes.starts_with("PK\x03\x04"))
        return *withExtension(extensionOfWorkbook(bytes, path));
    refuseBinary(bytes, path);
    const Encoding encoding = Encoding::of(bytes);
    const std::string opening = encoding.decodeLeniently(bytes.substr(encoding.mark.size(), 1 << 16));
    const std::string_view byContent = extensionByContent(bytes, opening, path);
    if (const CastFormat* format = withExtension(extensionOfNotes(opening, byContent, path)))
        return *format;
    if (byContent.empty() || (byContent != ".dot" && opening.find(scenarioFormat) == std::string::npos))
        refuseOtherText(opening, path);
    if (byContent == ".json" && !holdsNodesOrLinks(bytes, path))
        return jsonPeopleFormat;
    if (const CastFormat* format = withExtension(byContent))
        return *format;
    // What has no structure at all is a table, unless it is too short or too broken to tell.
    const CastFormat* called = withExtension(extensionOf(path));
    const std::string_view firstLine = bytes.substr(0, std::min(bytes.find_first_of("\r\n"), std::size_t{4096}));
    const bool isPlainlyTable = firstLine.find_first_of(",;\t") != std::string_view::npos
                                && firstLine.find_first_of("<{[#/") == std::string_view::npos;
    const bool isCalledOther = called != nullptr && called->parse != nullptr && called->parse != parseCastTable;
    if (isCalledOther && !isPlainlyTable)
        return *called;
    refuseUnknownMarkup(opening, path);
    return *withExtension(".csv");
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
