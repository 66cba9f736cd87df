#include "core/Text.h"
#include "formats/syntax/Xml.h"
#include "formats/workbooks/WorkbookReaders.h"

#include <charconv>
#include <chrono>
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

/// Excel writes a control character as `_x000D_`.
void appendUnescaped(std::string& whole, std::string_view text)
{
    for (std::size_t at = 0; (at = text.find("_x00")) != std::string_view::npos && at + 7 <= text.size();) {
        unsigned code = 0;
        const bool isEscape = std::from_chars(&text[at + 4], &text[at + 6], code, 16).ptr == &text[at + 6]
                              && text[at + 6] == '_' && (code < ' ' || code == '_');
        whole += text.substr(0, isEscape ? at : at + 1);
        if (isEscape && code != '\r')
            whole += code == '_' || code == '\n' ? static_cast<char>(code) : ' ';
        text.remove_prefix(isEscape ? at + 7 : at + 1);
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
        if (element == "t" && parent() != "rPh" && !texts.empty()) // rPh is a guide to pronunciation.
            appendUnescaped(texts.back(), text);
    }

    SheetBuilder& m_sheets;
};

enum class NumberStyle : std::uint8_t { Plain, Percent, Date };

NumberStyle styleOfCode(std::string_view code)
{
    for (std::size_t i = 0; i < code.size(); ++i) {
        if (code[i] == '"' || code[i] == '[')
            i = std::min(code.find(code[i] == '"' ? '"' : ']', i + 1), code.size());
        else if (code[i] == '\\' || code[i] == '_')
            ++i;
        else if (code[i] == '%')
            return NumberStyle::Percent;
        else if (std::string_view("dDyY").find(code[i]) != std::string_view::npos)
            return NumberStyle::Date;
    }
    return NumberStyle::Plain;
}

std::vector<NumberStyle> stylesIn(ZipArchive& archive, std::string_view part)
{
    using enum NumberStyle;
    std::map<std::string, NumberStyle> byId{{"9", Percent}, {"10", Percent}, {"14", Date}, {"15", Date},
                                            {"16", Date},   {"17", Date},    {"22", Date}};
    std::vector<NumberStyle> styles;
    readPart(archive, part, "styleSheet", [&](std::string_view element, const PartReader& reader) {
        const std::string id(reader.attribute("numFmtId"));
        if (element == "numFmt" && reader.parent() == "numFmts")
            byId[id] = styleOfCode(reader.attribute("formatCode"));
        else if (element == "xf" && reader.parent() == "cellXfs")
            styles.push_back(byId.contains(id) ? byId[id] : Plain);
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
        const year_month_day date(sys_days(countsFrom1904 ? 1904y / 1 / 1 : 1899y / 12 / 30)
                                  + days(static_cast<int>(number)));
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
            appendUnescaped(m_text, text);
        } else if (element == "c") {
            closeCell();
            ++m_cell.column;
        } else if (element == "row") {
            ++m_cell.row;
        }
    }

    void closeCell()
    {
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
    bool m_isFormula = false;
};

/// Reads the shared parts, and gives the paths of the worksheets by their ids. A chart's is empty.
std::map<std::string, std::string> followRelations(ZipArchive& archive, SharedParts& shared, SheetBuilder& sheets)
{
    std::map<std::string, std::string> paths;
    std::string texts;
    std::string styles;
    readPart(archive, "xl/_rels/workbook.xml.rels", "Relationships", [&](std::string_view, const PartReader& reader) {
        const std::string target(reader.attribute("Target"));
        const std::string path = target.starts_with('/') ? target.substr(1) : "xl/" + target;
        const std::string_view type = reader.attribute("Type");
        paths[std::string(reader.attribute("Id"))] = type.ends_with("/worksheet") ? path : "";
        texts = type.ends_with("/sharedStrings") ? path : texts;
        styles = type.ends_with("/styles") ? path : styles;
    });
    if (archive.has(texts)) {
        SharedTextReader reader(archive.pathOf(texts), sheets);
        reader.read(archive.unpack(texts), "sst");
        shared.texts = std::move(reader.texts);
    }
    if (archive.has(styles))
        shared.styles = stylesIn(archive, styles);
    return paths;
}

} // namespace

void readXlsx(ZipArchive& archive, SheetBuilder& sheets)
{
    SharedParts shared;
    const std::map<std::string, std::string> paths = followRelations(archive, shared, sheets);
    readPart(archive, "xl/workbook.xml", "workbook", [&](std::string_view element, const PartReader& reader) {
        if (element == "workbookPr")
            shared.countsFrom1904 |= reader.attribute("date1904") == "1" || reader.attribute("date1904") == "true";
        if (element != "sheet")
            return;
        const std::string_view name = reader.attribute("name");
        const auto path = paths.find(std::string(reader.attribute("r:id")));
        if (path == paths.end())
            throw InputError({archive.pathOf("xl/workbook.xml")}, "the sheet " + inQuotes(name) + " is missing");
        if (reader.attribute("state") == "hidden" || reader.attribute("state") == "veryHidden")
            return sheets.noteHidden(name);
        if (path->second.empty())
            return;
        sheets.beginSheet(name);
        WorksheetReader(archive.pathOf(path->second), shared, sheets).read(archive.unpack(path->second), "worksheet");
        sheets.endSheet();
    });
}

} // namespace hearsay
