#include "formats/tables/TieColumnGuessing.h"

#include "core/Text.h"
#include "formats/cells/Headings.h"
#include "formats/cells/KindWords.h"
#include "formats/cells/Labels.h"
#include "formats/tables/TableGuesser.h"
#include "scenario/EverydayWords.h"

#include <set>

namespace hearsay {
namespace {

class TieColumnGuesser : TableGuesser {
public:
    using TableGuesser::TableGuesser;

    void guess()
    {
        guessEnds();
        judgeEnds();
        guessTheRest();
        nameKindAfterEnds();
    }

private:
    /// The columns that have no known heading. One with none at all, in a header, only numbers the rows.
    [[nodiscard]] std::vector<std::size_t> openColumns() const
    {
        std::vector<std::size_t> open;
        for (std::size_t i = 0; i < m_layout.headings.size(); ++i) {
            const ColumnRole role = tieRoleOf(m_layout.headings[i]);
            const bool namesEnd =
                (role == ColumnRole::SourceName || role == ColumnRole::TargetName) && m_layout.guessedRoles.empty();
            const bool onlyNumbers =
                m_layout.hasHeader && m_layout.headings.size() > 2 && (m_top[i].empty() || lowercase(m_top[i]) == "id");
            if (!m_layout.guessedRoles.contains(i) && !onlyNumbers && (role <= ColumnRole::Target || namesEnd))
                open.push_back(i);
        }
        return open;
    }

    void guessEnds()
    {
        const std::vector<std::size_t> open = openColumns();
        if (open.size() < 2)
            return;
        std::pair ends(open[0], open[1]);
        for (std::size_t i = 0; i < 3; ++i) {
            for (std::size_t j = i + 1; j < std::min<std::size_t>(open.size(), 4); ++j) {
                if (m_sample.overlap(ends.first, ends.second, m_layout.hasHeader) == 0
                    && !m_sample.isNumeric(open[j], 1) && m_sample.overlap(open[i], open[j], m_layout.hasHeader) > 0)
                    ends = {open[i], open[j]};
            }
        }
        m_layout.guessedRoles = {{ends.first, ColumnRole::Source}, {ends.second, ColumnRole::Target}};
        m_layout.guess =
            std::string(m_layout.hasHeader ? "took the first row for a header, and " : "found no header, and took ")
            + nameOf(ends.first) + " for the source, " + nameOf(ends.second) + " for the target";
    }

    [[nodiscard]] std::optional<std::size_t> guessedColumn(ColumnRole role) const
    {
        const auto found =
            std::ranges::find_if(m_layout.guessedRoles, [&](const auto& each) { return each.second == role; });
        return found == m_layout.guessedRoles.end() ? std::nullopt : std::optional(found->first);
    }

    [[nodiscard]] bool headingsSayTies(std::size_t from, std::size_t to) const
    {
        return readLikeEnds(m_layout.headings[from], m_layout.headings[to]) || anyColumn([&](std::size_t i) {
                   const ColumnRole chosen = chosenFor(i).value_or(ColumnRole::Nothing);
                   const ColumnRole role = tieRoleOf(m_layout.headings[i]);
                   // A person has a type, a weight and a strength too.
                   return (chosen != ColumnRole::Nothing && !hearsay::isOfPeople(chosen))
                          || (role >= ColumnRole::Source && role <= ColumnRole::TargetName)
                          || (role == ColumnRole::Kind && personRoleOf(m_top[i]) != ColumnRole::Entity);
               });
    }

    /// A sheet has each person once, and its first row is no person unless they are named again below.
    [[nodiscard]] bool cellsSayTies(std::size_t from, std::size_t to) const
    {
        const std::size_t first = m_layout.hasHeader ? 1 : 0;
        const Cells sources = m_sample.column(from, first);
        const bool repeats = 10 * std::set(sources.begin(), sources.end()).size() <= 9 * sources.size();
        const bool overlaps = m_sample.overlap(from, to, first) > 0;
        const bool topRecurs = std::ranges::count(m_sample.column(to, 1), m_sample.at(0, from)) > 0
                               || std::ranges::count(m_sample.column(from, 1), m_sample.at(0, to)) > 0;
        const bool areNumbered = m_sample.isNumeric(from, first) && m_sample.isNumeric(to, first);
        const auto holdsKinds = [&](std::size_t i) {
            const Cells cells = i == from || i == to ? Cells() : m_sample.column(i, first);
            return !cells.empty() && 2 * std::ranges::count_if(cells, holdsEverydayKind) >= std::ssize(cells);
        };
        const bool isWeighed =
            hasTieRole(ColumnRole::Weight) || hasTieRole(ColumnRole::Strength) || hasTieRole(ColumnRole::Kind);
        return (overlaps && (repeats || topRecurs || isWeighed)) || (areNumbered && (repeats || !m_layout.hasHeader))
               || (!m_sample.isNumeric(to, first) && anyColumn(holdsKinds));
    }

    void judgeEnds()
    {
        const std::optional<std::size_t> from = guessedColumn(ColumnRole::Source);
        const std::optional<std::size_t> to = guessedColumn(ColumnRole::Target);
        if (from && to && !headingsSayTies(*from, *to))
            m_layout.certainty = m_choices.shape || cellsSayTies(*from, *to) ? Certainty::ByCells : Certainty::Unsure;
    }

    /// Under "Killer" and "Victim" are no friends.
    void nameKindAfterEnds()
    {
        const auto isWord = [&](std::optional<std::size_t> column) {
            constexpr std::size_t shortest = 4;
            return column && m_layout.headings[*column].size() >= shortest;
        };
        const std::optional<std::size_t> from = guessedColumn(ColumnRole::Source);
        const std::optional<std::size_t> to = guessedColumn(ColumnRole::Target);
        if (m_layout.certainty == Certainty::ByHeadings || !isWord(from) || !isWord(to)
            || guessedColumn(ColumnRole::Kind) || hasTieRole(ColumnRole::Kind))
            return;
        const std::string other = relationIn(m_layout.headings[*to]);
        const bool isOnlyOther = namesPerson(personRoleOf(m_layout.headings[*from]))
                                 || everydayKind(other).value_or(EverydayKind()).is == "crush";
        m_layout.usualKind = isOnlyOther ? singularKind(other) : relationIn(m_layout.headings[*from]) + '-' + other;
        m_layout.guess += ", and " + inQuotes(m_layout.usualKind) + " for the kind";
    }

    void guessTheRest()
    {
        const auto isWanted = [&](ColumnRole role) {
            return std::ranges::count(m_layout.headings, role, tieRoleOf)
                       + std::ranges::count(std::views::values(m_layout.guessedRoles), role)
                   == 0;
        };
        for (const std::size_t column : openColumns()) {
            const Cells cells = m_sample.column(column, m_layout.hasHeader);
            const ColumnRole role =
                m_sample.isNumeric(column, m_layout.hasHeader) ? ColumnRole::Weight : ColumnRole::Kind;
            constexpr std::size_t mostKinds = 30;
            const bool fits = role == ColumnRole::Weight ? isWanted(ColumnRole::Strength)
                                                         : std::set(cells.begin(), cells.end()).size() <= mostKinds;
            if (!cells.empty() && fits && isWanted(role)) {
                m_layout.guessedRoles[column] = role;
                m_layout.guess += ", " + nameOf(column) + " for the " + hearsay::nameOf(role, roleNames);
            }
        }
    }
};

} // namespace

void guessTieColumns(const Sample& sample, const ImportChoices& choices, TableLayout& layout)
{
    TieColumnGuesser(sample, choices, layout).guess();
}

} // namespace hearsay
