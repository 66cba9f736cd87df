#include "formats/tables/CastTable.h"
#include "formats/casts/Entities.h"
#include "formats/casts/NetworkBuilder.h"
#include "formats/cells/Headings.h"
#include "formats/cells/Names.h"
#include "formats/files/Files.h"
#include "formats/tables/TableLayout.h"

#include <unordered_set>

namespace hearsay {
namespace {

class CastTableReader {
public:
    CastTableReader(std::string_view text, const Import& import)
        : m_text(text), m_import(import), m_layout(layoutOf(text, import.file(), import.choices)),
          m_rows(text, import.file(), m_layout.start.separator), m_network(import)
    {
        if (m_layout.certainty == Certainty::Unsure && !joinsListedPeople())
            askForShape();
        import.reading.shape = m_layout.shape;
        import.reading.hasHeader = m_layout.hasHeader;
        if (!m_layout.title.empty())
            import.note("took " + inQuotes(m_layout.title) + " for a title, and left out all above line "
                            + std::to_string(m_layout.start.line),
                        1);
        if (!m_layout.guess.empty())
            import.note(m_layout.guess, m_layout.start.line);
        m_network.hasDecimalCommas = m_rows.hasDecimalCommas();
        m_network.isSheet = m_layout.shape == TableShape::People;
        m_network.people.mayGroupByDots = m_layout.start.separator == ';';
        if (m_layout.isNaMissing)
            m_rows.takeNaForMissing();
        if (!m_layout.usualKind.empty())
            m_network.usualKind = m_layout.usualKind;
        m_network.headerLine = m_layout.start.line;
        skipTo(m_rows, m_layout.start.line);
        if (m_layout.hasHeader)
            m_header.assign(m_rows.cells().begin(), m_rows.cells().end());
    }

    Scenario read()
    {
        try {
            switch (m_layout.shape) {
            case TableShape::Ties: readTies(); break;
            case TableShape::People: readPeople(); break;
            case TableShape::Matrix: readMatrix();
            }
        } catch (const InputError&) { // Mapping a column may be the cure.
            (m_layout.shape == TableShape::People ? m_network.people.columns : m_network.columns)
                .report(m_layout.start.line);
            throw;
        }
        if (m_network.people.size() == 0)
            throw InputError({m_import.file()}, "there are no rows under the header");
        return m_network.finish();
    }

private:
    /// What a column holds, read apart from the rows in hand.
    [[nodiscard]] Cells cellsUnder(std::size_t column) const
    {
        RowReader rows(m_text, m_import.file(), m_layout.start.separator);
        skipTo(rows, m_layout.start.line);
        Cells cells;
        while (rows.next()) {
            if (!rows[column].empty())
                cells.emplace_back(unguarded(rows[column]));
        }
        return cells;
    }

    /// Whether both of its likely ends are full of the people of another file.
    [[nodiscard]] bool joinsListedPeople() const
    {
        if (m_import.listed == nullptr || m_import.listed->empty())
            return false;
        std::unordered_set<std::string> names;
        for (const Person& person : *m_import.listed)
            names.insert({nameKeyOf(person.id), nameKeyOf(person.fullName()), nameKeyOf(person.shortName())});
        return std::ranges::all_of(m_layout.guessedRoles, [&](const auto& guess) {
            const bool isEnd = guess.second == ColumnRole::Source || guess.second == ColumnRole::Target;
            const Cells cells = isEnd ? cellsUnder(guess.first) : Cells();
            const auto known =
                std::ranges::count_if(cells, [&](const std::string& cell) { return names.contains(nameKeyOf(cell)); });
            return !isEnd || 2 * known > std::ssize(cells);
        });
    }

    [[noreturn]] void askForShape() const
    {
        m_import.reading.asksForShape = true;
        throw InputError({m_import.file(), m_layout.start.line},
                         std::string("each row could be a person or a tie, and the headings do not say which. ")
                             + (m_import.choices.isInWindow
                                    ? "Say what it holds, in File > Import"
                                    : "Convert it with --table people or --table ties, or say what a column is, as in "
                                      "--column HEADING=name"));
    }

    /// True if the row is one. `name` is what it has where a name belongs.
    [[nodiscard]] bool leavesOutSum(std::string_view name) const
    {
        const auto label = std::ranges::find_if(m_rows.cells(), readsLikeSum);
        if (label == m_rows.cells().end() || (!name.empty() && name != *label) || m_network.people.knows(*label))
            return false;
        m_import.note("left out the row " + inQuotes(*label) + ", which looks like a sum", m_rows.line());
        return true;
    }

    void forEachRow(const auto& visit)
    {
        for (bool hasRow = !m_layout.hasHeader || m_rows.next(); hasRow; hasRow = m_rows.next()) {
            if (std::ranges::equal(m_rows.cells(), m_header))
                continue; // Two tables, pasted together.
            m_rows.requireWidth(m_layout.headings.size(), m_layout.hasHeader);
            visit();
        }
    }

