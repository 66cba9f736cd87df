#include "formats/casts/Columns.h"

#include "core/Limits.h"
#include "core/Text.h"
#include "formats/cells/Headings.h"

namespace hearsay {

std::size_t Columns::called(std::string_view heading, std::optional<ColumnRole> guess)
{
    if (const auto known = m_byHeading.find(heading); known != m_byHeading.end())
        return known->second;
    if (size() == limits::columns)
        throw InputError({m_import.file()}, "this is " + overLimit(limits::columns, "columns or attributes"));
    ColumnRole role = guess.value_or(m_areOfPeople ? personRoleOf(heading) : tieRoleOf(heading));
    std::size_t rank = guess ? 1 : 2 + precedenceOf(heading);
    if (const auto chosen = m_import.choices.columns.find(lowercase(heading));
        chosen != m_import.choices.columns.end()
        && (chosen->second == ColumnRole::Nothing || isOfPeople(chosen->second) == m_areOfPeople)) {
        role = chosen->second;
        rank = 0;
    }
    if (const auto rival = std::ranges::find(m_uses, role, &ColumnUse::role);
        rival != m_uses.end() && !isShared(role)) {
        const ColumnRole second = role > ColumnRole::Trait ? ColumnRole::Trait : ColumnRole::Nothing;
        (m_ranks[static_cast<std::size_t>(rival - m_uses.begin())] <= rank ? role : rival->role) = second;
    }
    m_uses.push_back({std::string(heading), {}, role, m_areOfPeople});
    m_ranks.push_back(rank);
    return m_byHeading[std::string(heading)] = size() - 1;
}

void Columns::sample(const Cell& cell)
{
    if (std::string& sample = m_uses[cell.column].sample; sample.empty())
        sample = cell.text;
}

bool Columns::has(ColumnRole role) const
{
    return std::ranges::count(m_uses, role, &ColumnUse::role) > 0;
}

void Columns::report(std::size_t line) const
{
    constexpr std::size_t mostNamed = 20;
    std::vector<std::string> unused;
    for (const ColumnUse& use : m_uses) {
        if (use.sample.empty())
            continue;
        m_import.reading.columns.push_back(use);
        if (use.role == ColumnRole::Nothing)
            unused.push_back(inQuotes(use.heading));
    }
    if (const std::size_t count = unused.size(); count > mostNamed) {
        unused.resize(mostNamed);
        unused.push_back(withThousands(count - mostNamed) + " more");
    }
    if (!unused.empty())
        m_import.note((unused.size() == 1 ? "left out the column " : "left out the columns ") + listed(unused)
                          + (m_areOfPeople ? " of the people" : ""),
                      line);
}

} // namespace hearsay
