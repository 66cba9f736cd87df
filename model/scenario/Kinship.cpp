#include "scenario/Kinship.h"

namespace hearsay {
namespace {

constexpr int longestChain = 4;

bool shareAny(const std::vector<std::size_t>& some, const std::vector<std::size_t>& sorted)
{
    return std::ranges::any_of(some, [&](std::size_t person) { return std::ranges::binary_search(sorted, person); });
}

} // namespace

void Kinship::addTie(std::size_t person, std::size_t other, Relation relation, Proof proof)
{
    while (m_relatives.size() <= std::max(person, other)) {
        m_towardRoot.push_back(static_cast<std::uint32_t>(m_relatives.size()));
        m_heights.push_back(0);
        m_relatives.emplace_back();
    }
    const Relation back = relation == Relation::Parent  ? Relation::Child
                          : relation == Relation::Child ? Relation::Parent
                                                        : relation;
    m_relatives[person].push_back({static_cast<std::uint32_t>(other), relation, proof});
    m_relatives[other].push_back({static_cast<std::uint32_t>(person), back, proof});

    const auto [low, high] =
        std::ranges::minmax({clanOf(person), clanOf(other)}, {}, [&](std::size_t root) { return m_heights[root]; });
    if (low != high) {
        m_towardRoot[low] = static_cast<std::uint32_t>(high);
        m_heights[high] += m_heights[low] == m_heights[high] ? 1 : 0;
    }
}

std::size_t Kinship::clanOf(std::size_t person) const
{
    while (person < m_towardRoot.size() && m_towardRoot[person] != person)
        person = m_towardRoot[person];
    return person;
}

std::vector<std::size_t> Kinship::around(std::size_t person, int ties, const auto& follows) const
{
    std::vector<std::size_t> reached{person};
    for (; ties > 0 && person < m_relatives.size(); --ties) {
        for (std::size_t i = reached.size(); i-- > 0;) {
            for (const Relative& relative : m_relatives[reached[i]]) {
                if (follows(relative))
                    reached.push_back(relative.person);
            }
        }
        std::ranges::sort(reached);
        reached.erase(std::ranges::unique(reached).begin(), reached.end());
    }
    return reached;
}

bool Kinship::areKin(std::size_t a, std::size_t b, Proof weakest) const
{
    if (a == b || clanOf(a) != clanOf(b))
        return false;
    if (m_couples.contains(std::minmax(a, b)))
        return areSiblingsOrInOneLine(a, b, weakest);
    const auto counts = [&](const Relative& relative) { return relative.proof <= weakest; };
    for (int ties = 1; ties <= longestChain / 2; ++ties) {
        if (shareAny(around(a, ties, counts), around(b, ties, counts)))
            return true;
    }
    return false;
}

bool Kinship::areSiblingsOrInOneLine(std::size_t a, std::size_t b, Proof weakest) const
{
    const auto along = [&](std::size_t person, int ties, Relation relation) {
        return around(person, ties,
                      [&](const Relative& each) { return each.relation == relation && each.proof <= weakest; });
    };
    return shareAny(along(a, 1, Relation::Sibling), along(b, 1, Relation::Sibling))
           || shareAny(along(a, 1, Relation::Parent), along(b, 1, Relation::Parent))
           || shareAny({b}, along(a, longestChain, Relation::Parent))
           || shareAny({a}, along(b, longestChain, Relation::Parent));
}

std::vector<std::size_t> Kinship::kinOf(std::size_t person) const
{
    std::vector<std::size_t> kin =
        around(person, longestChain, [](const Relative& each) { return each.proof == Proof::Declared; });
    std::erase_if(kin, [&](std::size_t other) {
        return other == person || (m_couples.contains(std::minmax(person, other)) && !areKin(person, other));
    });
    return kin;
}

} // namespace hearsay
