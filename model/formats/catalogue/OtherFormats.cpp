#include "formats/catalogue/OtherFormats.h"

#include "core/Text.h"
#include "formats/cells/Headings.h"
#include "formats/files/Files.h"
#include "formats/syntax/Table.h"

#include <QRegularExpression>
#include <set>

namespace hearsay {
namespace {

constexpr std::string_view asGraph = ", which is not read. Save the graph as GraphML, GEXF, GML or a CSV list of ties";
constexpr std::string_view asTable = ", which is not read. Save its table as CSV";

struct Signature {
    std::string_view start;
    std::string_view name;
    std::string_view advice;
    const char* pattern = nullptr; ///< To make sure.
};

[[noreturn]] void refuseAs(const Signature& format, const std::string& path)
{
    throw InputError({path}, "this is " + std::string(format.name) + std::string(format.advice));
}

bool fits(std::string_view text, const char* pattern)
{
    return QString::fromUtf8(text.substr(0, 4096)).contains(QRegularExpression(pattern));
}

/// Past blank lines, comments, and the fence and front matter of a diagram in Markdown.
std::string_view firstStatementOf(std::string_view text)
{
    for (text = trimmed(text); text.starts_with('#') || text.starts_with('%') || text.starts_with("```")
                               || text.starts_with("---") || text.starts_with("title:");)
        text = trimmed(text.substr(std::min(text.find_first_of("\r\n"), text.size())));
    return text;
}

std::vector<Cells> firstRowsOf(std::string_view text, char separator)
{
    std::vector<Cells> rows;
    for (RowReader reader(text, {}, separator); rows.size() < 100 && reader.nextLine();) {
        Cells row(reader.cells().begin(), reader.cells().end());
        while (!row.empty() && row.back().empty())
            row.pop_back();
        if (!row.empty() && !row.front().starts_with('#'))
            rows.push_back(std::move(row));
    }
    return rows;
}

bool areAdjacencies(const std::vector<Cells>& rows)
{
    std::set<std::string_view> owners;
    std::set<std::string_view> ends;
    std::set<std::size_t> widths;
    std::size_t numbers = 0;
    std::size_t cells = 0;
    for (const Cells& row : rows) {
        const std::set<std::string_view> distinct(row.begin(), row.end());
        if (!owners.insert(row[0]).second || distinct.size() < row.size() || distinct.contains(""))
            return false;
        ends.insert({row[0], row[row.size() > 1 ? 1 : 0]});
        widths.insert(row.size());
        numbers += static_cast<std::size_t>(
            std::ranges::count_if(row, [](const auto& cell) { return numberIn(cell).has_value(); }));
        cells += row.size();
    }
    if (numbers > 0) // A third number may be a weight, but then the rows would not be so ragged.
        return numbers == cells && widths.size() > 2 && *widths.rbegin() > 3;
    const auto ownsRow = [&](const Cells& row) { return row.size() > 1 && owners.contains(row[1]); };
    if (*widths.rbegin() == 3 && std::ranges::none_of(rows, ownsRow)) // As in "Ann, owes, Bram".
        return false;
    std::size_t further = 0;
    std::size_t known = 0;
    bool topRecurs = false;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        for (std::size_t j = 0; j < rows[i].size(); ++j) {
            topRecurs = topRecurs || (i > 0 && std::ranges::count(rows[0], rows[i][j]) > 0);
            further += j > 1 ? 1 : 0;
            known += j > 1 && ends.contains(rows[i][j]) ? 1 : 0;
        }
    }
    return topRecurs && known > 0 && 4 * known >= further;
}

} // namespace

