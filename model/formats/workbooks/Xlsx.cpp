#include "core/Text.h"
#include "formats/syntax/Xml.h"
#include "formats/workbooks/WorkbookReaders.h"

#include <utf8.h>

#include <charconv>
#include <chrono>
#include <cmath>
#include <filesystem>
#include <functional>

namespace hearsay {
namespace {

/// For the small parts, which say all in their attributes.
class PartReader final : public XmlReader {
public:
    using Visit = std::function<void(std::string_view element, const PartReader& reader)>;

    PartReader(std::string file, Visit visit) : XmlReader(std::move(file)), m_visit(std::move(visit)) {}

    using XmlReader::attribute;
    using XmlReader::parent;

private:
    void open(std::string_view element) override { m_visit(element, *this); }
    void close(std::string_view, std::string_view) override {}

    Visit m_visit;
};

void readPart(ZipArchive& archive, std::string_view part, std::string_view root, PartReader::Visit visit)
{
    PartReader(archive.pathOf(part), std::move(visit)).read(archive.unpack(part), root);
}

constexpr std::string_view anEscape = "_x000D_";

/// Takes the UTF-16 unit that opens the text, if it opens with an escape.
std::optional<char16_t> takeEscape(std::string_view& text)
{
    std::uint16_t unit = 0;
    if (text.size() < anEscape.size() || !text.starts_with("_x") || text[6] != '_'
        || std::from_chars(&text[2], &text[6], unit, 16).ptr != &text[6])
        return std::nullopt;
    text.remove_prefix(anEscape.size());
    return unit;
}

/// Any character may be written as `_x00E9_`, and a control character must be.
void appendUnescaped(std::string& whole, std::string_view text)
{
    for (std::size_t at = 0; (at = text.find("_x")) != std::string_view::npos;) {
        whole += text.substr(0, at);
        text.remove_prefix(at);
        const std::optional<char16_t> unit = takeEscape(text);
        if (!unit) {
            whole += '_';
            text.remove_prefix(1);
        } else if (*unit >= 0xd800 && *unit < 0xe000) {
            const char32_t low = takeEscape(text).value_or(0);
            const bool isPair = *unit < 0xdc00 && low >= 0xdc00 && low < 0xe000;
            utf8::append(isPair ? 0x10000 + ((*unit - 0xd800) << 10) + (low - 0xdc00) : 0xfffd,
                         std::back_inserter(whole));
        } else if (*unit != '\r') {
            utf8::append(*unit < ' ' && *unit != '\n' ? ' ' : *unit, std::back_inserter(whole));
        }
    }
    whole += text;
}

class SharedTextReader final : public XmlReader {
public:
    SharedTextReader(std::string file, SheetBuilder& sheets) : XmlReader(std::move(file)), m_sheets(sheets) {}

    std::vector<std::string> texts;

private:
    void open(std::string_view element) override
    {
        if (element == "si") {
            m_sheets.charge(sizeof(std::string));
            texts.emplace_back();
        }
    }

    void close(std::string_view element, std::string_view text) override
    {
        // rPh is a guide to pronunciation, and a Choice is repeated in its Fallback.
        if (element == "t" && parent() != "rPh" && parent(2) != "Choice" && !texts.empty())
            appendUnescaped(texts.back(), text);
    }

    SheetBuilder& m_sheets;
};

enum class NumberStyle : std::uint8_t { Plain, Percent, Date };

NumberStyle styleOfCode(std::string_view code)
{
    std::string marks; // Without colours, conditions and literal text.
    for (std::size_t i = 0; i < code.size(); ++i) {
        if (code[i] == '"' || code[i] == '[')
            i = std::min(code.find(code[i] == '"' ? '"' : ']', i + 1), code.size());
        else if (code[i] == '\\' || code[i] == '_' || code[i] == '*')
            ++i;
        else
            marks += code[i];
    }
    const auto hasAny = [&](std::string_view letters) { return marks.find_first_of(letters) != std::string::npos; };
    if (hasAny("%"))
        return NumberStyle::Percent;
    const bool isMonth = hasAny("mM") && !hasAny("hHsS:0#"); // Beside hours or seconds, it is minutes.
    return hasAny("dDyY") || isMonth ? NumberStyle::Date : NumberStyle::Plain;
}

/// The formats that a workbook need not spell out. Those from 27 on are Chinese, Japanese, Korean and Thai.
NumberStyle builtInStyle(double id)
{
    using Ids = std::pair<int, int>;
    constexpr std::array dates{Ids{14, 17}, Ids{22, 22}, Ids{27, 31}, Ids{34, 36},
                               Ids{50, 58}, Ids{71, 74}, Ids{77, 77}, Ids{81, 81}};
    constexpr std::array percentages{Ids{9, 10}, Ids{67, 68}};
    const auto holdsIt = [&](const Ids& ids) { return id >= ids.first && id <= ids.second; };
    return std::ranges::any_of(dates, holdsIt)         ? NumberStyle::Date
           : std::ranges::any_of(percentages, holdsIt) ? NumberStyle::Percent
                                                       : NumberStyle::Plain;
}

std::vector<NumberStyle> stylesIn(ZipArchive& archive, std::string_view part)
{
    std::map<std::string, NumberStyle> byId;
    std::vector<NumberStyle> styles;
    readPart(archive, part, "styleSheet", [&](std::string_view element, const PartReader& reader) {
        const std::string id(reader.attribute("numFmtId"));
        if (element == "numFmt" && reader.parent() == "numFmts")
            byId[id] = styleOfCode(reader.attribute("formatCode"));
        else if (element == "xf" && reader.parent() == "cellXfs")
            styles.push_back(byId.contains(id) ? byId[id] : builtInStyle(numberIn(id).value_or(0)));
    });
    return styles;
}

/// What the sheets of a workbook refer to.
struct SharedParts {
    std::vector<std::string> texts;
    std::vector<NumberStyle> styles;
    bool countsFrom1904 = false;

