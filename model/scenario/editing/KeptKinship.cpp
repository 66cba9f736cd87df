#include "scenario/editing/KeptKinship.h"

#include "scenario/RomanceGuard.h"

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

class KinKeeper {
public:
    KinKeeper(const Scenario& whole, Scenario& rest) : m_whole(whole), m_rest(rest), m_stays(whole.people.size())
    {
        for (const Person& person : whole.people)
            m_numbers.emplace(person.id, m_numbers.size());
        for (const Person& person : std::as_const(rest).people)
            m_stays[m_numbers.at(person.id)] = true;
        const auto numberOf = [this](const std::string& id) { return m_numbers.at(id); };
        m_before = RomanceGuard(whole, numberOf).kinship;
        m_after = RomanceGuard(rest, numberOf).kinship;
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

    const Scenario& m_whole;
    Scenario& m_rest;
    std::unordered_map<std::string_view, std::size_t> m_numbers;
    std::vector<bool> m_stays;
    std::unordered_set<std::size_t> m_visited;
    Kinship m_before;
    Kinship m_after;
};

} // namespace

void keepKinship(const Scenario& whole, Scenario& rest)
{
    if (whole.relationships.size() >= std::as_const(rest).relationships.size() + 2)
        KinKeeper(whole, rest).keep();
}

} // namespace hearsay::edits
