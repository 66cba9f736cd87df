#include "core/Text.h"
#include "formats/syntax/Xml.h"
#include "formats/workbooks/WorkbookReaders.h"

#include <set>

namespace hearsay {
namespace {

class OdsReader final : public XmlReader {
public:
    OdsReader(std::string file, SheetBuilder& sheets) : XmlReader(std::move(file)), m_sheets(sheets) {}

private:
    [[nodiscard]] std::size_t count(std::string_view name) const
    {
        return static_cast<std::size_t>(std::clamp(number(name, 1), 1.0, 1e9));
    }

    void open(std::string_view element) override
    {
        if (m_skipped > 0) {
            ++m_skipped;
        } else if (m_isInCell) {
            openInCell(element);
        } else if (element == "table-cell" || element == "covered-table-cell") {
            openCell();
        } else if (element == "table-row") {
            m_range = {m_range.row, 0, count("table:number-rows-repeated")};
        } else if (element == "table" && parent() == "spreadsheet"
                   && m_hidden.contains(attribute("table:style-name"))) {
            m_sheets.noteHidden(attribute("table:name"));
            m_skipped = 1;
        } else if (element == "table" && parent() == "spreadsheet") {
            m_sheets.beginSheet(attribute("table:name"));
            m_range = {};
        } else if (element == "table" || element == "shapes" || element == "tracked-changes") {
            m_skipped = 1;
        } else if (element == "style") {
            m_style = attribute("style:name");
        } else if (element == "table-properties" && attribute("table:display") == "false") {
            m_hidden.insert(m_style);
        } else if (parent() == "body" && element != "spreadsheet") {
            throw InputError(where(), "this is a document, and no spreadsheet. Save its table as CSV");
        }
    }

    /// A number is taken as it is stored, since what is shown is rounded and in the author's locale.
    void openCell()
    {
        m_isInCell = true;
        m_range.columns = count("table:number-columns-repeated");
        m_sheets.merge(
            {m_range.row, m_range.column, count("table:number-rows-spanned"), count("table:number-columns-spanned")});
        const std::string_view type = attribute("office:value-type");
        m_text.clear();
        m_isError = attribute("calcext:value-type") == "error";
        m_isFormula = !attribute("table:formula").empty() && type.empty();
        m_value = type == "date"      ? shownDate(attribute("office:date-value"))
                  : type == "boolean" ? attribute("office:boolean-value")
                  : type == "string"  ? attribute("office:string-value")
                                      : "";
        if (!attribute("office:value").empty() && type != "string")
            m_value = shownNumber(number("office:value") * (type == "percentage" ? 100 : 1));
    }

    void openInCell(std::string_view element)
    {
        if (parent().ends_with("table-cell")) {
            if (element != "p" && element != "h") // A comment or a picture.
                m_skipped = 1;
            else if (!m_text.empty())
                m_text += '\n';
            return;
        }
        m_text += textAbove();
        if (element == "s" || element == "tab" || element == "line-break")
            m_text += element == "line-break" ? '\n' : ' ';
        else if (element == "annotation" || element == "ruby-text" || element.ends_with("table-cell"))
            m_skipped = 1;
    }

    void close(std::string_view element, std::string_view text) override
    {
        if (m_skipped > 0) {
            --m_skipped;
        } else if (m_isInCell && element.ends_with("table-cell")) {
            if (m_isError || (m_isFormula && m_text.empty()))
                m_sheets.putUnknown(m_range);
            else
                m_sheets.put(m_range, m_value.empty() ? m_text : m_value);
            m_range.column += m_range.columns;
            m_isInCell = false;
        } else if (m_isInCell) {
            m_text += text;
        } else if (element == "table-row") {
            m_range.row += m_range.rows;
        } else if (element == "table") {
            m_sheets.endSheet();
        }
    }

    SheetBuilder& m_sheets;
    std::string m_style;
    std::set<std::string, std::less<>> m_hidden; ///< The styles that hide a sheet.
    std::size_t m_skipped = 0;                   ///< Levels within an element that is passed over.
    CellRange m_range;
    bool m_isInCell = false;
    bool m_isError = false;
    bool m_isFormula = false;
    std::string m_value;
    std::string m_text;
};

} // namespace

void readOds(ZipArchive& archive, SheetBuilder& sheets)
{
    constexpr std::string_view manifest = "META-INF/manifest.xml";
    if (archive.has(manifest) && archive.unpack(manifest).find("encryption-data") != std::string::npos)
        throw InputError({archive.pathOf("content.xml")}, "this is locked with a password. Save it without one");
    OdsReader(archive.pathOf("content.xml"), sheets).read(archive.unpack("content.xml"), "document-content");
}

} // namespace hearsay
