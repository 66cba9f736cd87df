#pragma once

#include "formats/casts/Columns.h"
#include "formats/importing/Tally.h"
#include "scenario/Secret.h"

#include <deque>
#include <tsl/robin_map.h>

namespace hearsay {

/// Makes people of a file's nodes or rows: labels become names, and columns that hold nothing known become traits.
class PeopleBuilder {
public:
    using OwnCell = std::pair<std::size_t, std::string>; ///< A column, and the text.

    explicit PeopleBuilder(const Import& import) : columns(import, true), m_import(import) {}

    /// Whoever has that id, or failing that goes by it. They are added if they are new.
    std::uint32_t mention(std::string_view id, std::size_t line);
    /// A later value for the same column replaces an earlier.
    void describe(std::uint32_t person, std::span<const Cell> cells);
    /// For a file that lists its people. One who is listed twice is merged, and that is reported.
    std::uint32_t declare(std::string_view id, std::span<const Cell> cells, std::size_t line);
    /// For a name that stands in place of an id: a second of that name is somebody else.
    std::uint32_t declareNamed(std::string_view name, std::span<const Cell> cells, std::size_t line);
    /// They are left out unless they turn out to have a tie.
    void markAsGroup(std::uint32_t person) { m_areGroups[person] = true; }
    void markAsTied(std::uint32_t person)
    {
        m_areGroups[person] = false;
        m_areTied[person] = true;
    }
    void markAsDead(std::uint32_t person) { m_people[person].isDead = true; }
    /// Whatever their species or their role suggests.
    void markAsPerson(std::uint32_t person) { m_people[person].isSurelyPerson = true; }
    /// For one who has a row of a table to themselves.
    void markAsRow(std::uint32_t person) { m_people[person].hasRow = true; }

    [[nodiscard]] std::size_t size() const { return m_people.size(); }
    [[nodiscard]] bool knows(std::string_view id) const;
    [[nodiscard]] const std::string& idOf(std::uint32_t person) const { return m_ids[person]; }

    [[nodiscard]] std::size_t lineOf(std::uint32_t person) const { return m_people[person].line; }
    /// Empty if they have nothing there. Valid until they are next described.
    [[nodiscard]] std::string_view cellOf(std::uint32_t person, std::size_t column) const;
    [[nodiscard]] std::span<const OwnCell> cellsOf(std::uint32_t person) const { return m_people[person].cells; }
    /// As the file spells it.
    [[nodiscard]] std::string_view nameOf(std::uint32_t person) const;
    /// Whether they have a row with one cell in it, and no tie.
    [[nodiscard]] bool standsAlone(std::uint32_t person) const;
    /// With their id and their names, as the file spells them.
    [[nodiscard]] Person namedPerson(std::uint32_t person) const;

    /// Gives another role to each column whose cells belie its heading, such as a "Status" of ranks.
    void judgeColumns();
    /// In order of first mention.
    [[nodiscard]] SharedList<Person> finish();

    Columns columns;
    std::vector<Group> groups; ///< Those of the people, once finished.
    std::vector<Secret> secrets;
    bool hasSections = true;     ///< A row with only a name may be a heading.
    bool keepsSpelling = false;  ///< Even "ARYA" is meant as it stands.
    bool mayGroupByDots = false; ///< "1.200" may be more than a thousand.

private:
    struct Entry {
        std::string key; ///< As the file has it.
        std::size_t line = 0;
        bool isDeclared = false;
        bool hasRow = false;
        bool isDead = false;
        bool isSurelyPerson = false;
        std::vector<OwnCell> cells;
    };

    [[nodiscard]] std::vector<std::string> firstCellsUnder(std::size_t column) const;
    [[nodiscard]] bool givesTraits(std::size_t column) const;
    [[nodiscard]] bool isPerson(std::size_t person) const { return !m_areGroups[person] && !m_entities[person]; }
    void settleIds(SharedList<Person>& people);
    [[nodiscard]] const OwnCell* bestNameOf(const Entry& entry) const;
    void applyNames(const Entry& entry, std::string_view whole, Person& person) const;
    void nameAll(SharedList<Person>& people);
    void applyDetails(SharedList<Person>& people);
    void applyTraits(SharedList<Person>& people);
    void applyWants(SharedList<Person>& people) const;
    void warnOfLikenesses(const SharedList<Person>& people) const;

    const Import& m_import;
    std::deque<Entry> m_people;
    // Every tie reads these four at random, so they are kept apart from the rest, and small enough for the cache.
    tsl::robin_map<std::string, std::uint32_t> m_byId;
    std::vector<std::string> m_ids;
    std::vector<bool> m_areGroups;
    std::vector<bool> m_areTied;
    std::vector<std::optional<Entity>> m_entities;
    std::map<std::string, int, std::less<>> m_namesakes;
    std::size_t m_bytesHeld = 0;
    Tally m_repeated;
};

} // namespace hearsay
