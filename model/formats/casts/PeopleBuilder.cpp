#include "formats/casts/PeopleBuilder.h"

#include "core/Limits.h"
#include "formats/casts/Traits.h"
#include "scenario/FreeIds.h"

#include <unordered_set>
#include <utility>

namespace hearsay {
namespace {

std::optional<Pronouns> pronounsIn(std::string_view cell)
{
    const std::string word = lowercase(trimmed(cell.substr(0, cell.find('/'))));
    if (word == "f" || word == "female" || word == "woman")
        return Pronouns::She;
    if (word == "m" || word == "male" || word == "man")
        return Pronouns::He;
    return named<Pronouns>(word, pronounNames);
}

} // namespace

void giveName(Person& person, std::string_view fullName)
{
    constexpr std::string_view titles =
        " the a an old young first second third mr mrs ms miss dr sir ser lady lord king queen prince princess "
        "duke count countess captain father mother brother sister uncle aunt madame mme mlle monsieur professor ";
    const std::size_t space = fullName.find(' ');
    const std::string_view first = fullName.substr(0, space);
    const std::string_view last = fullName.substr(fullName.rfind(' ') + 1);
    const auto isLowerCase = [](std::string_view word) {
        return word.empty() || (word[0] >= '0' && word[0] <= '9') || (word[0] >= 'a' && word[0] <= 'z');
    };
    const bool splits = space != std::string_view::npos && !isLowerCase(first) && !isLowerCase(last)
                        && first.find_first_of(".,") == std::string_view::npos
                        && titles.find(' ' + lowercase(first) + ' ') == std::string_view::npos;
    person.forename = splits ? first : fullName;
    person.surname = splits ? fullName.substr(space + 1) : "";
}

std::uint32_t PeopleBuilder::mention(std::string_view id, std::size_t line)
{
    if (!m_import.aliases.empty()) {
        if (const auto alias = m_import.aliases.find(std::string(id)); alias != m_import.aliases.end())
            id = alias->second;
    }
    if (const auto known = m_byId.constFind(std::string(id)); known != m_byId.cend())
        return *known;
    if (id.empty())
        throw InputError({m_import.file(), line}, "somebody here has no id");
    if (size() == limits::beings)
        throw InputError({m_import.file(), line}, "this is " + overLimit(limits::beings, "beings"));
    const Entry& entry = m_people.emplace_back(Entry{std::string(id), line});
    m_ids.push_back(entry.key + (isExtraId(id) ? "-person" : ""));
    m_areGroups.push_back(false);
    return m_byId[entry.key] = static_cast<std::uint32_t>(size() - 1);
}

void PeopleBuilder::describe(std::uint32_t person, std::span<const Cell> cells)
{
    auto& kept = m_people[person].cells;
    for (const Cell& cell : cells) {
        const std::string_view text = trimmed(cell.text);
        columns.sample({cell.column, text});
        if (text.empty() || columns[cell.column].role == ColumnRole::Nothing)
            continue;
        if (const auto earlier = std::ranges::find(kept, cell.column, [](const auto& each) { return each.first; });
            earlier != kept.end()) {
            m_bytesHeld -= sizeof(kept.front()) + earlier->second.size();
            kept.erase(earlier);
        }
        kept.emplace_back(cell.column, text);
        m_bytesHeld += sizeof(kept.front()) + text.size();
        if (m_bytesHeld > limits::fileMegabytes << 20) // A default can be given to everybody in a few bytes.
            throw InputError({m_import.file(), m_people[person].line},
                             "the people's attributes are " + overLimit(limits::fileMegabytes, "MB"));
    }
}

std::uint32_t PeopleBuilder::declare(std::string_view id, std::span<const Cell> cells, std::size_t line)
{
    const std::uint32_t person = mention(id, line);
    if (std::exchange(m_people[person].isDeclared, true))
        m_repeated.add(
            line, [&] { return inQuotes(id) + " is listed again, and taken as one person with the later values"; });
    describe(person, cells);
    return person;
}

std::uint32_t PeopleBuilder::declareNamed(std::string_view name, std::span<const Cell> cells, std::size_t line)
{
    std::string id(name);
    while (knows(id) && m_people[mention(id, line)].isDeclared)
        id = std::string(name) + '-' + std::to_string(++m_namesakes[std::string(name)] + 1);
    return declare(id, cells, line);
}

void PeopleBuilder::applyNames(const Entry& entry, Person& person)
{
    std::map<ColumnRole, std::string_view> texts;
    for (const auto& [column, text] : entry.cells)
        texts[columns[column].role] = text;
    if (texts.contains(ColumnRole::Name))
        giveName(person, QByteArrayView(texts[ColumnRole::Name]).toByteArray().replace("\u00a0", " ").toStdString());
    else if (person.id != entry.key)
        person.forename = entry.key;
    // Beside a forename or a surname, a "name" is the whole only if it holds them.
    if (texts.contains(ColumnRole::Forename)) {
        person.forename = texts[ColumnRole::Forename];
        person.surname = texts[ColumnRole::Name].starts_with(*person.forename + ' ')
                             ? texts[ColumnRole::Name].substr(person.forename->size() + 1)
                             : "";
    }
    if (const std::string_view surname = texts[ColumnRole::Surname]; !surname.empty()) {
        const std::string whole = person.fullName();
        person.forename = whole == surname ? ""
                          : whole.ends_with(' ' + std::string(surname))
                              ? whole.substr(0, whole.size() - surname.size() - 1)
                              : whole;
        person.surname = surname;
    }
    const std::optional<Pronouns> pronouns = pronounsIn(texts[ColumnRole::Pronouns]);
    person.pronouns = pronouns.value_or(Pronouns::They);
    if (!pronouns && !texts[ColumnRole::Pronouns].empty())
        m_oddPronouns.add(entry.line,
                          [&] { return "took " + inQuotes(texts[ColumnRole::Pronouns]) + " to mean \"they\""; });
}

void PeopleBuilder::applyTraits(std::vector<Person>& people)
{
    std::vector<std::vector<TraitCell>> byColumn(columns.size());
    for (std::size_t i = 0; i < size(); ++i) {
        for (const auto& [column, text] : m_people[i].cells) {
            if (!m_areGroups[i] && columns[column].role == ColumnRole::Trait)
                byColumn[column].push_back({&people[i], text});
        }
    }
    for (std::size_t column = 0; column < columns.size(); ++column) {
        if (columns[column].role == ColumnRole::Trait
            && !makeTraits(columns[column].heading, byColumn[column], m_import))
            columns.leaveOut(column);
    }
}

void PeopleBuilder::warnOfLikenesses(const std::vector<Person>& people) const
{
    const bool listsItsPeople = std::ranges::any_of(m_people, &Entry::isDeclared);
    Tally unlisted, alikeButForCase, namesakes, groups;
    std::unordered_map<std::string, const Person*> byName;
    for (std::size_t i = 0; i < size(); ++i) {
        const Person& person = people[i];
        const std::size_t line = m_people[i].line;
        if (m_areGroups[i]) {
            groups.add(line, [&] { return inQuotes(person.fullName()) + " is a group, and not taken for a person"; });
            continue;
        }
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
    for (const Tally& tally : {m_repeated, m_oddPronouns, unlisted, alikeButForCase, namesakes, groups})
        tally.report(m_import);
}

std::vector<Person> PeopleBuilder::finish()
{
    std::vector<Person> people(size());
    for (std::size_t i = 0; i < size(); ++i) {
        const Entry& entry = m_people[i];
        std::string& id = m_ids[i];
        while (id != entry.key && knows(id))
            id += "-2";
        people[i].id = id;
        if (!entry.cells.empty() || id != entry.key)
            applyNames(entry, people[i]);
    }
    applyTraits(people);
    warnOfLikenesses(people);
    columns.report();
    std::erase_if(people,
                  [&, i = std::size_t{0}](const Person&) mutable { return static_cast<bool>(m_areGroups[i++]); });
    return people;
}

} // namespace hearsay
