#pragma once

#include "formats/importing/Import.h"

#include <span>

namespace hearsay {

struct Cell {
    std::size_t column = 0;
    std::string_view text;
};

/// The columns or attributes of people, or of ties, and the role of each. Few roles are shared.
class Columns {
public:
    Columns(const Import& import, bool areOfPeople) : m_import(import), m_areOfPeople(areOfPeople) {}

    /// The same number for the same heading. The author's choice outranks `guess`, and that outranks the heading.
    std::size_t called(std::string_view heading, std::optional<ColumnRole> guess = std::nullopt);
    /// Notes that a column has something in it.
    void sample(const Cell& cell);

    [[nodiscard]] std::size_t size() const { return m_uses.size(); }
    [[nodiscard]] const ColumnUse& operator[](std::size_t column) const { return m_uses[column]; }
    [[nodiscard]] bool has(ColumnRole role) const;
    /// Of two columns with one role, the lower has the better claim.
    [[nodiscard]] std::size_t rankOf(std::size_t column) const { return m_ranks[column]; }
    /// Whether the author gave it its role.
    [[nodiscard]] bool isChosen(std::size_t column) const { return m_ranks[column] == 0; }
    /// For when its cells belie its heading.
    void recast(std::size_t column, ColumnRole role) { m_uses[column].role = role; }
    void leaveOut(std::size_t column) { m_uses[column].role = ColumnRole::Nothing; }

    /// Adds them to the reading, and warns of those that held something and were not used.
    void report(std::size_t line = 0) const;

private:
    const Import& m_import;
    bool m_areOfPeople;
    std::vector<ColumnUse> m_uses;
    std::vector<std::size_t> m_ranks;
    std::map<std::string, std::size_t, std::less<>> m_byHeading;
};

} // namespace hearsay
