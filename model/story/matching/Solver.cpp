#include "story/matching/Solver.h"

#include "story/matching/Leads.h"

#include <utility>

namespace hearsay {

Solver::Solver(const Rule& rule, const Situation& situation, TrialBudget& budget, SlotSet distinct)
    : m_rule(rule), m_situation(situation), m_budget(budget), m_distinct(distinct)
{
}

void Solver::solve(const Binding& seed, std::vector<Binding>& solutions)
{
    start(seed, std::nullopt, solutions);
}

void Solver::poll(const Binding& seed, Tick now, std::vector<Binding>& solutions)
{
    start(seed, now, solutions);
}

void Solver::start(const Binding& seed, std::optional<Tick> turn, std::vector<Binding>& solutions)
{
    m_binding = seed;
    m_solutions = &solutions;
    bool isViable = true;
    forEachSlot(seed.bound() & allPeople, [&](Slot slot) {
        isViable = isViable && canFill(m_rule, m_situation.society.cast(), slot, seed[slot]);
    });
    if (isViable && holdsNowThat(~SlotSet{0}))
        extend(turn);
}

bool Solver::holdsNowThat(SlotSet justBound) const
{
    for (int cost = 0, dearest = 0; cost <= dearest; ++cost) {
        for (const Condition& condition : m_rule.conditions) {
            const bool isNewlyDecided = includes(m_binding.bound(), condition.slotSet)
                                        && ((condition.slotSet & justBound) != 0 || justBound == ~SlotSet{0});
            if (!isNewlyDecided)
                continue;
            dearest = std::max(dearest, condition.cost());
            if (condition.cost() == cost && !holds(condition, m_binding, m_situation))
                return false;
        }
    }
    return true;
}

Solver::Move Solver::nextMove() const
{
    const SlotSet open = m_rule.needed & allPeople & ~m_binding.bound();
    Move move;
    Lead best = Lead::None;
    for (const Condition& condition : m_rule.conditions) {
        if ((condition.slotSet & m_binding.bound()) == 0)
            continue;
        forEachSlot(condition.slotSet & open, [&](Slot slot) {
            if (const Lead lead = leadTo(slot, condition, m_binding.bound()); lead < best) {
                best = lead;
                move = {slot, &condition};
            }
        });
    }
    return move.lead != nullptr ? move : Move{bestToScan(open)};
}

/// The role that settles most lines by itself, and opens most leads to the others.
Slot Solver::bestToScan(SlotSet open) const
{
    Slot best = omitted;
    int highest = -1;
    forEachSlot(open, [&](Slot slot) {
        const SlotSet bound = m_binding.bound() | setOf(slot);
        int score = 0;
        for (const Condition& condition : m_rule.conditions) {
            score += (condition.slotSet & setOf(slot)) != 0 && includes(bound, condition.slotSet) ? 4 : 0;
            forEachSlot(condition.slotSet & open & ~bound,
                        [&](Slot other) { score += leadTo(other, condition, bound) <= Lead::Earshot; });
        }
        if (score > highest) {
            best = slot;
            highest = score;
        }
    });
    return best;
}

/// False if no line can yet list the claims for a variable.
bool Solver::extendByOffer(std::optional<Tick> turn)
{
    const SlotSet open = m_rule.needed & ~m_binding.bound();
    for (const Condition& condition :
         (open & ~allPeople) != 0 ? std::span(m_rule.conditions) : std::span<const Condition>()) {
        const Test* test = condition.offering();
        if (test == nullptr || (test->slotSet() & open) != setOf(test->whole))
            continue;
        for (const Claim& claim : test->form->test.offers(*test, m_binding, m_situation)) {
            m_binding.set(test->whole, claim);
            if (holdsNowThat(setOf(test->whole)))
                extend(turn);
        }
        m_binding.set(test->whole, Claim());
        return true;
    }
    return false;
}

void Solver::extend(std::optional<Tick> turn)
{
    if (extendByOffer(turn))
        return;
    if (includes(m_binding.bound(), m_rule.needed & allPeople)) {
        extendByClaim();
        return;
    }
    const Cast& cast = m_situation.society.cast();
    const auto [slot, lead] = nextMove();
    const std::size_t first = m_candidates.size();
    if (lead != nullptr && followLead(slot, m_rule.sorts[slot], *lead, m_binding, m_situation, m_candidates)) {
        const auto run =
            std::ranges::subrange(m_candidates.begin() + static_cast<std::ptrdiff_t>(first), m_candidates.end());
        std::ranges::sort(run);
        const auto end = static_cast<std::size_t>(std::ranges::unique(run).begin() - m_candidates.begin());
        for (std::size_t i = first, before = m_solutions->size(); i < end && !hasEnough(before); ++i) {
            if (m_candidates[i] && (!turn || isTurnOf(cast[m_candidates[i]].luck, *turn, Cast::pollPeriod)))
                trySubject(slot, m_candidates[i]);
        }
    } else {
        tryEverybody(slot, turn);
    }
    m_candidates.resize(first);
}

namespace {

/// In order, all who are at an end of a kind of tie that the role must have. Unset if it needs no rare one.
std::optional<std::vector<PersonId>> fewWhoCanFill(const Rule& rule, Slot slot, const Society& society)
{
    for (const Condition& condition : rule.conditions) {
        const Test* fact = condition.plainly(Reads::Truth);
        if (fact == nullptr || (fact->claim.a != slot && fact->claim.b != slot) || fact->claim.negated
            || std::ranges::count(rule.neededTies, fact->claim.kind) == 0 || society.deeds().find({fact->claim.kind}))
            continue;
        const std::set<PersonId>& open = society.relationships().inKind(fact->claim.kind, false);
        const std::set<PersonId>& secret = society.relationships().inKind(fact->claim.kind, true);
        if (4 * (open.size() + secret.size()) > society.cast().size())
            continue;
        std::vector<PersonId> few;
        std::ranges::set_union(open, secret, std::back_inserter(few));
        return few;
    }
    return std::nullopt;
}

} // namespace

void Solver::tryEverybody(Slot slot, std::optional<Tick> turn)
{
    const Cast& cast = m_situation.society.cast();
    for (const Sort sort : allSorts) {
        if ((m_rule.sorts[slot] & sortsOf(sort)) == 0)
            continue;
        if (turn && sort == Sort::Person) {
            for (const PersonId person : cast.polledAt(*turn))
                trySubject(slot, person);
            continue;
        }
        const std::size_t before = m_solutions->size();
        if (const auto few = sort == Sort::Person ? fewWhoCanFill(m_rule, slot, m_situation.society) : std::nullopt) {
            for (auto person = few->begin(); person != few->end() && !hasEnough(before); ++person)
                trySubject(slot, *person);
            continue;
        }
        for (std::size_t i = 0; i < cast.count(sort) && !hasEnough(before); ++i) {
            if (!turn || isTurnOf(cast[subjectId(sort, i)].luck, *turn, Cast::pollPeriod))
                trySubject(slot, subjectId(sort, i));
        }
    }
}

void Solver::trySubject(Slot slot, SubjectId subject)
{
    if (++m_budget.spent > m_budget.limit && !m_rule.isBuiltIn)
        throw Explosion(m_budget.limit, "combinations of people in a tick");
    if (!canFill(m_rule, m_situation.society.cast(), slot, subject) || !bindRole(m_rule, m_binding, slot, subject))
        return;
    if (holdsNowThat(setOf(slot)))
        extend(std::nullopt);
    m_binding.set(slot, SubjectId());
}

void Solver::extendByClaim()
{
    if (includes(m_binding.bound(), m_rule.needed)) {
        if (m_solutions->size() == limits::openMatches && !m_rule.isBuiltIn)
            throw Explosion(limits::openMatches, "open matches");
        m_solutions->push_back(m_binding);
        return;
    }
    // Every line that says who believes it is a source, so that their order does not matter.
    Slot slot = omitted;
    std::vector<Claim> claims;
    const Society& society = m_situation.society;
    for (const Condition& condition : m_rule.conditions) {
        const Test* source = condition.plainly(Reads::Belief);
        if (source == nullptr || !source->claim.isVariable() || m_binding.has(source->claim.variable)
            || (slot != omitted && slot != source->claim.variable))
            continue;
        const bool isFirst = std::exchange(slot, source->claim.variable) == omitted;
        const auto offer = [&](const Claim& claim) {
            const Claim meant = source->claim.negated ? claim.opposite() : claim;
            if (isFirst || std::ranges::count(claims, meant) == 0)
                claims.push_back(meant);
        };
        if (const PersonId holder = m_binding[source->a]; source->b == omitted)
            std::ranges::for_each(society.privateKnowledgeOf(holder), offer, &Belief::claim);
        else
            std::ranges::for_each(society.minds().insightsOf(holder), offer, &Insight::claim);
    }
    for (const Claim& meant : claims) {
        m_binding.set(slot, meant);
        if (holdsNowThat(setOf(slot)))
            extendByClaim();
        m_binding.set(slot, Claim());
    }
}

} // namespace hearsay