    /// Gives each column its role. `cells` are numbered by the table's columns.
    void addColumns(Columns& columns) const
    {
        for (std::size_t i = 0; i < m_layout.headings.size(); ++i) {
            const std::string& heading = m_layout.headings[i];
            const std::optional<ColumnRole> guess =
                m_layout.guessedRoles.contains(i) ? std::optional(m_layout.guessedRoles.at(i)) : std::nullopt;
            if (columns.called(heading, guess) != i)
                throw InputError({m_import.file(), m_layout.start.line}, "two columns are called " + inQuotes(heading));
        }
    }

    static std::size_t columnOf(const Columns& columns, ColumnRole role)
    {
        std::size_t column = 0;
        while (column < columns.size() && columns[column].role != role)
            ++column;
        return column;
    }

    std::span<const Cell> cells()
    {
        m_cells.clear();
        for (std::size_t i = 0; i < std::min(m_rows.cells().size(), m_layout.headings.size()); ++i)
            m_cells.push_back({i, unguarded(m_rows[i])});
        return m_cells;
    }

    void readTies()
    {
        const Columns& columns = m_network.columns;
        addColumns(m_network.columns);
        if (!columns.has(ColumnRole::Source) || !columns.has(ColumnRole::Target))
            throw InputError({m_import.file(), m_layout.start.line},
                             "a list of ties needs two columns of people. Call them \"source\" and \"target\"");
        const std::array ends{columnOf(columns, ColumnRole::Source), columnOf(columns, ColumnRole::Target)};
        // The table's columns that describe each end, and the people's columns that they fill.
        std::array<std::vector<std::pair<std::size_t, std::size_t>>, 2> details;
        for (std::size_t i = 0; i < columns.size(); ++i) {
            const ColumnRole role = columns[i].role;
            if (role == ColumnRole::SourceName || role == ColumnRole::TargetName)
                details[role == ColumnRole::TargetName].emplace_back(i, m_network.people.columns.called("name"));
            else if (role == ColumnRole::SourceDetail || role == ColumnRole::TargetDetail)
                details[role == ColumnRole::TargetDetail].emplace_back(
                    i, m_network.people.columns.called(detailIn(columns[i].heading)));
        }
        m_network.people.keepsSpelling = columns.has(ColumnRole::SourceName) && columns.has(ColumnRole::StrengthBack);
        const auto personAt = [&](std::size_t end) {
            const std::uint32_t person = m_network.people.mention(unguarded(m_rows[ends[end]]), m_rows.line());
            for (const auto& [from, to] : details[end])
                m_network.people.describe(person, std::array{Cell{to, unguarded(m_rows[from])}});
            return person;
        };
        Tally loners;
        forEachRow([&] {
            const std::string_view source = m_rows[ends[0]];
            const std::string_view target = m_rows[ends[1]];
            const bool lacksEnd = source.empty() || target.empty() || numberIn(target);
            if (lacksEnd && !m_network.people.keepsSpelling && leavesOutSum(source))
                return;
            if (source.empty())
                throw InputError(m_rows.where(), "this row has no source");
            const std::uint32_t from = personAt(0);
            if (!target.empty())
                return m_network.addTie(from, personAt(1), false, cells(), m_rows.line());
            m_network.people.markAsRow(from);
            loners.add(m_rows.line(),
                       [&] { return "this row has no target, so it gives " + inQuotes(source) + " no tie"; });
        });
        loners.report(m_import);
        if (!m_layout.isNaMissing && m_network.people.knows("NA"))
            m_import.note("took \"NA\" for a person. If it stands for a missing value, empty those cells");
    }

    void readPeople()
    {
        PeopleBuilder& people = m_network.people;
        addColumns(people.columns);
        std::map<ColumnRole, std::vector<std::size_t>> byRole;
        for (std::size_t i = 0; i < people.columns.size(); ++i)
            byRole[people.columns[i].role].push_back(i);
        std::ranges::stable_sort(byRole[ColumnRole::Name], {}, [&](std::size_t i) { return people.columns.rankOf(i); });
        const auto textOf = [&](ColumnRole role) {
            const std::vector<std::size_t>& some = byRole[role];
            const auto filled = std::ranges::find_if(some, [&](std::size_t i) { return !m_rows[i].empty(); });
            return filled == some.end() ? std::string_view() : unguarded(m_rows[*filled]);
        };
        Tally sections;
        forEachRow([&] {
            const std::string parts =
                std::string(textOf(ColumnRole::Forename)) + ' ' + std::string(textOf(ColumnRole::Surname));
            const std::string_view name = textOf(ColumnRole::Name).empty() ? trimmed(parts) : textOf(ColumnRole::Name);
            const std::string_view id = textOf(ColumnRole::Id);
            const std::string_view key = id.empty() ? name : id;
            if ((id.empty() || name.empty() || numberIn(name)) && leavesOutSum(key))
                return;
            if (m_layout.repeatsPeople && people.knows(key))
                people.describe(people.mention(key, m_rows.line()), cells());
            else if (!id.empty())
                people.markAsRow(people.declare(id, cells(), m_rows.line()));
            else if (!name.empty())
                people.markAsRow(people.declareNamed(name, cells(), m_rows.line()));
            else if (std::ranges::count(m_rows.cells().subspan(1), "") + 1 == std::ssize(m_rows.cells()))
                sections.add(m_rows.line(),
                             [&] { return "left out " + inQuotes(m_rows[0]) + ", which heads a section"; });
            else
                throw InputError(m_rows.where(), "this row has neither an id nor a name");
        });
        sections.report(m_import);
    }

