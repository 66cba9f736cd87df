#include "generation/Drama.h"

#include "core/Random.h"
#include "generation/Network.h"
#include "scenario/RomanceGuard.h"

#include <numeric>
#include <set>

namespace hearsay {
namespace {

class DramaWriter {
public:
    DramaWriter(Scenario& scenario, std::uint64_t seed)
        : m_scenario(scenario), m_network(scenario), m_guard(scenario), m_random(Random(seed).with("drama")),
          m_partnered(scenario.people.size()), m_entangled(scenario.people.size())
    {
        std::map<std::pair<std::size_t, std::size_t>, int> entries;
        const auto pairOf = [&](std::size_t tie) -> std::pair<std::size_t, std::size_t> {
            const auto [from, to] = m_network.endsOf(tie);
            return std::minmax(from, to);
        };
        for (std::size_t tie = 0; tie < scenario.relationships.size(); ++tie)
            ++entries[pairOf(tie)];
        for (std::size_t tie = 0; tie < scenario.relationships.size(); ++tie) {
            const std::string& kind = scenario.relationships[tie].kind;
            if (scenario.countsAs(kind, "partner"))
                m_partnered[pairOf(tie).first] = m_partnered[pairOf(tie).second] = true;
            if ((kind == "friend" || kind == "colleague") && entries[pairOf(tie)] == 1)
                m_plain.push_back(tie);
        }
        m_random.shuffle(m_plain);
    }

    void addAll()
    {
        const std::size_t people = m_scenario.people.size();
        const auto coupled = static_cast<std::size_t>(std::ranges::count(m_partnered, true));
        std::vector<std::size_t> closestFirst = m_plain;
        std::ranges::stable_sort(closestFirst, std::greater(),
                                 [&](std::size_t tie) { return m_scenario.relationships[tie].strength; });
        rewriteSome(closestFirst, std::max(people / 4, std::size_t{1}) - std::min(coupled / 2, people / 4),
                    &DramaWriter::makeCouple);
        rewriteSome(m_plain, people / 14 + 1, &DramaWriter::makeAffair);
        rewriteSome(m_plain, people / 10 + 1, &DramaWriter::makeCrush);
        rewriteSome(m_plain, people / 14 + 1, &DramaWriter::makeFeud);
    }

private:
    void rewriteSome(const std::vector<std::size_t>& ties, std::size_t wanted,
                     bool (DramaWriter::*make)(std::size_t, std::size_t, std::size_t))
    {
        for (auto tie = ties.begin(); tie != ties.end() && wanted > 0; ++tie) {
            auto [a, b] = m_network.endsOf(*tie);
            if (m_random.chance(0.5F))
                std::swap(a, b);
            if (!m_used.contains(*tie) && (this->*make)(*tie, a, b)) {
                m_used.insert(*tie);
                --wanted;
            }
        }
    }

    float roll(float lowest, float highest) { return std::round(m_random.between(lowest, highest)); }

    void rewrite(std::size_t tie, std::size_t a, std::size_t b, const std::string& kind, Vec2 there, Vec2 back)
    {
        Relationship& relationship = m_scenario.relationships.edit(tie);
        relationship.from = m_scenario.people[a].id;
        relationship.to = m_scenario.people[b].id;
        relationship.kind = kind.empty() ? relationship.kind : kind;
        relationship.strength = roll(there.x, there.y);
        relationship.strengthBack = roll(back.x, back.y);
    }

    void addSecret(std::size_t a, std::size_t b, const std::string& kind)
    {

        m_scenario.relationships.push_back(
            {.from = m_scenario.people[a].id, .to = m_scenario.people[b].id, .kind = kind, .secret = true});
    }

    bool makeCouple(std::size_t tie, std::size_t a, std::size_t b)
    {
        if (m_partnered[a] || m_partnered[b] || !m_guard.allows(a, b))
            return false;
        m_partnered[a] = m_partnered[b] = true;
        m_guard.kinship.addPartners(a, b);
        const bool isUneasy = m_couples++ % 4 == 0;
        rewrite(tie, a, b, "partner", isUneasy ? Vec2{20, 45} : Vec2{50, 90}, isUneasy ? Vec2{10, 35} : Vec2{45, 90});
        if (isUneasy && !m_scenario.people[a].stress)
            m_scenario.people.edit(a).stress = roll(55, 85);
        return true;
    }

    bool makeAffair(std::size_t tie, std::size_t a, std::size_t b)
    {
        if (!(m_partnered[a] || m_partnered[b]) || m_entangled[a] || m_entangled[b] || !m_guard.allows(a, b))
            return false;
        m_entangled[a] = m_entangled[b] = true;
        m_guard.kinship.addPartners(a, b);
        rewrite(tie, a, b, "", {65, 95}, {65, 95});
        addSecret(a, b, "affair");
        return true;
    }

    bool makeCrush(std::size_t tie, std::size_t a, std::size_t b)
    {
        if (m_partnered[a] || m_entangled[a] || !m_guard.allows(a, b))
            return false;
        m_entangled[a] = true;
        rewrite(tie, a, b, "", {60, 90}, {10, 70});
        addSecret(a, b, "crush");
        return true;
    }

    bool makeFeud(std::size_t tie, std::size_t a, std::size_t b)
    {
        rewrite(tie, a, b, "rival", {-70, -30}, {-60, -15});
        return true;
    }

    Scenario& m_scenario;
    Network m_network;
    RomanceGuard m_guard;
    Random m_random;
    std::vector<bool> m_partnered;
    std::vector<bool> m_entangled;
    std::vector<std::size_t> m_plain; ///< Ties that say little, in random order.
    std::set<std::size_t> m_used;
    std::size_t m_couples = 0;
};

} // namespace

void addDrama(Scenario& scenario, std::uint64_t seed)
{
    DramaWriter(scenario, seed).addAll();
}

} // namespace hearsay
