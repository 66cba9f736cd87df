#include "society/Relationships.h"

namespace hearsay {

const Tie* Bond::find(Word kind, bool isOutward) const
{
    const auto found =
        std::ranges::find_if(ties, [&](const Tie& tie) { return tie.kind == kind && tie.isOutward == isOutward; });
    return found == ties.end() ? nullptr : &*found;
}

void Relationships::addPerson()
{
    m_bondsFrom.emplace_back();
    m_kindsOf.push_back(0);
}

const Bond* Relationships::bond(PersonId from, PersonId to) const
{
    if (!isPerson(from) || !isPerson(to))
        return nullptr;
    const auto& bonds = m_bondsFrom[from.index()];
    const auto found = bonds.find(to);
    return found != bonds.end() ? &m_bonds[found->second.index] : nullptr;
}

const Tie* Relationships::tie(const Claim& claim) const
{
    if (!hasHadKindLike(claim.a, claim.kind))
        return nullptr;
    const BondsFrom& bonds = m_bondsFrom[claim.a.index()];
    const auto found = bonds.find(claim.b);
    return found != bonds.end() && found->second.mayHave(claim.kind) ? m_bonds[found->second.index].find(claim.kind)
                                                                     : nullptr;
}

bool Relationships::isAcquainted(PersonId from, PersonId to) const
{
    const Bond* between = bond(from, to);
    return between != nullptr && between->isAcquaintance();
}

bool Relationships::shareContact(PersonId a, PersonId b) const
{
    if (!isPerson(a) || !isPerson(b))
        return false;
    if (m_bondsFrom[a.index()].size() > m_bondsFrom[b.index()].size())
        std::swap(a, b);
    return std::ranges::any_of(m_bondsFrom[a.index()], [&](const auto& entry) {
        const Bond* other = m_bonds[entry.second.index].ties.empty() ? nullptr : bond(b, entry.first);
        return other != nullptr && !other->ties.empty();
    });
}

float Relationships::strength(PersonId from, PersonId to) const
{
    const Bond* between = bond(from, to);
    return between != nullptr ? between->strength : 0;
}

std::vector<Acquaintance> Relationships::bondsOf(PersonId person) const
{
    std::vector<Acquaintance> bonds;
    bonds.reserve(walkBondsOf(person).size());
    std::ranges::copy(walkBondsOf(person), std::back_inserter(bonds));
    return bonds;
}

std::vector<PersonId> Relationships::contactsOf(PersonId person) const
{
    std::vector<PersonId> contacts;
    for (const auto& [other, bond] : walkBondsOf(person)) {
        if (!bond->ties.empty())
            contacts.push_back(other);
    }
    return contacts;
}

const std::set<PersonId>& Relationships::inKind(Word kind, bool isSecret) const
{
    static const std::set<PersonId> nobody;
    const auto found = m_inKind.find({kind, isSecret});
    return found == m_inKind.end() ? nobody : found->second;
}

Bond& Relationships::bondToChange(PersonId from, PersonId to)
{
    findOrAdd(to, from);
    return findOrAdd(from, to);
}

Bond& Relationships::findOrAdd(PersonId from, PersonId to)
{
    const auto [entry, isNew] =
        m_bondsFrom[from.index()].try_emplace(to, Entry{static_cast<std::uint32_t>(m_bonds.size())});
    return isNew ? m_bonds.emplace_back() : m_bonds[entry->second.index];
}

void Relationships::noteEnd(PersonId person, PersonId other, const Tie& tie)
{
    m_bondsFrom[person.index()].at(other).kinds |= Entry::bitOf(tie.kind);
    m_inKind[{tie.kind, tie.isSecret}].insert(person);
    m_kindsOf[person.index()] |= bitOf(tie.kind);
    noteUse(tie.kind, true);
}

void Relationships::noteUse(Word kind, bool isInUse)
{
    if (!kind)
        return;
    m_isInUse.resize(std::max(m_isInUse.size(), kind.index() + 1));
    m_isInUse[kind.index()] = isInUse;
}

void Relationships::restore(PersonId from, PersonId to, Bond bond)
{
    const Bond& restored = bondToChange(from, to) = std::move(bond);
    for (const Tie& tie : restored.ties)
        noteEnd(from, to, tie);
}

void Relationships::setStrength(PersonId from, PersonId to, float strength)
{
    bondToChange(from, to).strength = strength;
}

void Relationships::link(PersonId from, PersonId to, Tie tie, bool isOneWay)
{
    unlink(from, to, tie.kind, isOneWay);
    bondToChange(from, to).ties.push_back(tie);
    tie.isOutward = !isOneWay;
    bondToChange(to, from).ties.push_back(tie);
    noteEnd(from, to, tie);
    noteEnd(to, from, tie);
}

void Relationships::setWeight(const Claim& tie, bool isOneWay, std::optional<float> weight)
{
    for (const auto& [from, to, isOutward] : {std::tuple(tie.a, tie.b, true), std::tuple(tie.b, tie.a, !isOneWay)}) {
        for (Tie& end : bondToChange(from, to).ties)
            end.weight = end.kind == tie.kind && end.isOutward == isOutward ? weight : end.weight;
    }
}

void Relationships::unlink(PersonId from, PersonId to, Word kind, bool isOneWay)
{
    const Tie* existing = tie({kind, from, to});
    if (existing == nullptr)
        return;
    const bool isSecret = existing->isSecret;
    const auto dropEnd = [&](PersonId person, PersonId other, bool isOutward) {
        auto& ties = bondToChange(person, other).ties;
        ties.erase(std::remove_if(ties.begin(), ties.end(),
                                  [&](const Tie& tie) { return tie.kind == kind && tie.isOutward == isOutward; }),
                   ties.end());
        const auto isAlike = [&](const Tie& tie) { return tie.kind == kind && tie.isSecret == isSecret; };
        if (std::ranges::none_of(m_bondsFrom[person.index()], [&](const auto& entry) {
                return std::ranges::any_of(m_bonds[entry.second.index].ties, isAlike);
            }))
            m_inKind[{kind, isSecret}].erase(person);
    };
    dropEnd(from, to, true);
    dropEnd(to, from, !isOneWay);
    noteUse(kind, !inKind(kind, false).empty() || !inKind(kind, true).empty());
}

} // namespace hearsay
