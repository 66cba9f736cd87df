#include "formats/Table.h"

#include "core/Text.h"

#include <csv.h>

#include <regex>
#include <utility>

namespace hearsay {
namespace {

/// Splits lines into cells with libcsv. It is fed a line at a time, which is how rows get their line numbers.
class Splitter {
public:
    explicit Splitter(char separator)
    {
        csv_init(&m_parser, 0);
        csv_set_delim(&m_parser, static_cast<unsigned char>(separator));
    }
    Splitter(const Splitter&) = delete;
    Splitter& operator=(const Splitter&) = delete;
    ~Splitter() { csv_free(&m_parser); }

    /// The cells, once the row is complete. A quoted cell may run over several lines.
    std::optional<std::vector<std::string>> feed(std::string_view line)
    {
        m_isComplete = m_isComplete && trimmed(line).empty();
        for (const std::string_view part : {line, std::string_view("\n")})
            csv_parse(&m_parser, part.data(), part.size(), addCell, endRow, this);
        return m_isComplete ? std::optional(std::exchange(m_cells, {})) : std::nullopt;
    }

private:
    static void addCell(void* text, std::size_t size, void* self)
    {
        static_cast<Splitter*>(self)->m_cells.emplace_back(size == 0 ? ""
                                                                     : trimmed({static_cast<const char*>(text), size}));
    }
    static void endRow(int, void* self) { static_cast<Splitter*>(self)->m_isComplete = true; }

    csv_parser m_parser{};
    std::vector<std::string> m_cells;
    bool m_isComplete = true;
};

bool hasCommaBetweenDigits(std::string_view line)
{
    const auto isDigit = [](char letter) { return letter >= '0' && letter <= '9'; };
    for (std::size_t i = 1; i + 1 < line.size(); ++i) {
        if (line[i] == ',' && isDigit(line[i - 1]) && isDigit(line[i + 1]))
            return true;
    }
    return false;
}

bool isBlank(std::span<const std::string> cells)
{
    return std::ranges::all_of(cells, &std::string::empty);
}

} // namespace

class TableReader {
public:
    TableReader(std::string_view text, const std::string& file, const std::vector<Column>& columns)
        : m_lines(linesOf(text)), m_columns(columns)
    {
        m_row.m_where.file = file;
    }

    void findHeader()
    {
        constexpr std::size_t longestTitle = 30;
        for (std::size_t filled = 0; m_next < m_lines.size() && filled < longestTitle;) {
            const std::string_view line = m_lines[m_next++];
            filled += trimmed(line).empty() ? 0 : 1;
            for (const char separator : {',', ';', '\t', '|'}) {
                m_separator = separator;
                if (isHeader(Splitter(separator).feed(line).value_or(std::vector<std::string>())))
                    return;
            }
        }
        std::vector<std::string> wanted;
        for (const Column& column : m_columns) {
            if (column.isRequired)
                wanted.push_back(inQuotes(column.names.front()));
        }
        throw InputError({m_row.m_where.file, 1}, "there is no header row that names the columns " + listed(wanted)
                                                      + ", separated by commas, semicolons or tabs");
    }

    void warnOfUnusedColumns(Diagnostics& diagnostics) const
    {
        std::vector<std::string> unused;
        for (std::size_t i = 0; i < m_row.m_headings.size(); ++i) {
            if (!m_row.m_headings[i].empty() && std::ranges::count(m_row.m_positions, std::optional(i)) == 0)
                unused.push_back(inQuotes(m_row.m_headings[i]));
        }
        if (!unused.empty())
            diagnostics.warn({m_row.m_where.file, m_next},
                             (unused.size() == 1 ? "left out the column " : "left out the columns ") + listed(unused));
    }

