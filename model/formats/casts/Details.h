#pragma once

#include "formats/casts/Columns.h"
#include "formats/cells/Lifetimes.h"
#include "formats/importing/Tally.h"
#include "scenario/Secret.h"

namespace hearsay {

/// Such as "F", "male" or "they/them".
[[nodiscard]] std::optional<Pronouns> pronounsIn(std::string_view cell);

/// Gives people their pronouns, ages, deaths, roles, notes and groups, from the columns that hold them.
class Details {
public:
    Details(const Columns& columns, const Import& import);

    /// The person must stay where they are until `finish`.
    void apply(std::span<const Cell> cells, std::size_t line, Person& person);
    /// Reports what could not be read, and returns the groups.
    [[nodiscard]] std::vector<Group> finish();

    std::vector<Secret> secrets;

private:
    /// What a column's heading says, beyond its role.
    struct Sense {
        bool asksOfAge = false;   ///< Its cells are yes and no, as under "Minor".
        bool isSpareAge = false;  ///< It is about age, but another column has that role.
        bool namesKiller = false; ///< As "Killed by" does.
        double unit = 1;          ///< Of ages, to a year.
    };

    void applyCell(const Cell& cell, std::size_t line, Lifetime& life);
    void applyPronouns(const Cell& cell, std::size_t line, Person& person);
    void applyAge(const Cell& cell, std::size_t line, Lifetime& life);
    void applyUnstatedAge(std::string_view cell, Person& person) const;
    void applyBirth(const Cell& cell, std::size_t line, Lifetime& life);
    void applyPortrait(std::string_view cell, std::size_t line, Person& person);
    void applySecrets(std::string_view cell, const Person& person);
    void applyGroups(std::string_view cell, std::string_view names, Person& person);

    const Columns& m_columns;
    const Import& m_import;
    std::vector<Sense> m_senses; ///< By column.
    std::vector<Lifetime> m_lifetimes;
    std::vector<Group> m_groups;
    std::map<std::string, int> m_secretIds;                     ///< How often each has been wanted.
    std::map<std::string, std::string, std::less<>> m_groupIds; ///< By what the file calls them.
    std::map<std::string, std::size_t> m_groupPlaces;           ///< By id.
    Tally m_oddPronouns, m_oddAges, m_looseAges, m_lostPortraits;
    std::map<std::string, Picture> m_portraits; ///< By path.
};

} // namespace hearsay
