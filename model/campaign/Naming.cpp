#include "campaign/Naming.h"

#include "core/Diagnostics.h"
#include "core/Text.h"

#include <boost/algorithm/string.hpp>

namespace hearsay::campaign {
namespace {

std::string keyOf(std::string_view name)
{
    const std::string key = folded(tidied(boost::replace_all_copy(std::string(name), "’", "'")));
    return key.starts_with("the ") ? key.substr(4) : key;
}

/// The surest first.
std::array<std::vector<std::string>, 3> keysOf(const Identity& identity)
{
    return {
        {{keyOf(identity.fullName), keyOf(identity.id)},
         {keyOf(identity.everydayName), keyOf(identity.forename), keyOf(identity.forename + ' ' + identity.surname)},
         {keyOf(identity.surname), keyOf(identity.role)}}};
}

} // namespace

std::string tidied(std::string_view text)
{
    std::string line(trimmed(oneLine(boost::replace_all_copy(std::string(text), "\u00a0", " "))));
    line.erase(std::ranges::unique(line, [](char a, char b) { return a == ' ' && b == ' '; }).begin(), line.end());
    return line;
}

std::vector<SubjectId> Directory::all(Sorts allowed) const
{
    std::vector<SubjectId> subjects;
    for (const Sort sort : {Sort::Person, Sort::Thing, Sort::Place, Sort::Group}) {
        for (std::size_t i = 0; (sortsOf(sort) & allowed) != 0 && i < m_cast.count(sort); ++i) {
            if (m_cast.isAdmitted(subjectId(sort, i)))
                subjects.push_back(subjectId(sort, i));
        }
    }
    return subjects;
}

SubjectId Directory::find(std::string_view name, Sorts allowed, const Location& where) const
{
    const std::string key = keyOf(name);
    std::array<std::vector<SubjectId>, 3> fits;
    for (const SubjectId subject : key.empty() ? std::vector<SubjectId>() : all(allowed)) {
        for (std::size_t rank = 0; const std::vector<std::string>& keys : keysOf(m_cast[subject])) {
            if (std::ranges::count(keys, key) > 0)
                fits[rank].push_back(subject);
            ++rank;
        }
    }
    const auto best = std::ranges::find_if_not(fits, &std::vector<SubjectId>::empty);
    if (best == fits.end())
        return {};
    std::vector<std::string> names;
    for (const SubjectId subject : *best | std::views::take(4))
        names.push_back(m_cast[subject].fullName + " (" + m_cast[subject].id + ')');
    if (names.size() > 1)
        throw InputError(where,
                         inQuotes(name) + " could be " + listed(names, "or") + ". Give the full name, or the id");
    return best->front();
}

std::vector<std::string> Directory::namesIn(std::string_view list, const Location& where) const
{
    std::vector<std::string> names;
    if (find(list, sorts::any | sorts::group, where))
        return {tidied(list)};
    const std::string parted = boost::ireplace_all_copy(tidied(list), " and ", ",");
    boost::split(names, parted, boost::is_any_of(",;&+/|"));
    std::ranges::transform(names, names.begin(), tidied);
    std::erase(names, "");
    return names;
}

std::string Directory::nameNear(std::string_view name, Sorts allowed) const
{
    const std::string key = keyOf(name);
    for (const SubjectId subject : all(allowed)) {
        const auto keys = keysOf(m_cast[subject]);
        for (const std::string& known : std::span(keys).first(2) | std::views::join) {
            if (!known.empty() && typosBetween(key, known) <= (key.size() < 8 ? 1U : 2U))
                return m_cast[subject].fullName;
        }
    }
    return {};
}

} // namespace hearsay::campaign