    /// R writes "Ana Roe" as "Ana.Roe" along the top, and as it is down the side.
    void spellAsRows(Cells& names) const
    {
        const auto mayBeMangled = [](const std::string& name) { return name.find_first_of(".X") != std::string::npos; };
        if (!m_layout.hasRowNames || std::ranges::none_of(names, mayBeMangled))
            return;
        std::map<std::string, std::string> spellings;
        for (const std::string& name : cellsUnder(0))
            spellings.emplace(asColumnName(name), name);
        for (std::string& name : names) {
            if (const auto spelling = spellings.find(asColumnName(name));
                spelling != spellings.end() && mayBeMangled(name))
                name = spelling->second;
        }
    }

    void readMatrix()
    {
        const std::size_t first = m_layout.hasRowNames ? 1 : 0;
        const std::size_t weight = m_network.columns.called("cell", ColumnRole::Weight);
        std::vector<std::uint32_t> across;
        Cells names(m_layout.headings.begin() + static_cast<std::ptrdiff_t>(first), m_layout.headings.end());
        while (m_layout.hasHeader && !names.empty() && names.back().empty())
            names.pop_back();
        if (!m_layout.hasHeader && m_layout.hasRowNames)
            throw InputError(m_rows.where(), "a matrix with names down its side needs them along its top too");
        m_layout.headings.resize(first + names.size());
        if (!names.empty() && readsLikeSum(names.back())) {
            m_import.note("left out the column " + inQuotes(names.back()) + ", which looks like a sum");
            names.pop_back();
        }
        spellAsRows(names);
        for (const std::string& name : names)
            across.push_back(declare(name.empty() ? std::to_string(across.size() + 1) : name));

        std::size_t row = 0;
        forEachRow([&] {
            const std::string_view name = m_layout.hasRowNames ? m_rows[0] : "";
            if (readsLikeSum(name) && leavesOutSum(name))
                return;
            if (name.empty() && row >= across.size())
                throw InputError(m_rows.where(), "the matrix has more rows than columns, and this one has no name");
            const bool isInOrder = name.empty() || (row < names.size() && lowercase(names[row]) == lowercase(name));
            const std::uint32_t from =
                isInOrder ? across[row] : m_network.people.mention(unguarded(name), m_rows.line());
            for (std::size_t i = 0; i < across.size(); ++i) {
                if (const std::string_view cell = weightIn(m_rows[first + i], names[i]); !cell.empty())
                    m_network.addTie(from, across[i], false, std::array{Cell{weight, cell}}, m_rows.line());
            }
            ++row;
        });
    }

    std::uint32_t declare(std::string_view name)
    {
        const std::array cell{Cell{m_network.people.columns.called("name"), unguarded(name)}};
        const bool isNamesake = m_network.people.knows(cell[0].text);
        return m_network.people.declareNamed(cell[0].text, std::span(cell).first(isNamesake ? 1 : 0),
                                             m_layout.start.line);
    }

    /// Empty for no tie.
    [[nodiscard]] std::string_view weightIn(std::string_view cell, std::string_view heading) const
    {
        if (cell.empty() || cell == "0" || cell == "-" || cell == "NA")
            return {};
        if (const std::optional<bool> answer = yesOrNo(cell))
            return *answer ? "1" : "";
        return numberInCell(cell, heading, m_network.hasDecimalCommas, m_rows.where()) == 0 ? "" : cell;
    }

    std::string_view m_text;
    const Import& m_import;
    TableLayout m_layout;
    RowReader m_rows;
    NetworkBuilder m_network;
    Cells m_header;
    std::vector<Cell> m_cells;
};

} // namespace

Scenario parseCastTable(std::string_view bytes, const Import& import)
{
    return CastTableReader(decodeText(bytes, import.file()), import).read();
}

} // namespace hearsay
