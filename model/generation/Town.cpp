#include "generation/Town.h"

#include "core/Text.h"
#include "generation/Drama.h"
#include "generation/Network.h"
#include "generation/TownPlan.h"

#include <set>

namespace hearsay {
namespace {

constexpr float retiringAge = 66;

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
        m_town.society.tuning.invent = 100; // Nobody has drawn anything of it.
        for (std::size_t quarter = 0; quarter < m_plan.quarters.size(); ++quarter) {
            const std::size_t first = m_town.people.size();
            const std::size_t end = m_size * (quarter + 1) / m_plan.quarters.size();
            const std::vector<std::size_t>& houses = m_plan.quarters[quarter].houses;
            for (std::size_t household = 0; m_town.people.size() < end; ++household)
                addHousehold(std::min(1 + m_random.below(5), end - m_town.people.size()),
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

    std::size_t addPerson(float age, std::size_t home)
    {
        const std::size_t number = m_town.people.size();
        const auto& [forename, pronouns] = m_names.forenames[number % m_names.forenames.size()];
        m_town.people.push_back(
            {.id = lowercase(forename) + (number < m_names.forenames.size() ? "" : '-' + std::to_string(number)),
             .forename = forename,
             .surname = m_names.surnames[m_households % m_names.surnames.size()],
             .pronouns = pronouns,
             .age = std::round(age),
             .role = std::round(age) < adultAge ? "pupil"
                     : age > retiringAge        ? "pensioner"
                                                : "homemaker",
             .home = m_plan.stage.places[home].id});
        return number;
    }

    /// One adult, then a partner, then children. Where there is room, one of the first adult's parents lives in.
    void addHousehold(std::size_t size, std::size_t home)
    {
        const float age = m_random.between(size > 2 ? 32 : 22, 58);
        const std::size_t head = addPerson(age, home);
        if (m_households > 0) // Neighbours join the whole town in one network.
            tie(m_lastHead, head, "friend", 10, 40);
        m_lastHead = head;
        if (size > 1)
            tie(head, addPerson(age + m_random.between(-3, 5), home), "partner", 25, 90);
        const bool hasElder = size > 4 || (size == 4 && m_random.chance(0.5F));
        while (m_town.people.size() + (hasElder ? 1 : 0) < head + size) {
            const std::size_t child = addPerson(m_random.between(std::max(5.0F, age - 36), age - 24), home);
            for (std::size_t other = head; other < child; ++other)
                tie(other, child, other < head + 2 ? "parent" : "sibling", 35, 90);
        }
        if (hasElder) {
            const std::size_t elder = addPerson(age + m_random.between(22, 32), home);
            for (std::size_t other = head; other < elder; ++other)
                tie(elder, other, other == head ? "parent" : "family", 25, 90);
        }
        ++m_households;
    }

    [[nodiscard]] bool isAdult(std::size_t person) const { return m_town.people[person].age >= adultAge; }

    [[nodiscard]] std::string roleAt(std::size_t workplace) const
    {
        const auto isIt = [&](const std::string& name) {
            return m_plan.stage.places[workplace].name.starts_with(name);
        };
        const auto which =
            static_cast<std::size_t>(std::ranges::find_if(m_names.workplaces, isIt) - m_names.workplaces.begin());
        return which < m_names.roles.size() ? m_names.roles[which] : "labourer";
    }

    /// Each works beside the last few who joined, so that a large workplace does not tie everybody to everybody.
    void addWorkplaces(const Quarter& quarter, std::size_t first, std::size_t end)
    {
        constexpr std::size_t workmates = 2;
        std::map<std::size_t, std::vector<std::size_t>> staffs;
        for (std::size_t person = first; person < end; ++person) {
            if (!isAdult(person) || m_town.people[person].age > retiringAge || !m_random.chance(0.75F))
                continue;
            const std::size_t workplace = m_random.oneOf(quarter.workplaces);
            m_town.people.edit(person).role = roleAt(workplace);
            std::vector<std::size_t>& staff = staffs[workplace];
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
        std::ranges::stable_partition(people, [this](std::size_t person) { return isAdult(person); });
        constexpr std::size_t circle = 5;
        for (std::size_t i = 0; i < people.size(); ++i) {
            for (std::size_t j = i - i % circle; j < i; ++j) {
                if (isAdult(people[i]) == isAdult(people[j]) && m_random.chance(0.7F))
                    tie(people[j], people[i], "friend", 30, 85);
            }
            if (first == 0 || !m_random.chance(0.15F))
                continue;
            if (const std::size_t other = first - 1 - m_random.below(std::min(first, people.size()));
                isAdult(other) == isAdult(people[i]))
                tie(other, people[i], "friend", 25, 60);
        }
    }

    Names m_names;
    Random m_random;
    TownPlan m_plan;
    std::size_t m_size;
    Scenario m_town;
    std::size_t m_households = 0;
    std::size_t m_lastHead = 0;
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
        scenario.people.edit(order[rank]).home = plan.stage.places[houses[rank * houses.size() / order.size()]].id;
    for (std::size_t i = 0; i < scenario.relationships.size(); ++i) {
        if (const auto [from, to] = network.endsOf(i); scenario.countsAs(scenario.relationships[i].kind, "partner"))
            scenario.people.edit(to).home = scenario.people[from].home;
    }
    for (std::size_t i = 0; i < scenario.relationships.size(); ++i) {
        const auto [from, to] = network.endsOf(i);
        for (const auto& [child, parent] : {std::pair(from, to), std::pair(to, from)}) {
            if (scenario.people[child].likelyAge() < adultAge && scenario.people[parent].likelyAge() >= adultAge
                && scenario.countsAs(scenario.relationships[i].kind, "parent"))
                scenario.people.edit(child).home = scenario.people[parent].home;
        }
    }
    scenario.stage = std::move(plan.stage);
}

} // namespace hearsay
