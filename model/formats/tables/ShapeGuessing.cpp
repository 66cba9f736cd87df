#include "formats/tables/ShapeGuessing.h"

#include "core/Text.h"
#include "formats/casts/Entities.h"
#include "formats/cells/Headings.h"
#include "formats/cells/KindWords.h"
#include "formats/cells/Labels.h"
#include "formats/tables/TableGuesser.h"
#include "formats/tables/TieColumnGuessing.h"
#include "scenario/EverydayWords.h"

#include <ranges>
#include <set>

namespace hearsay {
namespace {

class ShapeGuesser : TableGuesser {
public:
    using TableGuesser::TableGuesser;

    void guess()
    {
        m_layout.shape = m_choices.shape                                             ? *m_choices.shape
                         : isMatrix()                                                ? TableShape::Matrix
                         : isToldOfNames() || isTyped() || isSheet() || isOfPeople() ? TableShape::People
                                                                                     : TableShape::Ties;
        m_layout.hasHeader = m_choices.hasHeader.value_or(hasChosenHeading() || hasHeader());
        m_layout.headings = m_layout.hasHeader ? m_top : Cells(m_width);
        if (m_layout.shape == TableShape::Matrix) {
            m_layout.hasRowNames = !m_sample.isNumeric(0, m_layout.hasHeader)
                                   || (m_layout.hasHeader && (m_top.front().empty() || m_width > m_top.size()));
            if (m_layout.hasRowNames && m_layout.headings.size() + 1 == m_sample.rows.back().size())
                m_layout.headings.insert(m_layout.headings.begin(), ""); // As R writes it, with no corner.
            m_layout.guess =
                "took it for a matrix, with a tie from each row to each column that has a number other than 0";
        } else if (m_layout.shape == TableShape::People) {
            guessNames();
        } else {
            guessTieColumns(m_sample, m_choices, m_layout);
        }
    }

private:
    [[nodiscard]] bool hasChosenHeading() const
    {
        return anyColumn([&](std::size_t i) { return m_choices.columns.contains(lowercase(simplified(m_top[i]))); });
    }

    [[nodiscard]] bool isToldOfNames() const
    {
        const auto isEnd = [&](std::size_t i) {
            return chosenFor(i) == ColumnRole::Source || chosenFor(i) == ColumnRole::Target;
        };
        return !anyColumn(isEnd)
               && anyColumn([&](std::size_t i) { return namesPerson(chosenFor(i).value_or(ColumnRole::Nothing)); });
    }

    /// Its "Type" says what each row is, and not how two are tied.
    [[nodiscard]] bool isTyped() const
    {
        return firstNamed() < m_top.size() && !readLikeEnds(m_sample.at(0, 0), m_sample.at(0, 1))
               && anyColumn([&](std::size_t i) {
                      return personRoleOf(m_top[i]) == ColumnRole::Entity && nameEntities(m_sample.column(i, 1));
                  });
    }

    [[nodiscard]] bool isMatrix() const
    {
        const auto isWeight = [](const std::string& cell) {
            return cell.empty() || isNumber(cell) || cell == "-" || cell == "NA" || yesOrNo(cell);
        };
        std::size_t strays = 0;
        for (const Cells& row : m_sample.rows | std::views::drop(1))
            strays += static_cast<std::size_t>(std::ranges::count_if(row | std::views::drop(1), std::not_fn(isWeight)));
        const std::size_t height = m_sample.rows.size();
        // A few strays leave it a matrix, so that the message can point at them.
        if (m_width < 3 || height < 3 || 4 * strays > (height - 1) * (m_width - 1))
            return false;
        std::set<std::string> across;
        std::transform(m_top.begin() + (m_top.size() == m_width ? 1 : 0), m_top.end(),
                       std::inserter(across, across.end()), asColumnName);
        const Cells down = m_sample.column(0, 1);
        const auto shared = static_cast<std::size_t>(
            std::ranges::count_if(down, [&](const std::string& name) { return across.contains(asColumnName(name)); }));
        if (m_top.front().empty() || !m_sample.isNumeric(0, 1))
            return std::set(down.begin(), down.end()).size() + 2 > down.size() && shared > 1
                   && 2 * shared >= std::min(down.size(), across.size());
        // With no names down the side it must be square, and have nothing on its diagonal.
        const std::size_t header = m_sample.isNumeric(0, 0) ? 0 : 1;
        const auto isClear = [&](std::size_t i) { return numberIn(m_sample.at(header + i, i)).value_or(0) == 0; };
        return strays == 0 && (height - header == m_width || m_width > 12)
               && std::ranges::all_of(std::views::iota(std::size_t{0}, std::min(height - header, m_width)), isClear);
    }

