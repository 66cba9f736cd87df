#include "scenario/checking/KnownIds.h"

#include "core/Text.h"

#include <ranges>

namespace hearsay {

void KnownIds::declare(IdIndex& known, const std::string& id, const EntryPath& field)
{
    if (id.empty())
        fail(field.at("id"), "an id cannot be empty");
    else if (const auto [first, isNew] = known.emplace(id, field.index); !isNew)
        fail(field.at("id"), inQuotes(id) + " is already the id of " + EntryPath{field.list, first->second}.path());
}

std::optional<std::size_t> KnownIds::personAt(const EntryPath& field, const std::string& id)
{
    if (const auto found = people.find(id); found != people.end())
        return found->second;
    const auto ids = m_scenario.people | std::views::transform(&Person::id);
    fail(field, "nobody has the id " + inQuotes(id) + didYouMean(id, ids));
    return std::nullopt;
}

void KnownIds::placeAt(const EntryPath& field, const std::string& id)
{
    if (!id.empty() && !places.contains(id))
        fail(field,
             "no place has the id " + inQuotes(id)
                 + (m_scenario.stage ? didYouMean(id, m_scenario.stage->places | std::views::transform(&Place::id))
                                     : ""));
}

void KnownIds::subjectAt(const EntryPath& field, const std::string& id)
{
    if (things.contains(id) || places.contains(id))
        return;
    if (const std::string hint =
            people.contains(id) ? "" : didYouMean(id, m_scenario.things | std::views::transform(&Thing::id));
        !hint.empty())
        fail(field, "nobody and nothing has the id " + inQuotes(id) + hint);
    else
        personAt(field, id);
}

void KnownIds::peopleOrGroupsAt(const EntryPath& field, const std::vector<std::string>& ids)
{
    for (const std::string& id : ids) {
        if (people.contains(id) || groups.contains(id))
            continue;
        const std::string hint = didYouMean(id, m_scenario.groups | std::views::transform(&Group::id));
        fail(field,
             "no person or group has the id " + inQuotes(id)
                 + (hint.empty() ? didYouMean(id, m_scenario.people | std::views::transform(&Person::id)) : hint));
    }
}

void KnownIds::groupAt(const EntryPath& field, const std::string& id)
{
    if (!groups.contains(id))
        fail(field, "no group has the id " + inQuotes(id)
                        + didYouMean(id, m_scenario.groups | std::views::transform(&Group::id)));
}

} // namespace hearsay