void refuseBinary(std::string_view bytes, const std::string& path)
{
    constexpr std::string_view unpack = ". Unpack it first";
    static constexpr std::array formats{
        Signature{"\xd0\xcf\x11\xe0", "a workbook in the old .xls format, or one with a password",
                  ". Save it as a plain .xlsx"},
        Signature{"%PDF-", "a PDF", asTable},
        Signature{"{\\rtf", "an RTF document", asTable},
        Signature{"SQLite format 3", "an SQLite database", asTable},
        Signature{"\x89PNG", "a PNG picture", ", which is not read"},
        Signature{"\xff\xd8\xff", "a JPEG picture", ", which is not read"},
        Signature{"7z\xbc\xaf", "a 7-Zip archive", unpack},
        Signature{"Rar!\x1a", "a RAR archive", unpack},
    };
    for (const Signature& format : formats) {
        if (bytes.starts_with(format.start))
            refuseAs(format, path);
    }
}

void refuseOtherText(std::string_view opening, const std::string& path)
{
    static constexpr std::array formats{
        Signature{"*vertices", "a Pajek network", asGraph},
        Signature{"*network", "a Pajek network", asGraph},
        Signature{"*node data", "a NetDraw VNA network", asGraph},
        Signature{"nodedef>", "a GDF network", asGraph},
        Signature{"edgedef>", "a GDF network", asGraph},
        Signature{"@start", "a PlantUML diagram", asGraph},
        Signature{"@prefix", "RDF in Turtle", asGraph},
        Signature{"dl", "a UCINET DL network", asGraph, R"(^dl[\s,]+n[rcm]?\s*=)"},
        Signature{"(tlp", "a Tulip graph", asGraph},
        Signature{"leda.graph", "a LEDA graph", asGraph},
        Signature{"create", "Cypher or SQL", asTable, R"(^create\s*(\(|table\s))"},
        Signature{"{", "an LDtk project", ", which is not read. Have LDtk export it as a Tiled map",
                  R"re("__header__"\s*:\s*\{[^}]*ldtk|"(defaultgridsize|layerinstances)"\s*:)re"},
    };
    const std::string start = lowercase(firstStatementOf(opening).substr(0, 4096));
    for (const Signature& format : formats) {
        if (start.starts_with(format.start) && (format.pattern == nullptr || fits(start, format.pattern)))
            refuseAs(format, path);
    }
    if (opening.starts_with("%%MatrixMarket"))
        refuseAs({{}, "a Matrix Market file", asGraph}, path);
}

void refuseUnknownMarkup(std::string_view opening, const std::string& path)
{
    const std::string start = lowercase(firstStatementOf(opening).substr(0, 4096));
    const std::string extension = extensionOf(path);
    if (start.starts_with('<') && fits(start, R"(^<([?!]|[\w:]+(\s+[\w:]+=|>\s*<)))"))
        refuseAs({{}, fits(start, "<(!doctype )?html") ? "a web page" : "XML of an unknown format", asTable}, path);
    if (extension == ".toml")
        refuseAs({{}, "TOML", asTable}, path);
    if (extension == ".tgf" || extension == ".sif")
        refuseAs({{}, extension == ".tgf" ? "a TGF graph" : "a SIF network", asGraph}, path);
}

void refuseAdjacencyList(std::string_view bytes, const std::string& path)
{
    const Encoding encoding = Encoding::of(bytes);
    const std::string opening = encoding.decodeLeniently(bytes.substr(encoding.mark.size(), 1 << 13));
    const std::string_view first = firstStatementOf(opening);
    const std::size_t mark = first.find_first_of(",;\t|");
    const std::vector<Cells> rows = firstRowsOf(first, mark == std::string_view::npos ? ' ' : first[mark]);
    const auto isHeading = [](const std::string& cell) {
        return cell.size() > 2 && (tieRoleOf(cell) != ColumnRole::Nothing || personRoleOf(cell) != ColumnRole::Trait);
    };
    if (extensionOf(path) == ".adjlist"
        || (rows.size() > 1 && areAdjacencies(rows) && std::ranges::none_of(rows[0], isHeading)))
        refuseAs({{}, "an adjacency list", ", which is not read. Give each tie a row, under \"source\" and \"target\""},
                 path);
}

} // namespace hearsay
