#pragma once

#include "formats/casts/PeopleBuilder.h"

namespace hearsay {

/// Nodes that lie within another, which may come later in the file.
class Memberships {
public:
    void add(std::uint32_t member, std::string_view holder) { m_all.emplace_back(member, holder); }

    /// Each holder becomes a group of its members.
    void applyTo(PeopleBuilder& people) const
    {
        std::map<std::string_view, std::string> names;
        for (const auto& [member, id] : m_all) {
            const auto [name, isNew] = names.try_emplace(id, id);
            if (isNew && people.knows(id)) {
                name->second = people.namedPerson(people.mention(id, 0)).fullName();
                people.markAsGroup(people.mention(id, 0));
            }
            people.describe(member, std::array{Cell{people.columns.called("group"), name->second}});
        }
    }

private:
    std::vector<std::pair<std::uint32_t, std::string>> m_all;
};

} // namespace hearsay
