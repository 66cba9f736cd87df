#include "generation/Town.h"

#include "core/Text.h"
#include "generation/Drama.h"
#include "generation/Network.h"
#include "generation/TownPlan.h"

#include <set>

namespace hearsay {
namespace {

class TownBuilder {
public:
    TownBuilder(std::size_t people, std::uint64_t seed, const Names& names)
        : m_names(names), m_random(Random(seed).with("town")), m_plan(planTown(people, names, m_random.with("plan"))),
          m_size(people)
    {
        m_town.seed = seed;
        m_town.title = "A town of " + withThousands(people);
        m_town.crowd.arrival = people > 200 ? Arrival::AtOnce : Arrival::Gradual;
        m_random.shuffle(m_names.forenames);
        m_random.shuffle(m_names.surnames);
    }

    Scenario build()
    {
        for (std::size_t quarter = 0; quarter < m_plan.quarters.size(); ++quarter) {
            const std::size_t first = m_town.people.size();
            const std::size_t end = m_size * (quarter + 1) / m_plan.quarters.size();
            const std::vector<std::size_t>& houses = m_plan.quarters[quarter].houses;
            for (std::size_t household = 0; m_town.people.size() < end; ++household)
                addHousehold(std::min(1 + m_random.below(4), end - m_town.people.size()),
                             houses[household % houses.size()]);
            addWorkplaces(m_plan.quarters[quarter], first, end);
            addFriendships(first, end);
        }
        m_town.stage = std::move(m_plan.stage);
        addDrama(m_town, m_town.seed);
        return std::move(m_town);
    }

private:
    void tie(std::size_t a, std::size_t b, const std::string& kind, float weakest, float strongest)
    {
        if (a == b || !m_pairs.insert(std::minmax(a, b)).second)
            return;
        const float there = std::round(m_random.between(weakest, strongest));
        const float back = std::clamp(there + std::round(m_random.between(-12, 12)), weakest, strongest);
        m_town.relationships.push_back({m_town.people[a].id, m_town.people[b].id, kind, there, back});
    }

    void addHousehold(std::size_t size, std::size_t home)
    {
        const std::string& surname = m_names.surnames[m_households++ % m_names.surnames.size()];
        const std::size_t first = m_town.people.size();
        for (std::size_t member = first; member < first + size; ++member) {
            const auto& [forename, pronouns] = m_names.forenames[member % m_names.forenames.size()];
            const std::string id =
                lowercase(forename) + (member < m_names.forenames.size() ? "" : '-' + std::to_string(member));
            m_town.people.push_back({.id = id,
                                     .forename = forename,
                                     .surname = surname,
                                     .pronouns = pronouns,
                                     .home = m_plan.stage.places[home].id});
            for (std::size_t other = first; other < member; ++other)
                tie(other, member, member == first + 1 ? "partner" : "family", 25, 90);
        }
    }

    /// Each works beside the last few who joined, so that a large workplace does not tie everybody to everybody.
    void addWorkplaces(const Quarter& quarter, std::size_t first, std::size_t end)
    {
        constexpr std::size_t workmates = 2;
        std::map<std::size_t, std::vector<std::size_t>> staffs;
        for (std::size_t person = first; person < end; ++person) {
            if (!m_random.chance(0.5F))
                continue;
            std::vector<std::size_t>& staff = staffs[m_random.oneOf(quarter.workplaces)];
            for (const std::size_t colleague : std::span(staff).last(std::min(staff.size(), workmates)))
                tie(colleague, person, "colleague", 5, 45);
            staff.push_back(person);
        }
    }

    /// Small circles in which most know each other, and a few friends in the next quarter.
    void addFriendships(std::size_t first, std::size_t end)
    {
        std::vector<std::size_t> people;
        for (std::size_t person = first; person < end; ++person)
            people.push_back(person);
        m_random.shuffle(people);
        constexpr std::size_t circle = 5;
        for (std::size_t i = 0; i < people.size(); ++i) {
            for (std::size_t j = i - i % circle; j < i; ++j) {
                if (m_random.chance(0.7F))
                    tie(people[j], people[i], "friend", 30, 85);
            }
            if (first > 0 && m_random.chance(0.15F))
                tie(first - 1 - m_random.below(std::min(first, people.size())), people[i], "friend", 25, 60);
        }
    }

    Names m_names;
    Random m_random;
    TownPlan m_plan;
    std::size_t m_size;
    Scenario m_town;
    std::size_t m_households = 0;
    std::set<std::pair<std::size_t, std::size_t>> m_pairs;
};

} // namespace

Scenario generateTown(std::size_t people, std::uint64_t seed, const Names& names)
{
    return TownBuilder(people, seed, names).build();
}

void settleInTown(Scenario& scenario, const Names& names)
{
    TownPlan plan = planTown(scenario.people.size(), names, Random(scenario.seed).with("plan"));
    std::vector<std::size_t> houses;
    for (const Quarter& quarter : plan.quarters)
        houses.insert(houses.end(), quarter.houses.begin(), quarter.houses.end());
    const Network network(scenario);
    const std::vector<std::size_t> order = network.inCloseOrder();
    for (std::size_t rank = 0; rank < order.size(); ++rank)
        scenario.people[order[rank]].home = plan.stage.places[houses[rank * houses.size() / order.size()]].id;
    for (std::size_t i = 0; i < scenario.relationships.size(); ++i) {
        if (const auto [from, to] = network.endsOf(i); scenario.relationships[i].kind == "partner")
            scenario.people[to].home = scenario.people[from].home;
    }
    scenario.stage = std::move(plan.stage);
}

} // namespace hearsay
