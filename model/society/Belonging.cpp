// The part of a society that is about its groups.

#include "society/Society.h"

namespace hearsay {

void Society::setMember(PersonId person, GroupId group, bool isMember)
{
    if (isMember == m_cast.isMember(person, group))
        return;
    Identity identity = m_cast[person];
    isMember ? identity.groups.push_back(m_cast[group].id) : void(std::erase(identity.groups, m_cast[group].id));
    m_cast.rename(person, std::move(identity));
    if (!isMember && m_factions.leaderOf(group) == person)
        m_factions.setLeader(group, {});
    lookAfreshAt({person, group});
}

void Society::setLeader(GroupId group, PersonId person)
{
    if (person)
        setMember(person, group, true);
    lookAfreshAt({m_factions.leaderOf(group), person, group});
    m_factions.setLeader(group, person);
}

void Society::setTerms(GroupId one, GroupId other, Factions::Terms terms)
{
    m_factions.setTerms(one, other, terms);
    lookAfreshAt({one, other});
}

float Society::standing(PersonId person, GroupId group) const
{
    constexpr float ofLeader = 70, ofMember = 40, ofAlly = 15, ofRival = -30;
    if (const std::optional<float> own = m_factions.standing(person, group))
        return *own;
    if (m_cast.isMember(person, group))
        return m_factions.leaderOf(group) == person ? ofLeader : ofMember;
    const auto isInOneOf = [&](Factions::Terms terms) {
        return std::ranges::any_of(m_cast.groupsOf(person),
                                   [&](GroupId own) { return m_factions.termsBetween(own, group) == terms; });
    };
    return isInOneOf(Factions::Terms::Rivals) ? ofRival : isInOneOf(Factions::Terms::Allies) ? ofAlly : 0;
}

void Society::lookAfreshAt(std::initializer_list<SubjectId> subjects)
{
    for (const SubjectId subject : subjects) {
        if (subject)
            m_news.changes.push_back({.kind = Change::Kind::Arrival, .a = subject});
    }
}

} // namespace hearsay