    void readRows(const std::function<void(const Row&)>& visit)
    {
        m_row.m_hasDecimalCommas =
            m_separator != ',' && std::ranges::any_of(std::span(m_lines).subspan(m_next), hasCommaBetweenDigits);
        Splitter splitter(m_separator);
        while (m_next < m_lines.size()) {
            m_row.m_where.line = m_next + 1;
            std::optional<std::vector<std::string>> cells;
            while (!cells && m_next < m_lines.size())
                cells = splitter.feed(m_lines[m_next++]);
            const auto runsOn = [](const std::string& cell) {
                return cell.find('\n') != std::string::npos && cell.find('"') != std::string::npos;
            };
            if (!cells || std::ranges::any_of(*cells, runsOn))
                throw InputError(m_row.m_where, "a quote that opens a cell here does not close it. Put the whole cell "
                                                "in quotes, and double any quote inside");
            if (isBlank(*cells) || *cells == m_row.m_headings)
                continue;
            if (cells->size() > m_row.m_headings.size()
                && !isBlank(std::span(*cells).subspan(m_row.m_headings.size()))) {
                throw InputError(m_row.m_where, "this row has " + std::to_string(cells->size())
                                                    + " cells, and the header has "
                                                    + std::to_string(m_row.m_headings.size())
                                                    + ". Put a cell that holds the separator in quotes");
            }
            m_row.m_cells = std::move(*cells);
            visit(m_row);
        }
    }

private:
    bool isHeader(std::vector<std::string> cells)
    {
        m_row.m_positions.clear();
        for (const Column& column : m_columns) {
            std::optional<std::size_t> position;
            for (const std::string_view name : column.names) {
                const auto found = std::ranges::find(cells, name, lowercase);
                if (!position && found != cells.end())
                    position = static_cast<std::size_t>(found - cells.begin());
            }
            if (column.isRequired && !position)
                return false;
            m_row.m_positions.push_back(position);
        }
        m_row.m_headings = std::move(cells);
        return true;
    }

    std::vector<std::string_view> m_lines;
    const std::vector<Column>& m_columns;
    std::size_t m_next = 0;
    char m_separator = ',';
    Row m_row;
};

std::string_view Row::text(std::size_t column) const
{
    const std::optional<std::size_t> position = m_positions[column];
    return position && *position < m_cells.size() ? std::string_view(m_cells[*position]) : std::string_view();
}

std::optional<double> Row::number(std::size_t column) const
{
    std::string digits(text(column));
    if (digits.empty())
        return std::nullopt;
    const auto fail = [&](const std::string& cause) {
        throw InputError(m_where,
                         inQuotes(text(column)) + " under " + inQuotes(m_headings[*m_positions[column]]) + cause);
    };
    if (constexpr std::string_view minusSign = "−"; digits.starts_with(minusSign))
        digits.replace(0, minusSign.size(), "-");
    if (const std::size_t mark = digits.find_first_of(m_hasDecimalCommas ? ",." : ","); mark != std::string::npos) {
        static const std::regex thousands("[-+]?[1-9][0-9]{0,2}[,.][0-9]{3}");
        if (digits.size() < 10 && std::regex_match(digits, thousands))
            fail(" could have a decimal mark or a thousands separator. Leave out the separator, or add a 0 after the "
                 "decimals");
        digits[mark] = '.';
    }
    const std::optional<double> value = numberIn(digits);
    if (!value)
        fail(" is not a number");
    return value;
}

void readTable(std::string_view text, const std::string& file, const std::vector<Column>& columns,
               Diagnostics& diagnostics, const std::function<void(const Row&)>& visit)
{
    TableReader reader(text, file, columns);
    reader.findHeader();
    reader.warnOfUnusedColumns(diagnostics);
    reader.readRows(visit);
}

std::string csvCell(std::string_view text)
{
    std::string cell(text);
    if (!numberIn(cell) && cell.find_first_of("=+-@\t\r") == 0)
        cell.insert(0, "'");
    if (cell.find_first_of(",\"\r\n") == std::string::npos && trimmed(cell) == cell)
        return cell;
    std::string quoted(csv_write(nullptr, 0, cell.data(), cell.size()), '\0');
    csv_write(quoted.data(), quoted.size(), cell.data(), cell.size());
    return quoted;
}

} // namespace hearsay