    [[nodiscard]] std::size_t firstNamed() const
    {
        const auto names = [](const std::string& cell) { return namesPerson(personRoleOf(cell)); };
        return static_cast<std::size_t>(std::ranges::find_if(m_top, names) - m_top.begin());
    }

    [[nodiscard]] static bool namesKin(const std::string& heading)
    {
        const std::string kind = kindNamedBy(relationIn(heading)).value_or(EverydayKind()).is;
        return personRoleOf(heading) == ColumnRole::Relation && !heading.starts_with("relation")
               && !heading.starts_with("Relation")
               && (kind == "parent" || kind == "sibling" || kind == "partner" || kind == "family");
    }

    /// Such as "Parent, Child" or "Child, Mother, Father". A first row of ties may hold one such word, as its kind.
    [[nodiscard]] bool isAllKin() const
    {
        return m_top.size() > 1 && namesKin(m_top[0]) && namesKin(m_top[1]) && firstNamed() == m_top.size();
    }

    /// In any language: the first column has each name once, and two others, under headings, are full of those names.
    [[nodiscard]] bool pointsBackTwice() const
    {
        const Cells names = m_sample.column(0, 1);
        const std::set<std::string> known(names.begin(), names.end());
        const auto pointsBack = [&](std::size_t i) {
            return !m_top[i].empty() && !known.contains(m_top[i]) && !m_sample.isNumeric(i, 1)
                   && m_sample.overlap(0, i) > 0.8;
        };
        constexpr std::size_t widest = 50;
        return known.size() == names.size()
               && std::ranges::count_if(
                      std::views::iota(std::size_t{1}, std::clamp<std::size_t>(m_top.size(), 1, widest)), pointsBack)
                      > 1;
    }

    /// A row for each person, with columns that name others.
    [[nodiscard]] bool isSheet() const
    {
        const std::size_t named = firstNamed();
        if (named == m_top.size())
            return isAllKin() || pointsBackTwice();
        const auto describes = [](const std::string& cell) {
            const ColumnRole role = personRoleOf(cell);
            return role == ColumnRole::Pronouns || role == ColumnRole::Age || role == ColumnRole::Born
                   || (role == ColumnRole::Relation && lowercase(cell).starts_with("relation")
                       && lowercase(cell).ends_with('s'));
        };
        const auto namesOthers = [](const std::string& cell) {
            return personRoleOf(cell) == ColumnRole::Relation && tieRoleOf(cell) != ColumnRole::Kind;
        };
        const Cells names = m_sample.column(named, 1);
        const bool repeats = 5 * std::set(names.begin(), names.end()).size() < 4 * names.size();
        if (readLikeEnds(m_top[named], m_sample.at(0, named + 1)) && !namesKin(std::string(m_sample.at(0, named + 1)))
            && personRoleOf(m_top[named]) != ColumnRole::Id)
            return false;
        const ColumnRole beside = personRoleOf(m_sample.at(0, named + 1));
        if (!repeats
            && (std::ranges::any_of(m_top, describes)
                || (beside > ColumnRole::Trait && beside != ColumnRole::Relation && !hasTieRole(ColumnRole::Kind))))
            return true;
        if (const auto relations = std::ranges::count_if(m_top, namesOthers); relations != 1)
            return relations > 1;
        // With one such column it may be a list of ties, whose second end is called "friend" or "relative".
        const std::string& relation = *std::ranges::find_if(m_top, namesOthers);
        const std::string kind = everydayKind(relationIn(relation)).value_or(EverydayKind()).is;
        const bool hasKinds =
            hasTieRole(ColumnRole::Kind) && (repeats || !namesKin(relation) || kind == "family" || kind == "partner");
        const bool hasWeights = hasTieRole(ColumnRole::Weight) || hasTieRole(ColumnRole::Strength);
        return !hasKinds && (namesKin(relation) || (!hasWeights && !(repeats && kind == "friend")));
    }

