#include "story/matching/Solver.h"

#include "story/matching/Leads.h"

#include <utility>

namespace hearsay {

Solver::Solver(const Rule& rule, const Situation& situation, TrialBudget& budget, SlotSet distinct, Tactics* tactics)
    : m_rule(rule), m_situation(situation), m_budget(budget), m_distinct(distinct),
      m_tactics(tactics != nullptr ? *tactics : m_ownTactics)
{
}

void Solver::solve(const Binding& seed, std::vector<Binding>& solutions)
{
    start(seed, nullptr, solutions);
}

void Solver::poll(const Binding& seed, Tick now, std::vector<Binding>& solutions)
{
    start(seed, &now, solutions);
}

void Solver::start(const Binding& seed, const Tick* turn, std::vector<Binding>& solutions)
{
    m_binding = seed;
    m_solutions = &solutions;
    m_tactics.candidates.clear();
    bool isViable = true;
    forEachSlot(seed.bound() & allPeople, [&](Slot slot) {
        isViable = isViable && canFill(m_rule, m_situation.society.cast(), slot, seed[slot]);
    });
    if (!isViable)
        return;
    Point& point = here();
    for (const Tactics::Check& check : point.checks) {
        if (!holds(*check.condition, m_binding, m_situation))
            return;
    }
    extend(point, turn);
}

bool Solver::holdsNowThat(const Point& point, SlotSet justBound) const
{
    for (const Tactics::Check& check : point.checks) {
        if ((check.slotSet & justBound) != 0 && !holds(*check.condition, m_binding, m_situation))
            return false;
    }
    return true;
}

void Solver::extendByOffer(const Test& test, const Tick* turn)
{
    for (const Claim& claim : test.form->test.offers(test, m_binding, m_situation)) {
        m_binding.set(test.whole, claim);
        if (Point& point = here(); holdsNowThat(point, setOf(test.whole)))
            extend(point, turn);
    }
    m_binding.set(test.whole, Claim());
}

void Solver::extend(Point& point, const Tick* turn)
{
    if (!point.move)
        point.move = Tactics::moveFrom(m_rule, point.bound);
    const auto [offering, slot, lead] = *point.move;
    if (offering != nullptr)
        return extendByOffer(*offering, turn);
    if (slot == omitted)
        return extendByClaim();
    const Cast& cast = m_situation.society.cast();
    Point& next = m_tactics.at(m_rule, point.bound | setOf(slot));
    std::vector<SubjectId>& candidates = m_tactics.candidates;
    const std::size_t first = candidates.size();
    if (lead == nullptr || !followLead(slot, m_rule.sorts[slot], *lead, m_binding, m_situation, candidates)) {
        tryEverybody(slot, next, turn);
    } else if (candidates.size() > first) {
        const auto run =
            std::ranges::subrange(candidates.begin() + static_cast<std::ptrdiff_t>(first), candidates.end());
        std::ranges::sort(run);
        const auto end = static_cast<std::size_t>(std::ranges::unique(run).begin() - candidates.begin());
        for (std::size_t i = first, before = m_solutions->size(); i < end && !hasEnough(before); ++i) {
            if (candidates[i] && (!turn || isTurnOf(cast[candidates[i]].luck, *turn, Cast::pollPeriod)))
                trySubject(slot, candidates[i], next);
        }
    }
    candidates.resize(first);
}

namespace {

/// In order, all who are at an end of a kind of tie that the role must have. Unset if it needs no rare one.
std::optional<std::vector<PersonId>> fewWhoCanFill(const TiesOfRole& ties, const Society& society)
{
    for (const Word kind : ties.kinds()) {
        const std::set<PersonId>& open = society.relationships().inKind(kind, false);
        const std::set<PersonId>& secret = society.relationships().inKind(kind, true);
        if (4 * (open.size() + secret.size()) > society.cast().size())
            continue;
        std::vector<PersonId> few;
        std::ranges::set_union(open, secret, std::back_inserter(few));
        return few;
    }
    return std::nullopt;
}

} // namespace

void Solver::tryEverybody(Slot slot, Point& next, const Tick* turn)
{
    const Cast& cast = m_situation.society.cast();
    const TiesOfRole ties(m_rule, slot, m_situation.society);
    for (const Sort sort : allSorts) {
        if ((m_rule.sorts[slot] & sortsOf(sort)) == 0)
            continue;
        if (turn && sort == Sort::Person) {
            for (const PersonId person : cast.polledAt(*turn)) {
                if (ties.mayBeHadBy(person))
                    trySubject(slot, person, next);
            }
            continue;
        }
        const std::size_t before = m_solutions->size();
        if (const auto few = sort == Sort::Person ? fewWhoCanFill(ties, m_situation.society) : std::nullopt) {
            for (auto person = few->begin(); person != few->end() && !hasEnough(before); ++person)
                trySubject(slot, *person, next);
            continue;
        }
        for (std::size_t i = 0; i < cast.count(sort) && !hasEnough(before); ++i) {
            if (!turn || isTurnOf(cast[subjectId(sort, i)].luck, *turn, Cast::pollPeriod))
                trySubject(slot, subjectId(sort, i), next);
        }
    }
}

void Solver::trySubject(Slot slot, SubjectId subject, Point& next)
{
    if (++m_budget.spent > m_budget.limit && !m_rule.isBuiltIn)
        throw Explosion(m_budget.limit, "combinations of people in a tick");
    if (!canFill(m_rule, m_situation.society.cast(), slot, subject) || !bindRole(m_rule, m_binding, slot, subject))
        return;
    if (holdsNowThat(next, setOf(slot)))
        extend(next, nullptr);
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
        if (holdsNowThat(here(), setOf(slot)))
            extendByClaim();
        m_binding.set(slot, Claim());
    }
}

} // namespace hearsay
