#include "formats/casts/PeopleBuilder.h"

#include "core/Limits.h"
#include "formats/cells/Deaths.h"
#include "formats/cells/Names.h"

#include <utility>

namespace hearsay {

bool PeopleBuilder::knows(std::string_view id) const
{
    return m_byId.contains(composed(id));
}

std::uint32_t PeopleBuilder::mention(std::string_view id, std::size_t line)
{
    if (!m_import.aliases.empty()) {
        if (const auto alias = m_import.aliases.find(std::string(id)); alias != m_import.aliases.end())
            id = alias->second;
    }
    if (const auto known = m_byId.find(std::string(id)); known != m_byId.end())
        return known->second;
    if (const std::optional<std::string> unmarked = withoutDeathMark(id); unmarked || composed(id) != id) {
        const std::uint32_t person = mention(unmarked.value_or(composed(id)), line);
        if (unmarked)
            markAsDead(person);
        return m_byId[std::string(id)] = person;
    }
    if (!m_import.aliases.empty() && isWrittenAsId(id)) { // The table of people shows it as a name.
        if (const auto alias = m_import.aliases.find(shownAsName(id));
            alias != m_import.aliases.end() && !isWrittenAsId(alias->second)) {
            const std::uint32_t person = mention(alias->second, line);
            return m_byId[std::string(id)] = person;
        }
    }
    if (id.empty())
        throw InputError({m_import.file(), line}, "somebody here has no id");
    if (size() == limits::beings)
        throw InputError({m_import.file(), line}, "this is " + overLimit(limits::beings, "beings"));
    const Entry& entry = m_people.emplace_back(Entry{std::string(id), line});
    m_ids.push_back(entry.key + (isExtraId(id) ? "-person" : ""));
    m_areGroups.push_back(false);
    m_areTied.push_back(false);
    return m_byId[entry.key] = static_cast<std::uint32_t>(size() - 1);
}

void PeopleBuilder::describe(std::uint32_t person, std::span<const Cell> cells)
{
    auto& kept = m_people[person].cells;
    if (kept.empty())
        kept.reserve(static_cast<std::size_t>(
            std::ranges::count_if(cells, [](const Cell& cell) { return !cell.text.empty(); })));
    for (const Cell& cell : cells) {
        const ColumnRole role = columns[cell.column].role;
        columns.sample({cell.column, trimmed(cell.text)});
        if (trimmed(cell.text).empty() || role == ColumnRole::Nothing)
            continue;
        std::string text = composed(trimmed(cell.text));
        const bool isName = role >= ColumnRole::Name && role <= ColumnRole::Surname;
        if (const std::optional<std::string> unmarked = isName ? withoutDeathMark(text) : std::nullopt) {
            text = *unmarked;
            markAsDead(person);
        }
        const auto earlier = std::ranges::find(kept, cell.column, &OwnCell::first);
        if (earlier == kept.end()) {
            kept.emplace_back(cell.column, text);
            m_bytesHeld += sizeof(kept.front());
        } else if (role == ColumnRole::Relation) {
            earlier->second.append(";").append(text);
        } else {
            m_bytesHeld -= earlier->second.size();
            earlier->second = text;
        }
        m_bytesHeld += text.size();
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

std::string_view PeopleBuilder::cellOf(std::uint32_t person, std::size_t column) const
{
    const auto& cells = m_people[person].cells;
    const auto found = std::ranges::find(cells, column, &OwnCell::first);
    return found == cells.end() ? std::string_view() : found->second;
}

std::string_view PeopleBuilder::nameOf(std::uint32_t person) const
{
    const OwnCell* name = bestNameOf(m_people[person]);
    return name != nullptr ? name->second : m_people[person].key;
}

bool PeopleBuilder::standsAlone(std::uint32_t person) const
{
    return hasSections && m_people[person].hasRow && m_people[person].cells.size() <= 1 && !m_areTied[person];
}

} // namespace hearsay