    [[nodiscard]] std::string shown(double number, std::size_t style) const
    {
        using namespace std::chrono;
        const NumberStyle shownAs = style < styles.size() ? styles[style] : NumberStyle::Plain;
        if (shownAs != NumberStyle::Date || std::abs(number) > 3e6)
            return shownNumber(shownAs == NumberStyle::Percent ? number * 100 : number);
        constexpr int falseLeapDay = 60; // Excel counts a 29 February 1900.
        const bool isEarly = number > 0 && number < falseLeapDay;
        const sys_days dayZero = countsFrom1904 ? 1904y / 1 / 1 : isEarly ? 1899y / 12 / 31 : 1899y / 12 / 30;
        const year_month_day date(dayZero + days(static_cast<int>(std::floor(number))));
        const auto padded = [](unsigned part) { return (part < 10 ? "-0" : "-") + std::to_string(part); };
        return std::to_string(int{date.year()}) + padded(unsigned{date.month()}) + padded(unsigned{date.day()});
    }
};

class WorksheetReader final : public XmlReader {
public:
    WorksheetReader(std::string file, const SharedParts& shared, SheetBuilder& sheets)
        : XmlReader(std::move(file)), m_shared(shared), m_sheets(sheets)
    {
    }

private:
    /// Such as "B12".
    [[nodiscard]] CellRange cellAt(std::string_view address) const
    {
        const std::size_t letters = address.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
        std::uint32_t row = 0;
        if (letters == 0 || letters > 3 || std::from_chars(&address[letters], address.end(), row).ptr != address.end()
            || row == 0)
            throw InputError(where(), inQuotes(address) + " is not the address of a cell");
        std::size_t column = 0;
        for (const char letter : address.substr(0, letters))
            column = column * 26 + static_cast<std::size_t>(letter - 'A' + 1);
        return {row - 1, column - 1};
    }

    [[nodiscard]] std::size_t whole(std::string_view name) const
    {
        return static_cast<std::size_t>(std::clamp(number(name), 0.0, 1e9));
    }

    void open(std::string_view element) override
    {
        if (element == "c") {
            m_cell = attribute("r").empty() ? m_cell : cellAt(attribute("r"));
            m_type = attribute("t");
            m_style = whole("s");
            m_text.clear();
            m_inline.clear();
            m_isFormula = false;
        } else if (element == "row") {
            m_cell = {whole("r") > 0 ? whole("r") - 1 : m_cell.row};
        } else if (element == "f") {
            m_isFormula = true;
        } else if (const std::string_view range = attribute("ref");
                   element == "mergeCell" && range.find(':') != std::string_view::npos) {
            const CellRange first = cellAt(range.substr(0, range.find(':')));
            if (const CellRange last = cellAt(range.substr(range.find(':') + 1));
                last.row >= first.row && last.column >= first.column)
                m_sheets.merge({first.row, first.column, last.row - first.row + 1, last.column - first.column + 1});
        }
    }

    void close(std::string_view element, std::string_view text) override
    {
        if (element == "v" || (element == "t" && parent() != "rPh")) {
            appendUnescaped(element == "v" ? m_text : m_inline, text);
        } else if (element == "c") {
            closeCell();
            ++m_cell.column;
        } else if (element == "row") {
            ++m_cell.row;
        }
    }

