#include "scenario/editing/KeptKinship.h"

#include <unordered_map>
#include <unordered_set>

namespace hearsay::edits {
namespace {

/// No pack acts on it, and only the guard heeds it. It serves where the kinship is secret, or only possible.
const std::string possibleKin = "may-be-kin";

/// Those who stay, of the people who were joined through one knot of those who go.
struct Bereft {
    std::vector<std::size_t> people;
    bool isSecret = false;
};

/// The part of a scenario that any chain of kin and couples joins to these people. If that is large, the whole.
Scenario familiesIn(const Scenario& whole, std::set<std::string> people)
{
    constexpr std::size_t most = 300;
    std::set<std::size_t> entries;
    for (std::set<std::string> reached = people; !reached.empty();) {
        if (people.size() > most)
            return whole;
        for (const std::size_t index : whole.relationships.indicesOf(std::exchange(reached, {}))) {
            const Relationship& tie = whole.relationships[*entries.insert(index).first];
            const KinSense sense = kinSenseOf(whole, tie.kind);
            for (const std::string& end : {tie.from, tie.to}) {
                if ((sense.relation || sense.makesCouple) && people.insert(end).second)
                    reached.insert(end);
            }
        }
    }
    Scenario part;
    part.kinds = whole.kinds;
    for (const std::size_t index : whole.people.indicesOf(people))
        part.people.push_back(whole.people[index]);
    for (const std::size_t index : entries) {
        if (const Relationship& tie = whole.relationships[index]; people.contains(tie.from) && people.contains(tie.to))
            part.relationships.push_back(tie);
    }
    return part;
}

class KinKeeper {
public:
    KinKeeper(Scenario whole, Scenario& rest) : m_whole(std::move(whole)), m_rest(rest), m_stays(m_whole.people.size())
    {
        for (const Person& person : m_whole.people)
            m_numbers.emplace(person.id, m_numbers.size());
        const auto ids = std::views::keys(m_numbers);
        for (const std::size_t index :
             rest.people.indicesOf(std::unordered_set<std::string_view>(ids.begin(), ids.end())))
            m_stays[m_numbers.at(rest.people[index].id)] = true;
        const auto numberOf = [this](const std::string& id) { return m_numbers.at(id); };
        m_before = m_after = RomanceGuard(m_whole, numberOf).kinship;
        for (std::size_t person = 0; person < m_stays.size(); ++person) {
            if (!m_stays[person])
                m_after.forget(person);
        }
    }

    void keep()
    {
        constexpr std::size_t mostHubs = 12; // Each of a very large brood is tied to only the first few.
        for (std::size_t first = 0; first < m_stays.size(); ++first) {
            const Bereft bereft = m_stays[first] ? Bereft() : bereftBy(first);
            for (std::size_t i = 0; i < std::min(bereft.people.size(), mostHubs); ++i) {
                for (const std::size_t other : std::span(bereft.people).subspan(i + 1))
                    tie(bereft.people[i], other, bereft.isSecret);
            }
        }
    }

private:
    Bereft bereftBy(std::size_t first)
    {
        Bereft bereft;
        for (std::vector<std::size_t> pending{first}; !pending.empty();) {
            const std::size_t gone = pending.back();
            pending.pop_back();
            if (!m_visited.insert(gone).second)
                continue;
            for (const std::size_t other : m_before.neighboursOf(gone)) {
                (m_stays[other] ? bereft.people : pending).push_back(other);
                for (const std::size_t entry : m_whole.entriesBetween(idOf(gone), idOf(other)))
                    bereft.isSecret = bereft.isSecret || m_whole.relationships[entry].secret;
            }
        }
        std::ranges::sort(bereft.people);
        bereft.people.erase(std::ranges::unique(bereft.people).begin(), bereft.people.end());
        return bereft;
    }

    void tie(std::size_t a, std::size_t b, bool isSecret)
    {
        using enum Kinship::Relation;
        const auto share = [&](Kinship::Relation relation) {
            const std::vector<std::size_t> ofA = m_before.closest(a, relation);
            return std::ranges::find_first_of(ofA, m_before.closest(b, relation)) != ofA.end();
        };
        const bool areSiblings = share(Parent);
        if ((share(Child) && !areSiblings) || !m_before.mayBeKin(a, b) || m_after.mayBeKin(a, b))
            return;
        const bool isPlain = !isSecret && m_before.areKin(a, b);
        if (!isPlain)
            m_rest.kinds.try_emplace(possibleKin, KindSettings{.is = ""});
        m_rest.relationships.push_back({.from = idOf(a),
                                        .to = idOf(b),
                                        .kind = !isPlain      ? possibleKin
                                                : areSiblings ? "sibling"
                                                              : "family",
                                        .secret = isSecret});
        m_after.addTie(a, b, Other, Kinship::Proof::Declared);
    }

    [[nodiscard]] const std::string& idOf(std::size_t person) const { return m_whole.people[person].id; }

    const Scenario m_whole;
    Scenario& m_rest;
    std::unordered_map<std::string_view, std::size_t> m_numbers;
    std::vector<bool> m_stays;
    std::unordered_set<std::size_t> m_visited;
    Kinship m_before;
    Kinship m_after;
};

} // namespace

void keepKinship(const Scenario& whole, Scenario& rest, std::span<const std::string> either)
{
    if (whole.relationships.size() >= rest.relationships.size() + 2)
        KinKeeper(familiesIn(whole, {either.begin(), either.end()}), rest).keep();
}

bool barAsPossibleKin(Scenario& scenario, RomanceGuard& guard, std::size_t a, std::size_t b, bool isSecret)
{
    if (guard.kinship.mayBeKin(a, b) || std::ranges::count(guard.kinship.neighboursOf(a), b) > 0)
        return false;
    scenario.kinds.try_emplace(possibleKin, KindSettings{.is = ""});
    scenario.relationships.push_back(
        {.from = scenario.people[a].id, .to = scenario.people[b].id, .kind = possibleKin, .secret = isSecret});
    guard.kinship.addTie(a, b, Kinship::Relation::Other, Kinship::Proof::Doubtful);
    return true;
}

} // namespace hearsay::edits
