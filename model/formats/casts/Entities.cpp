#include "formats/casts/Entities.h"

#include "formats/casts/Details.h"
#include "formats/casts/PeopleBuilder.h"
#include "formats/cells/Ages.h"
#include "formats/cells/Headings.h"
#include "formats/cells/Names.h"
#include "scenario/WordLists.h"

#include <QRegularExpression>
#include <set>

namespace hearsay {
namespace {

using Entities = std::vector<std::optional<Entity>>;

constexpr std::array<std::string_view, 4> entityNames{"group", "place", "thing", "animal"};

/// The list that a cell's last word is in: a "noble house" is a house. But a "head of house" is none.
std::string_view entityListOf(std::string_view cell)
{
    constexpr std::size_t longest = 40;
    std::string_view list;
    for (const std::string& word : wordsIn(cell.size() <= longest ? cell : "")) {
        list = listOf(word, "entity ");
        if (list.empty() && word.ends_with('s'))
            list = listOf(word.substr(0, word.size() - 1), "entity ");
        if (list == "person" || isListed("preposition", word))
            break;
    }
    return list;
}

/// A type such as "Town" or "Army" may only say which side somebody is on.
bool hasAgeOrGender(const PeopleBuilder& people, std::uint32_t person)
{
    static constexpr float longestLife = 100; // A town may have an age too.
    return std::ranges::any_of(people.cellsOf(person), [&](const auto& cell) {
        const ColumnRole role = people.columns[cell.first].role;
        const std::optional<Pronouns> pronouns = role == ColumnRole::Pronouns ? pronounsIn(cell.second) : std::nullopt;
        return pronouns == Pronouns::She || pronouns == Pronouns::He
               || (role == ColumnRole::Age && ageIn(cell.second).value_or(longestLife) < longestLife);
    });
}

std::optional<Entity> entityByCells(const PeopleBuilder& people, std::uint32_t person)
{
    for (const auto& [column, text] : people.cellsOf(person)) {
        const bool isType = people.columns[column].role == ColumnRole::Entity;
        const bool isRole = people.columns[column].role == ColumnRole::Role && !people.columns.isChosen(column);
        const std::string_view list = isType || isRole ? entityListOf(text) : "";
        if (list == "animal" || (isType && list == "species"))
            return Entity::Animal;
        if (const std::optional<Entity> entity = named<Entity>(list, entityNames);
            entity && isType && !hasAgeOrGender(people, person))
            return entity;
    }
    return std::nullopt;
}

/// Where most are animals, the story is theirs.
void spareFables(Entities& entities)
{
    if (std::ranges::count(entities, std::optional(Entity::Animal))
        > std::ranges::count(entities, std::optional<Entity>()))
        std::ranges::replace(entities, std::optional(Entity::Animal), std::optional<Entity>());
}

bool readsLikeSection(std::string_view name, bool areOthersShouted)
{
    static const QRegularExpression decorated(R"(^(?:[-=#*~_—–]{2}|# |[—–-] )|:$|^\[.*\]$)");
    const std::vector<std::string> words = wordsIn(name);
    return QString::fromUtf8(name).contains(decorated) || (isShouted(name) && !areOthersShouted)
           || std::ranges::any_of(words, [](const std::string& word) { return isListed("section", word); });
}

/// A row with nothing but a name heads a section if it looks the part, or if such rows part the whole sheet.
void findSections(const PeopleBuilder& people, Entities& entities)
{
    constexpr std::size_t fullRow = 3;
    std::vector<std::uint32_t> bare;
    std::size_t shouted = 0;
    for (std::uint32_t i = 0; i < people.size(); ++i) {
        if (people.standsAlone(i))
            bare.push_back(i);
        else
            shouted += isShouted(people.nameOf(i)) ? 1 : 0;
    }
    const auto headsRows = [&](std::uint32_t i) { return i + 1 < people.size() && !people.standsAlone(i + 1); };
    const auto headsFullRows = [&](std::uint32_t i) { return headsRows(i) && people.cellsOf(i + 1).size() >= fullRow; };
    const bool partSheet = bare.size() > 1 && bare.front() == 0 && 2 * bare.size() <= people.size()
                           && std::ranges::all_of(bare, headsFullRows);
    for (const std::uint32_t i : bare) {
        if (partSheet
            || (headsRows(i) && readsLikeSection(people.nameOf(i), 2 * shouted >= people.size() - bare.size())))
            entities[i] = Entity::Section;
    }
}

} // namespace

bool nameEntities(std::span<const std::string> cells)
{
    std::vector<std::string_view> lists;
    for (const std::string& cell : cells)
        lists.push_back(wordsIn(cell).size() == 1 ? entityListOf(cell) : "");
    const auto isType = [](std::string_view list) { return !list.empty() && list != "animal" && list != "species"; };
    const bool repeat = 2 * std::set(cells.begin(), cells.end()).size() <= cells.size();
    return 2 * std::ranges::count_if(lists, isType) > std::ssize(cells)
           || (repeat && std::ranges::count(lists, "person") > 1);
}

bool readsLikeSum(std::string_view cell)
{
    constexpr std::size_t longest = 30;
    const std::vector<std::string> words = wordsIn(cell.size() <= longest ? cell : "");
    return !words.empty() && (isListed("sum", joined(words, " ")) || isListed("sum opening", words.front()));
}

std::optional<TiedEntity> entityTiedBy(std::string_view kind)
{
    const std::string phrase = runTogether(kind);
    for (const std::string_view opening : {"", "is", "isa", "was"}) {
        if (!phrase.starts_with(opening))
            continue;
        for (const bool isTarget : {true, false}) {
            const std::string_view list = listOf(phrase.substr(opening.size()), isTarget ? "leads to " : "leads from ");
            if (const std::optional<Entity> entity = named<Entity>(list, entityNames))
                return TiedEntity{*entity, isTarget};
        }
    }
    return std::nullopt;
}

Entities entitiesAmong(const PeopleBuilder& people)
{
    Entities entities;
    for (std::uint32_t i = 0; i < people.size(); ++i)
        entities.push_back(entityByCells(people, i));
    spareFables(entities);
    findSections(people, entities);
    return entities;
}

} // namespace hearsay
