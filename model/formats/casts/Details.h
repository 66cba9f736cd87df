#pragma once

#include "formats/casts/Columns.h"
#include "formats/importing/Tally.h"

namespace hearsay {

/// Gives people their pronouns, ages, roles, notes and groups, from the columns that hold them.
class Details {
public:
    Details(const Columns& columns, const Import& import);

    /// The person must stay where they are until `finish`.
    void apply(std::span<const Cell> cells, std::size_t line, Person& person);
    /// Reports what could not be read, and returns the groups.
    [[nodiscard]] std::vector<Group> finish();

private:
    struct Birth {
        Person* person = nullptr;
        float year = 0;
    };

    void applyPronouns(const Cell& cell, std::size_t line, Person& person);
    void applyAge(const Cell& cell, std::size_t line, Person& person);
    void applyGroups(std::string_view cell, std::string_view names, Person& person);
    void ageByBirths();

    const Columns& m_columns;
    const Import& m_import;
    bool m_hasAges = m_columns.has(ColumnRole::Age) || m_columns.has(ColumnRole::Born);
    std::vector<bool> m_asksOfAge; ///< By column: whether its cells are yes and no, as under "Minor".
    std::vector<Birth> m_births;
    std::vector<Group> m_groups;
    std::map<std::string, std::string, std::less<>> m_groupIds; ///< By what the file calls them.
    std::map<std::string, std::size_t> m_groupPlaces;           ///< By id.
    Tally m_oddPronouns, m_oddAges, m_looseAges, m_yearsAsAges, m_youngRoles, m_ageless;
};

} // namespace hearsay
