#include "life/Calls.h"

#include "core/Maths.h"
#include "life/Gossip.h"

namespace hearsay {
namespace {

constexpr double mostCallsInSecond = 1000;

/// That of the heaviest tie which carries news along the bond.
float weightOf(const Bond& bond, const Society& society)
{
    float heaviest = 0;
    for (const Tie& tie : bond.ties) {
        if (!tie.isImplied && society.carriesNews(tie))
            heaviest = std::max(heaviest, tie.weight.value_or(1));
    }
    return heaviest;
}

/// From above 0 up to 1.
double finelyDrawn(Random& random)
{
    return static_cast<double>((random.bits() >> 11) + 1) * 0x1p-53;
}

/// How many calls fall in a stretch that has one on average.
int callsInStretch(Random& random)
{
    constexpr double chanceOfNone = 0.36787944117144233;
    int count = 0;
    for (double product = finelyDrawn(random); product > chanceOfNone; product *= finelyDrawn(random))
        ++count;
    return count;
}

} // namespace

void Calls::restart(const Society& society, Callers callers, Seconds now)
{
    *this = {};
    m_whose = callers;
    m_now = now;
    m_slots.assign(society.cast().size(), asleep);
    for (std::size_t i = 0; i < m_slots.size(); ++i)
        wake(society, PersonId(i));
}

void Calls::heed(const Society& society, std::span<const Change> changes)
{
    for (const Change& change : changes) {
        if (change.kind == Change::Kind::Belief) {
            wake(society, change.holder);
            continue;
        }
        const bool isOfTie = change.kind == Change::Kind::Truth && society.lexicon()[change.word].isRelationship;
        for (const SubjectId subject : {change.a, change.b}) {
            if (isOfTie && isPerson(subject))
                release(subject);
            wake(society, subject);
        }
    }
}

bool Calls::matters(const Society& society, PersonId person, std::span<const PersonId> callees) const
{
    return !callees.empty() && society.cast().isOnStage(person)
           && (m_whose == Callers::Everybody || hasNews(society, person, callees));
}

void Calls::wake(const Society& society, PersonId person)
{
    if (!isPerson(person) || m_slots[person.index()] != asleep
        || (m_whose == Callers::ThoseWithNews && !hasNews(society, person)))
        return;
    if (m_freeSlots.empty()) {
        m_freeSlots.push_back(static_cast<std::uint32_t>(m_callers.size()));
        m_callers.emplace_back();
    }
    Caller& caller = m_callers[m_freeSlots.back()];
    caller.callees.clear();
    caller.weightsSoFar.clear();
    float total = 0;
    bool areAlike = true;
    const auto bonds = society.relationships().walkBondsOf(person);
    for (const Acquaintance each : bonds) // A large network outgrows the cache, and so these are fetched side by side.
        __builtin_prefetch(each.bond->ties.data());
    for (const auto& [other, bond] : bonds) {
        if (const float weight = weightOf(*bond, society); weight > 0) {
            caller.callees.push_back(other);
            caller.weightsSoFar.push_back(total += weight);
            areAlike = areAlike && weight == 1;
        }
    }
    if (areAlike)
        caller.weightsSoFar.clear();
    if (!matters(society, person, caller.callees))
        return;

    const auto& [every, byTies] = society.tuning().calls;
    const auto ties = static_cast<double>(caller.callees.size());
    const double sharedBy = byTies == 0 ? ties : exponential((1 - byTies) * logarithm(ties));
    caller.rate = std::min(total / sharedBy / every, mostCallsInSecond);
    caller.luck = society.cast()[person].luck.with("calls");
    m_slots[person.index()] = m_freeSlots.back();
    m_freeSlots.pop_back();
    queueNext(person);
}

void Calls::release(PersonId person)
{
    if (const std::uint32_t slot = std::exchange(m_slots[person.index()], asleep); slot != asleep)
        m_freeSlots.push_back(slot);
}

/// Time is cut into stretches that have one call on average, each with luck of its own, so that the next call after any
/// moment is found without those before it.
void Calls::queueNext(PersonId person)
{
    Caller& caller = m_callers[m_slots[person.index()]];
    caller.due = eternity;
    for (double stretch = std::floor(m_now * caller.rate); caller.due == eternity; ++stretch) {
        Random random = caller.luck.with(static_cast<std::uint64_t>(stretch));
        for (int left = callsInStretch(random); left > 0; --left) {
            if (const Seconds at = (stretch + finelyDrawn(random)) / caller.rate; at > m_now && at < caller.due) {
                caller.due = at;
                caller.luckOfCall = random.with("call");
            }
        }
    }
    m_queue.emplace_back(caller.due, person);
    std::ranges::push_heap(m_queue, std::greater());
}

std::optional<Calls::Call> Calls::takeNext(const Society& society, Seconds until)
{
    while (!m_queue.empty() && m_queue.front().first <= until) {
        std::ranges::pop_heap(m_queue, std::greater());
        const auto [due, person] = m_queue.back();
        m_queue.pop_back();
        const std::uint32_t slot = m_slots[person.index()];
        if (slot == asleep || m_callers[slot].due != due)
            continue;
        const Caller& caller = m_callers[slot];
        m_now = due;
        if (!matters(society, person, caller.callees)) {
            release(person);
            continue;
        }
        Random luck = caller.luckOfCall;
        const std::vector<float>& weights = caller.weightsSoFar;
        const std::size_t chosen =
            weights.empty()
                ? luck.below(caller.callees.size())
                : static_cast<std::size_t>(std::ranges::lower_bound(weights, finelyDrawn(luck) * weights.back())
                                           - weights.begin());
        if (!m_queue.empty()) { // In a large network, the next caller is far away in memory.
            const PersonId next = m_queue.front().second;
            society.cast().prefetch(next);
            __builtin_prefetch(society.minds().of(next).data());
            if (const std::uint32_t theirs = m_slots[next.index()]; theirs != asleep)
                __builtin_prefetch(&m_callers[theirs]);
        }
        const Call call{person, caller.callees[chosen], luck.with("talk")};
        queueNext(person);
        return call;
    }
    m_now = until;
    return std::nullopt;
}

std::size_t Calls::tellers(const Society& society) const
{
    std::size_t count = 0;
    for (std::size_t i = 0; i < m_slots.size(); ++i) {
        const auto mightHear = [&](PersonId callee) {
            return society.cast().isOnStage(callee) && mightTell(society, PersonId(i), callee);
        };
        if (m_slots[i] != asleep && society.cast().isOnStage(PersonId(i)) && hasNews(society, PersonId(i))
            && std::ranges::any_of(m_callers[m_slots[i]].callees, mightHear))
            ++count;
    }
    return count;
}

} // namespace hearsay
