// From the cells that a `PeopleBuilder` has gathered to people.

#include "formats/casts/PeopleBuilder.h"

#include "formats/casts/Attributes.h"
#include "formats/casts/Details.h"
#include "formats/casts/Entities.h"
#include "formats/casts/Identities.h"
#include "formats/cells/Deaths.h"
#include "formats/cells/Headings.h"
#include "formats/cells/Labels.h"
#include "formats/cells/Names.h"
#include "formats/cells/Traits.h"
#include "formats/cells/Wants.h"

#include <unordered_set>
#include <utility>

namespace hearsay {

std::vector<std::string> PeopleBuilder::firstCellsUnder(std::size_t column) const
{
    constexpr std::size_t enough = 2000;
    std::vector<std::string> cells;
    for (std::uint32_t person = 0; person < size() && cells.size() < enough; ++person) {
        if (const std::string_view cell = cellOf(person, column); !saysNothing(cell))
            cells.emplace_back(cell);
    }
    return cells;
}

void PeopleBuilder::judgeColumns()
{
    for (std::size_t column = 0; column < columns.size(); ++column) {
        const ColumnRole role = columns[column].role;
        const bool isLabel = role == ColumnRole::Name && runTogether(columns[column].heading).ends_with("label");
        const bool isInWords = role == ColumnRole::Secrets || role == ColumnRole::Want;
        if (columns.isChosen(column) || !(isLabel || tellsOfDeath(role) || isInWords))
            continue;
        const std::vector<std::string> cells = firstCellsUnder(column);
        if (isInWords) {
            if (std::ranges::all_of(cells, [](const std::string& cell) { return yesOrNo(cell) || numberIn(cell); })
                && !cells.empty())
                columns.recast(column, ColumnRole::Trait);
            continue;
        }
        if (isLabel) { // In a graph database, a label is a type.
            if (nameEntities(cells))
                columns.recast(column, ColumnRole::Entity);
            continue;
        }
        const auto understood =
            std::ranges::count_if(cells, [&](const std::string& cell) { return vitalityIn(role, cell).has_value(); });
        if (role == ColumnRole::Status ? understood == 0 : 2 * understood < std::ssize(cells))
            columns.recast(column, ColumnRole::Trait);
    }
}

/// A label that is only the id comes last.
const PeopleBuilder::OwnCell* PeopleBuilder::bestNameOf(const Entry& entry) const
{
    const auto rankOf = [&](const OwnCell& cell) {
        const bool isOnlyId = cell.second == entry.key && !columns.isChosen(cell.first)
                              && lowercase(columns[cell.first].heading) == "label";
        return std::pair(isOnlyId, columns.rankOf(cell.first));
    };
    const OwnCell* best = nullptr;
    for (const OwnCell& cell : entry.cells) {
        if (columns[cell.first].role == ColumnRole::Name && (best == nullptr || rankOf(cell) < rankOf(*best)))
            best = &cell;
    }
    return best;
}

void PeopleBuilder::applyNames(const Entry& entry, std::string_view whole, Person& person) const
{
    std::string mended;
    if (whole.find('\n') != std::string_view::npos || whole.find('\xa0') != std::string_view::npos)
        whole = mended = simplified(QByteArrayView(whole).toByteArray().replace("\u00a0", " ").toStdString());
    NameCells cells{.whole = whole};
    for (const auto& [column, text] : entry.cells) {
        if (const ColumnRole role = columns[column].role; role == ColumnRole::Forename)
            cells.forename = text;
        else if (role == ColumnRole::Surname)
            cells.surname = text;
        else if (role == ColumnRole::Title && !saysNothing(text))
            cells.title = text;
    }
    if (!cells.title.empty() && !standsBeforeName(cells.title, whole))
        (columns.has(ColumnRole::Role) ? person.notes : person.role) = oneLine(std::exchange(cells.title, ""));
    if (whole.empty() && person.id != entry.key)
        person.forename = entry.key;
    nameFrom(cells, person);
}

Person PeopleBuilder::namedPerson(std::uint32_t person) const
{
    const Entry& entry = m_people[person];
    const OwnCell* name = bestNameOf(entry);
    Person named{.id = entry.key};
    applyNames(entry, name != nullptr ? name->second : entry.key, named);
    return named;
}

void PeopleBuilder::nameAll(SharedList<Person>& people)
{
    std::unordered_set<std::string_view> namedElsewhere;
    if (m_import.listed != nullptr) {
        for (const Person& person : *m_import.listed)
            namedElsewhere.insert(person.id);
    }
    std::vector<std::string_view> names;
    names.reserve(size());
    std::vector<bool> isUsed(columns.size());
    for (const Entry& entry : m_people) {
        const OwnCell* name = bestNameOf(entry);
        names.emplace_back(name != nullptr ? name->second : entry.key);
        if (name != nullptr)
            isUsed[name->first] = true;
    }
    // One "HAL" or "Mary-Jane" among ordinary names is meant as it stands.
    const bool areIds = 3 * static_cast<std::size_t>(std::ranges::count_if(names, isWrittenAsId)) > size();
    for (std::size_t i = 0; i < size(); ++i) {
        const Entry& entry = m_people[i];
        const bool isOnlyKey = names[i].data() == entry.key.data();
        const auto isForename = [&](const OwnCell& cell) { return columns[cell.first].role == ColumnRole::Forename; };
        const bool isOwn = !keepsSpelling && !(isOnlyKey && namedElsewhere.contains(entry.key))
                           && std::ranges::none_of(entry.cells, isForename);
        if (isOwn && (areIds || names[i].find('_') != std::string_view::npos) && isWrittenAsId(names[i]))
            applyNames(entry, shownAsName(names[i]), people.edit(i));
        else if (const bool isWhole = !isOnlyKey || (isOwn && names[i].find('\n') != std::string_view::npos);
                 isWhole || !entry.cells.empty() || people[i].id != entry.key)
            applyNames(entry, isWhole ? names[i] : "", people.edit(i));
    }
    for (std::size_t column = 0; column < columns.size(); ++column) {
        if (columns[column].role == ColumnRole::Name && !isUsed[column])
            columns.leaveOut(column);
    }
}

void PeopleBuilder::applyDetails(SharedList<Person>& people)
{
    Details details(columns, m_import);
    std::vector<Cell> cells;
    for (std::size_t i = 0; i < size(); ++i) {
        cells.clear();
        for (const auto& [column, text] : m_people[i].cells)
            cells.push_back({column, text});
        if (m_people[i].isDead)
            giveVitality(people.edit(i), Vitality::Dead);
        if (isPerson(i))
            details.apply(cells, m_people[i].line, people.edit(i));
    }
    groups = details.finish();
    secrets = std::move(details.secrets);
}

bool PeopleBuilder::givesTraits(std::size_t column) const
{
    const ColumnUse& use = columns[column];
    if (use.role == ColumnRole::Status) // "Exiled" and "missing" are worth keeping.
        return !std::ranges::all_of(firstCellsUnder(column),
                                    [&](const std::string& cell) { return vitalityIn(use.role, cell).has_value(); });
    // Rules may ask after a house or a group as a trait too. An export's "groups" is only what it says.
    return use.role == ColumnRole::Trait || use.role == ColumnRole::Born || use.role == ColumnRole::Entity
           || (use.role == ColumnRole::Groups && lowercase(use.heading) != "groups");
}

void PeopleBuilder::applyTraits(SharedList<Person>& people)
{
    std::vector<bool> areTraits;
    for (std::size_t column = 0; column < columns.size(); ++column)
        areTraits.push_back(givesTraits(column));
    std::vector<std::vector<TraitCell>> byColumn(columns.size());
    for (std::size_t i = 0; i < size(); ++i) {
        for (const auto& [column, text] : m_people[i].cells) {
            if (isPerson(i) && areTraits[column])
                byColumn[column].push_back({&people.edit(i), text});
        }
    }
    for (std::size_t column = 0; column < columns.size(); ++column) {
        const auto isNumber = [](const TraitCell& cell) { return numberIn(cell.text).has_value(); };
        if (areTraits[column] && columns[column].role == ColumnRole::Groups && !columns.isChosen(column)
            && std::ranges::all_of(byColumn[column], isNumber))
            columns.recast(column, ColumnRole::Trait);
        if (areTraits[column] && !makeTraits(columns[column].heading, byColumn[column], m_import, mayGroupByDots)
            && columns[column].role == ColumnRole::Trait)
            columns.leaveOut(column);
    }
}

void PeopleBuilder::applyWants(SharedList<Person>& people) const
{
    std::vector<std::string_view> wishes(size());
    std::vector<Person*> cast(size());
    for (std::size_t i = 0; i < size() && columns.has(ColumnRole::Want); ++i) {
        for (const auto& [column, text] : m_people[i].cells)
            wishes[i] = columns[column].role == ColumnRole::Want && !saysNothing(text) ? text : wishes[i];
        cast[i] = isPerson(i) ? &people.edit(i) : nullptr;
    }
    giveWants(cast, wishes);
}

void PeopleBuilder::warnOfLikenesses(const SharedList<Person>& people) const
{
    const bool listsItsPeople = std::ranges::any_of(m_people, &Entry::isDeclared);
    Tally unlisted, alikeButForCase, namesakes, groups;
    std::unordered_map<std::string, const Person*> byName;
    byName.reserve(size());
    for (std::size_t i = 0; i < size(); ++i) {
        const Person& person = people[i];
        const std::size_t line = m_people[i].line;
        if (m_areGroups[i]) {
            groups.add(line, [&] { return inQuotes(person.fullName()) + " is a group, and not taken for a person"; });
            continue;
        }
        if (!isPerson(i))
            continue;
        if (listsItsPeople && !m_people[i].isDeclared)
            unlisted.add(line,
                         [&] { return inQuotes(person.id) + " has a tie but is not among the people, and is added"; });
        const auto [first, isNew] = byName.try_emplace(lowercase(person.fullName()), &person);
        const Person& twin = *first->second;
        if (!isNew && twin.fullName() != person.fullName())
            alikeButForCase.add(line, [&] {
                return inQuotes(person.fullName()) + " and " + inQuotes(twin.fullName())
                       + " differ only in letter case, and are taken as two people";
            });
        else if (!isNew)
            namesakes.add(line, [&] {
                return "two people are called " + inQuotes(person.fullName()) + ", and are kept apart as "
                       + inQuotes(twin.id) + " and " + inQuotes(person.id);
            });
    }
    for (const Tally& tally : {m_repeated, unlisted, alikeButForCase, namesakes, groups})
        tally.report(m_import);
}

void PeopleBuilder::settleIds(SharedList<Person>& people)
{
    std::vector<bool> haveRows;
    for (const Entry& entry : m_people)
        haveRows.push_back(entry.hasRow && entry.isDeclared);
    identify(people, haveRows, m_import);
    for (std::size_t i = 0; i < size(); ++i) {
        m_ids[i] = people[i].id;
        if (m_entities[i])
            m_import.reading.entities[m_ids[i]] = *m_entities[i];
    }
}

SharedList<Person> PeopleBuilder::finish()
{
    SharedList<Person> people;
    people.resize(size());
    for (std::size_t i = 0; i < size(); ++i) {
        const Entry& entry = m_people[i];
        std::string& id = m_ids[i];
        while (id != entry.key && knows(id))
            id += "-2";
        people.edit(i).id = id;
    }
    m_entities = m_import.reading.isExport ? std::vector<std::optional<Entity>>(size()) : entitiesAmong(*this);
    for (std::size_t i = 0; i < size(); ++i) {
        if (m_people[i].isSurelyPerson)
            m_entities[i].reset();
    }
    nameAll(people);
    settleIds(people);
    applyTraits(people);
    applyDetails(people);
    applyWants(people);
    warnOfLikenesses(people);
    columns.report();
    people.eraseIf([&, i = std::size_t{0}](const Person&) mutable { return static_cast<bool>(m_areGroups[i++]); });
    return people;
}

} // namespace hearsay
