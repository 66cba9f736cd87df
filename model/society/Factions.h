#pragma once

#include "core/Id.h"

#include <algorithm>
#include <map>
#include <optional>
#include <tuple>

namespace hearsay {

/// Who leads each group, how groups stand with each other, and what stories have made of people's standing with them.
class Factions {
public:
    enum class Terms : std::uint8_t { None, Rivals, Allies };

    [[nodiscard]] PersonId leaderOf(GroupId group) const
    {
        return m_leaders.contains(group) ? m_leaders.at(group) : PersonId();
    }
    [[nodiscard]] Terms termsBetween(GroupId one, GroupId other) const
    {
        const auto found = m_terms.find({one, other});
        return found == m_terms.end() ? Terms::None : found->second;
    }
    /// Each pair is there both ways round.
    [[nodiscard]] const auto& terms() const { return m_terms; }
    /// Unset if it is as usual.
    [[nodiscard]] std::optional<float> standing(PersonId person, GroupId group) const
    {
        const auto found = m_standing.find({person, group});
        return found == m_standing.end() ? std::nullopt : std::optional(found->second);
    }
    [[nodiscard]] const auto& standings() const { return m_standing; }

    void setLeader(GroupId group, PersonId person)
    {
        person ? void(m_leaders[group] = person) : void(m_leaders.erase(group));
    }
    void setTerms(GroupId one, GroupId other, Terms terms)
    {
        for (const auto& pair : {std::pair(one, other), std::pair(other, one)})
            terms != Terms::None ? void(m_terms[pair] = terms) : void(m_terms.erase(pair));
    }
    void setStanding(PersonId person, GroupId group, std::optional<float> standing)
    {
        standing ? void(m_standing[{person, group}] = std::clamp(*standing, -100.0F, 100.0F))
                 : void(m_standing.erase({person, group}));
    }

    [[nodiscard]] auto state() const { return std::tie(m_leaders, m_terms, m_standing); }

private:
    std::map<GroupId, PersonId> m_leaders;
    std::map<std::pair<GroupId, GroupId>, Terms> m_terms;
    std::map<std::pair<PersonId, GroupId>, float> m_standing;
};

} // namespace hearsay