    void closeCell()
    {
        if (!m_inline.empty() && (m_type == "inlineStr" || m_text.empty())) // Some programs write a value as well.
            return m_sheets.put(m_cell, m_inline);
        if (m_type == "d")
            return m_sheets.put(m_cell, shownDate(m_text));
        if (m_type == "e" || (m_isFormula && m_text.empty() && m_type != "str"))
            return m_sheets.putUnknown(m_cell);
        const std::optional<double> value = numberIn(trimmed(m_text));
        if (m_type == "s" && !m_text.empty()) {
            if (!value || *value < 0 || *value >= static_cast<double>(m_shared.texts.size()))
                throw InputError(where(), "the workbook is damaged: it has no text number " + inQuotes(m_text));
            m_sheets.put(m_cell, m_shared.texts[static_cast<std::size_t>(*value)]);
        } else if (value && m_type == "b") {
            m_sheets.put(m_cell, *value != 0 ? "true" : "false");
        } else {
            m_sheets.put(m_cell, value && (m_type.empty() || m_type == "n") ? m_shared.shown(*value, m_style) : m_text);
        }
    }

    const SharedParts& m_shared;
    SheetBuilder& m_sheets;
    CellRange m_cell;
    std::string m_type;
    std::size_t m_style = 0;
    std::string m_text;
    std::string m_inline;
    bool m_isFormula = false;
};

struct Relation {
    std::string id;
    std::string type; ///< The last word of its address, which is the same in strict workbooks.
    std::string path;
};

/// Those of the archive itself, if `part` is empty.
std::vector<Relation> relationsOf(ZipArchive& archive, const std::filesystem::path& part)
{
    std::vector<Relation> relations;
    const std::filesystem::path list = part.parent_path() / "_rels" / (part.filename().string() + ".rels");
    readPart(archive, list.generic_string(), "Relationships", [&](std::string_view, const PartReader& reader) {
        std::string target(reader.attribute("Target"));
        std::ranges::replace(target, '\\', '/');
        const std::string_view type = reader.attribute("Type");
        relations.push_back({std::string(reader.attribute("Id")), std::string(type.substr(type.rfind('/') + 1)),
                             (part.parent_path() / target).lexically_normal().relative_path().generic_string()});
    });
    return relations;
}

std::string pathOfType(const std::vector<Relation>& relations, std::string_view type)
{
    const auto found = std::ranges::find(relations, type, &Relation::type);
    return found == relations.end() ? "" : found->path;
}

SharedParts sharedPartsAmong(const std::vector<Relation>& relations, ZipArchive& archive, SheetBuilder& sheets)
{
    SharedParts shared;
    const std::string texts = pathOfType(relations, "sharedStrings");
    const std::string styles = pathOfType(relations, "styles");
    if (archive.has(texts)) {
        SharedTextReader reader(archive.pathOf(texts), sheets);
        reader.read(archive.unpack(texts), "sst");
        shared.texts = std::move(reader.texts);
    }
    if (archive.has(styles))
        shared.styles = stylesIn(archive, styles);
    return shared;
}

} // namespace

std::string workbookPartOf(ZipArchive& archive)
{
    constexpr std::string_view usual = "xl/workbook.xml";
    if (archive.has(usual))
        return std::string(usual);
    const std::string main = archive.has("_rels/.rels") ? pathOfType(relationsOf(archive, {}), "officeDocument") : "";
    return main.ends_with(".xml") && !main.starts_with("word/") && !main.starts_with("ppt/") ? main : "";
}

void readXlsx(ZipArchive& archive, SheetBuilder& sheets)
{
    const std::string workbook = workbookPartOf(archive);
    const std::vector<Relation> relations = relationsOf(archive, workbook);
    SharedParts shared = sharedPartsAmong(relations, archive, sheets);
    std::map<std::string_view, const Relation*> byId;
    for (const Relation& relation : relations)
        byId[relation.id] = &relation;
    readPart(archive, workbook, "workbook", [&](std::string_view element, const PartReader& reader) {
        if (element == "workbookPr")
            shared.countsFrom1904 |= reader.attribute("date1904") == "1" || reader.attribute("date1904") == "true";
        if (element != "sheet")
            return;
        std::string name;
        appendUnescaped(name, reader.attribute("name"));
        if (reader.attribute("state") == "hidden" || reader.attribute("state") == "veryHidden")
            return sheets.noteHidden(name);
        const auto found = byId.find(reader.attribute("r:id"));
        if (found == byId.end())
            throw InputError({archive.pathOf(workbook)}, "the sheet " + inQuotes(name) + " is missing");
        const Relation& sheet = *found->second;
        if (sheet.type != "worksheet") // Such as a chart.
            return;
        sheets.beginSheet(name);
        WorksheetReader(archive.pathOf(sheet.path), shared, sheets).read(archive.unpack(sheet.path), "worksheet");
        sheets.endSheet();
    });
}

} // namespace hearsay
