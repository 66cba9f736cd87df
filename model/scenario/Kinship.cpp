#include "scenario/Kinship.h"
#include <ranges>
#include <unordered_set>
#include <utility>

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

void Kinship::addPartners(std::size_t a, std::size_t b)
{
    for (const auto& [person, partner] : {std::pair(a, b), std::pair(b, a)}) {
        if (m_partners.emplace(person, partner).second)
            indexPartner(person, partner);
    }
}

void Kinship::forget(std::size_t person)
{
    for (const std::size_t other : neighboursOf(person)) {
        for (const auto& [from, to] : {std::pair(person, other), std::pair(other, person)}) {
            if (from < m_relatives.size())
                std::erase_if(m_relatives[from], [to = to](const Relative& each) { return each.person == to; });
            if (m_partners.erase({from, to}) > 0)
                m_partnersOf[from].erase(std::ranges::find(m_partnersOf[from], to));
            m_couples.erase({from, to});
        }
    }
}

void Kinship::indexPartner(std::size_t person, std::size_t partner)
{
    m_partnersOf.resize(std::max(m_partnersOf.size(), person + 1));
    SmallList<std::uint32_t>& partners = m_partnersOf[person];
    partners.insert(std::lower_bound(partners.begin(), partners.end(), partner), static_cast<std::uint32_t>(partner));
}

void Kinship::reindex()
{
    m_partnersOf.clear();
    for (const auto& [person, partner] : m_partners)
        indexPartner(person, partner);
}

std::span<const std::uint32_t> Kinship::partnersOf(std::size_t person) const
{
    if (person >= m_partnersOf.size())
        return {};
    return {m_partnersOf[person].data(), m_partnersOf[person].size()};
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
    std::vector<std::size_t> halfWay;
    for (; ties > 0 && person < m_relatives.size(); --ties) {
        const std::vector<std::size_t> arriving = std::exchange(halfWay, {});
        for (std::size_t i = reached.size(); i-- > 0;) {
            for (const Relative& relative : m_relatives[reached[i]]) {
                if (follows(reached[i], relative))
                    (relative.proof == Proof::Doubtful ? halfWay : reached).push_back(relative.person);
            }
        }
        reached.insert(reached.end(), arriving.begin(), arriving.end());
        std::ranges::sort(reached);
        reached.erase(std::ranges::unique(reached).begin(), reached.end());
    }
    return reached;
}

std::vector<std::size_t> Kinship::along(std::size_t person, Relation relation, Proof weakest) const
{
    std::vector<std::size_t> reached{person};
    std::unordered_set<std::size_t> known;
    for (std::size_t i = 0; i < reached.size(); ++i) {
        for (const Relative& relative : relativesOf(reached[i])) {
            if (relative.relation == relation && relative.proof <= weakest && relative.person != person
                && known.insert(relative.person).second)
                reached.push_back(relative.person);
        }
    }
    std::ranges::sort(reached);
    return reached;
}

bool Kinship::areJoined(std::size_t a, std::size_t b, Proof weakest, const Filter& filter) const
{
    if (a == b || clanOf(a) != clanOf(b))
        return false;
    if (m_couples.contains(std::minmax(a, b)) && !areSiblingsOrInOneLine(a, b, weakest))
        return false;
    const auto counts = [&](std::size_t from, const Relative& relative) {
        return relative.proof <= weakest && (!filter || filter(from, relative.person));
    };
    for (int ties = 1; ties <= longestChain / 2; ++ties) {
        if (shareAny(around(a, ties, counts), around(b, ties, counts)))
            return true;
    }
    return false;
}

bool Kinship::areKin(std::size_t a, std::size_t b, const Filter& filter) const
{
    return areJoined(a, b, Proof::Declared, filter);
}

bool Kinship::mayBeKin(std::size_t a, std::size_t b) const
{
    if (a == b)
        return false;
    return areJoined(a, b, Proof::Doubtful, {}) || areSiblingsOrInOneLine(a, b, Proof::Presumed)
           || ((isInLawOf(a, b) || isInLawOf(b, a)) && !m_couples.contains(std::minmax(a, b)));
}

bool Kinship::areSiblingsOrInOneLine(std::size_t a, std::size_t b, Proof weakest) const
{
    if (clanOf(a) != clanOf(b))
        return false;
    const std::vector<std::size_t> siblingsOfA = along(a, Relation::Sibling, weakest);
    const std::vector<std::size_t> siblingsOfB = along(b, Relation::Sibling, weakest);
    return shareAny(siblingsOfA, along(b, Relation::Parent, weakest))
           || shareAny(siblingsOfB, along(a, Relation::Parent, weakest))
           || shareAny(closest(a, Relation::Parent), closest(b, Relation::Parent));
}

bool Kinship::isInLawOf(std::size_t person, std::size_t other) const
{
    for (const std::size_t partner : partnersOf(other)) {
        if (partner != person
            && (std::ranges::count(relativesOf(person), partner, &Relative::person) > 0
                || areSiblingsOrInOneLine(person, partner, Proof::Presumed)))
            return true;
    }
    return false;
}

std::vector<std::size_t> Kinship::closest(std::size_t person, Relation relation) const
{
    std::vector<std::size_t> found =
        around(person, 1, [&](std::size_t, const Relative& each) { return each.relation == relation; });
    std::erase(found, person);
    return found;
}

std::vector<std::size_t> Kinship::neighboursOf(std::size_t person) const
{
    std::vector<std::size_t> found;
    for (const Relative& relative : relativesOf(person))
        found.push_back(relative.person);
    std::ranges::copy(partnersOf(person), std::back_inserter(found));
    return found;
}

std::set<std::size_t> Kinship::familiesOf(std::set<std::size_t> people) const
{
    for (std::vector unvisited(people.begin(), people.end()); !unvisited.empty();) {
        const std::vector<std::size_t> neighbours = neighboursOf(unvisited.back());
        unvisited.pop_back();
        std::ranges::copy_if(neighbours, std::back_inserter(unvisited),
                             [&](std::size_t other) { return people.insert(other).second; });
    }
    return people;
}

std::vector<std::size_t> Kinship::kinOf(std::size_t person) const
{
    std::vector<std::size_t> kin =
        around(person, longestChain, [](std::size_t, const Relative& each) { return each.proof == Proof::Declared; });
    std::erase_if(kin, [&](std::size_t other) {
        return other == person || (m_couples.contains(std::minmax(person, other)) && !areKin(person, other));
    });
    return kin;
}

} // namespace hearsay