    [[nodiscard]] bool isOfPeople() const
    {
        if (m_width == 1)
            return true;
        const std::size_t named = firstNamed();
        if (named == m_top.size())
            return m_top.front().empty() && !m_sample.isNumeric(0, 1)
                   && m_sample.overlap(0, 1) == 0; // Names as an index.
        const ColumnRole beside = personRoleOf(m_sample.at(0, named + 1));
        const Cells names = m_sample.column(named, 1);
        const bool repeats = 5 * std::set(names.begin(), names.end()).size() < 4 * names.size();
        const bool pointsAtPeople = !m_sample.isNumeric(named + 1, 1) && m_sample.overlap(named, named + 1) > 0.2;
        const bool hasKinds =
            std::ranges::any_of(m_top, [](const std::string& cell) { return lowercase(cell).starts_with("relation"); });
        const bool hasTieColumns =
            hasTieRole(ColumnRole::Kind) || hasTieRole(ColumnRole::Weight) || hasTieRole(ColumnRole::Strength);
        if (!repeats && !hasTieColumns && !hasKinds && m_sample.overlap(named, named + 1) == 1 && pointsAtPeople
            && !readLikeEnds(m_top[named], m_sample.at(0, named + 1)))
            return true; // All whom it names have a row.
        return (beside >= ColumnRole::Id && beside < ColumnRole::Trait
                && (personRoleOf(m_top[named]) != beside || m_top[named + 1].size() < 6))
               || !(pointsAtPeople || (repeats && names.size() > 4) || hasKinds
                    || readLikeEnds(m_top[named], m_sample.at(0, named + 1)));
    }

    /// A heading is no number, and does not come up again below.
    [[nodiscard]] bool isLikeItsColumn(std::size_t column) const
    {
        return isNumber(m_top[column]) || std::ranges::count(m_sample.column(column, 1), m_top[column]) > 0;
    }

    [[nodiscard]] bool hasHeader() const
    {
        if (m_layout.shape == TableShape::Matrix)
            return !std::ranges::all_of(m_top | std::views::drop(1), isNumber) || m_top.front().empty();
        if (m_layout.shape == TableShape::People)
            return firstNamed() < m_top.size() || m_top.front().empty() || isAllKin() || pointsBackTwice()
                   || (m_width > 1 && !anyColumn([&](std::size_t i) { return isLikeItsColumn(i); }));
        for (std::size_t i = 0; i < m_top.size(); ++i) {
            const bool namesNumbers = m_sample.isNumeric(i, 1) && !isNumber(m_top[i]) && (i == 0 || !m_top[i].empty());
            const ColumnRole role = tieRoleOf(m_top[i]);
            if (namesNumbers || (role != ColumnRole::Nothing && role < ColumnRole::Direction))
                return m_top[i] != "secret" || m_sample.column(i, 1).size() > 1;
        }
        if (readLikeEnds(m_sample.at(0, 0), m_sample.at(0, 1)))
            return true;
        // Headings never come up again below, where most people do.
        std::map<std::string_view, std::size_t> counts;
        for (const Cells& row : m_sample.rows)
            std::ranges::for_each(row | std::views::take(3),
                                  [&](const std::string& cell) { counts[cell] += cell.empty() ? 0 : 1; });
        const auto recurs = [&](const Cells& row) {
            return std::ranges::any_of(row | std::views::take(3),
                                       [&](const std::string& cell) { return counts[cell] > 1; });
        };
        const auto recurring = static_cast<std::size_t>(std::ranges::count_if(m_sample.rows, recurs));
        return !recurs(m_top) && m_sample.rows.size() > 2 && 10 * recurring >= 7 * (m_sample.rows.size() - 1);
    }

    void guessNames()
    {
        const auto relations = static_cast<std::size_t>(std::ranges::count(m_top, ColumnRole::Relation, personRoleOf));
        m_layout.repeatsPeople = m_layout.hasHeader && (isAllKin() || (relations == 1 && m_width == 2));
        if (isToldOfNames() || (m_layout.hasHeader && firstNamed() < m_top.size()))
            return;
        m_layout.certainty = Certainty::ByCells;
        const auto isChild = [](const std::string& cell) {
            return everydayKind(relationIn(cell)).value_or(EverydayKind()).reversed
                   && singularKind(lowercase(cell)) == lowercase(cell);
        };
        const auto child = m_layout.hasHeader && isAllKin() ? std::ranges::find_if(m_top, isChild) : m_top.end();
        const auto column = static_cast<std::size_t>(child == m_top.end() ? 0 : child - m_top.begin());
        m_layout.guessedRoles[column] = ColumnRole::Name;
        m_layout.guess = "took it for a list of people, with their names in " + nameOf(column)
                         + (m_layout.hasHeader ? ", under a header" : "");
    }
};

} // namespace

void guessShape(const Sample& sample, const ImportChoices& choices, TableLayout& layout)
{
    ShapeGuesser(sample, choices, layout).guess();
}

} // namespace hearsay
