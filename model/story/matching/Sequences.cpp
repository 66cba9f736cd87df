#include "story/matching/Sequences.h"

namespace hearsay {
namespace {

constexpr Seconds grace = 1e-4; ///< A step that comes exactly as `within` ends still counts.

bool hasTags(const EventPattern& pattern, const Event& event)
{
    const auto has = [&](Word tag) { return event.hasTag(tag); };
    return std::ranges::all_of(pattern.tags, has) && std::ranges::none_of(pattern.withoutTags, has);
}

bool bindClaim(const Rule& rule, Binding& binding, const ClaimPattern& pattern, const Claim& claim,
               const Lexicon& lexicon)
{
    if (!pattern.isVariable()) {
        return bindRole(rule, binding, pattern.a, claim.a) && bindRole(rule, binding, pattern.b, claim.b)
               && bindRole(rule, binding, pattern.c, claim.c) && bindRole(rule, binding, pattern.d, claim.d);
    }
    const Claim meant = lexicon.canonical(pattern.negated ? claim.opposite() : claim);
    if (!binding.has(pattern.variable))
        binding.set(pattern.variable, meant);
    return binding.claim(pattern.variable) == meant;
}

std::optional<Binding> merged(const Rule& rule, Binding binding, const Binding& way)
{
    bool agrees = true;
    forEachSlot(way.bound(), [&](Slot slot) {
        if (slot < personSlots)
            agrees = agrees && bindRole(rule, binding, slot, way[slot]);
        else if (binding.has(slot))
            agrees = agrees && binding.claim(slot) == way.claim(slot);
        else
            binding.set(slot, way.claim(slot));
    });
    return agrees ? std::optional(binding) : std::nullopt;
}

std::uint64_t indexKey(std::size_t stepsDone, SubjectId subject)
{
    return std::uint64_t{stepsDone} << 32 | (subject ? subject.index() + 1 : 0);
}

std::uint64_t indexKey(OpeningId opening)
{
    return std::uint64_t{1} << 63 | opening;
}

/// Only for a person, and for the first few steps.
std::optional<std::size_t> bitFor(std::size_t stepsDone, SubjectId subject)
{
    constexpr std::size_t steps = 3;
    return isPerson(subject) && stepsDone <= steps ? std::optional(subject.index() * steps + stepsDone - 1)
                                                   : std::nullopt;
}

void forEachSubjectIn(const Binding& binding, const auto& visit)
{
    visit(SubjectId());
    forEachSlot(binding.bound() & allPeople, [&](Slot slot) { visit(binding[slot]); });
}

} // namespace

bool Sequence::isVetoed(const Binding& full) const
{
    return std::ranges::any_of(vetoes, [&](const Binding& veto) { return full.only(veto.bound()) == veto; });
}

bool isOfSort(const Event& event, const EventPattern& pattern, const Lexicon& lexicon)
{
    const auto isOfKind = [&](const ClaimPattern& wanted, const Claim& claim) {
        return wanted.isVariable()
               || (wanted.negated == claim.negated
                   && (wanted.kind == claim.kind
                       || (claim.kind == words::die && lexicon[claim.kind].is == wanted.kind)));
    };
    return (pattern.type ? pattern.type == event.type : !event.isChangeOfMind())
           && (!pattern.about || (event.about && isOfKind(*pattern.about, *event.about))) && hasTags(pattern, event);
}

Bindings waysToMatch(const Rule& rule, const EventPattern& pattern, const Event& event, const Binding& seed,
                     const Lexicon& lexicon)
{
    Bindings ways;
    if (!isOfSort(event, pattern, lexicon))
        return ways;
    const auto tryOrder = [&](SubjectId actor, SubjectId target, const std::optional<Claim>& about) {
        Binding binding = seed;
        if (!bindRole(rule, binding, pattern.actor, actor) || !bindRole(rule, binding, pattern.target, target)
            || !bindRole(rule, binding, pattern.third, event.third)
            || !bindRole(rule, binding, pattern.fourth, event.fourth)
            || (pattern.about && !bindClaim(rule, binding, *pattern.about, *about, lexicon)))
            return;
        if (pattern.witness == omitted)
            ways.push_back(binding);
        for (const PersonId witness : pattern.witness == omitted ? std::span<const PersonId>() : event.witnesses) {
            if (Binding seen = binding; bindRole(rule, seen, pattern.witness, witness))
                ways.push_back(seen);
        }
    };
    const auto tryPeople = [&](SubjectId actor, SubjectId target) {
        tryOrder(actor, target, event.about);
        if (pattern.about && event.about->b && lexicon.isSymmetric(event.about->kind))
            tryOrder(actor, target, event.about->reversed());
    };
    tryPeople(event.actor, event.target);
    if (event.target && (event.hasTag(words::mutual) || event.type == words::meet))
        tryPeople(event.target, event.actor);
    std::ranges::sort(ways);
    ways.erase(std::ranges::unique(ways).begin(), ways.end());
    return ways;
}

void Sequences::feed(const Rule& rule, const EventPtr& event, const Binding& seed, const Situation& situation,
                     TrialBudget& budget, std::vector<Sequence>& complete)
{
    const auto waysFor = [&](const EventPattern& pattern) {
        return waysToMatch(rule, pattern, *event, seed, situation.society.lexicon());
    };
    // `unless` looks strictly between steps, so an event advances old sequences first, then vetoes them, and never
    // vetoes what it has just advanced.
    std::vector<Sequence> advanced;
    for (const Binding& way : waysFor(rule.steps.front().on))
        advanced.push_back({way, {event}, situation.society.now() + rule.within});
    for (std::size_t done = 1; done <= rule.steps.size() && !m_open.empty(); ++done) {
        for (const Binding& way : done < rule.steps.size() ? waysFor(rule.steps[done].on) : Bindings()) {
            for (const Serial serial : concernedBy(rule, done, way)) {
                const Sequence& earlier = m_open.at(serial).sequence;
                if (const auto binding = merged(rule, earlier.binding, way); binding && !earlier.isVetoed(*binding)) {
                    advanced.push_back(earlier);
                    advanced.back().binding = *binding;
                    advanced.back().trail.push_back(event);
                }
            }
            if (advanced.size() > limits::openMatches && !rule.isBuiltIn)
                throw Explosion(limits::openMatches, "open partial matches");
        }
        for (const EventPattern& veto : rule.steps[done - 1].unless) {
            for (const Binding& way : waysFor(veto))
                applyVeto(rule, done, way);
        }
    }

    std::vector<Binding> solutions;
    for (Sequence& sequence : advanced) {
        const Seconds deadline = sequence.deadline;
        if (sequence.trail.size() < rule.steps.size()) {
            keep(std::move(sequence), deadline + grace);
        } else if (rule.steps.back().unless.empty()) {
            complete.push_back(std::move(sequence));
        } else {
            solutions.clear();
            Solver(rule, situation, budget, 0).solve(sequence.binding, solutions);
            if (!solutions.empty())
                keep(std::move(sequence), deadline);
        }
    }
}

void Sequences::resume(const Rule& rule, Sequence sequence)
{
    const Seconds expiry = sequence.deadline + (sequence.trail.size() < rule.steps.size() ? grace : 0);
    keep(std::move(sequence), expiry);
}

std::vector<const Sequence*> Sequences::of(OpeningId opening) const
{
    std::vector<const Sequence*> found;
    if (const auto serials = m_index.find(indexKey(opening)); serials != m_index.end()) {
        for (const Serial serial : serials->second)
            found.push_back(&m_open.at(serial).sequence);
    }
    return found;
}

bool Sequences::hasAnyOf(OpeningId opening) const
{
    return m_index.contains(indexKey(opening));
}

void Sequences::dropCued(OpeningId opening, const Event* cue)
{
    const auto serials = m_index.find(indexKey(opening));
    for (const Serial serial : serials != m_index.end() ? serials->second : std::set<Serial>()) {
        if (m_open.at(serial).sequence.trail.front().get() == cue)
            drop(serial);
    }
}

std::vector<Sequence> Sequences::open() const
{
    std::vector<Sequence> all;
    for (const auto& [serial, open] : m_open)
        all.push_back(open.sequence);
    return all;
}

void Sequences::expire(const Rule& rule, Seconds now, std::vector<Sequence>& complete)
{
    while (isDue(nextDeadline(), now)) {
        if (Sequence sequence = drop(m_deadlines.begin()->second); sequence.trail.size() == rule.steps.size())
            complete.push_back(std::move(sequence));
    }
}

std::vector<Sequences::Serial> Sequences::concernedBy(const Rule& rule, std::size_t stepsDone, const Binding& way) const
{
    SlotSet shared = rule.plot.inherited & way.bound() & rule.variables;
    for (const Step& step : std::span(rule.steps).first(stepsDone))
        shared |= step.on.slotSet() & way.bound() & rule.variables;
    const SubjectId subject = shared != 0 ? way[std::countr_zero(shared)] : SubjectId();
    if (const std::optional<std::size_t> bit = bitFor(stepsDone, subject);
        bit && (*bit >= m_isInIndex.size() || !m_isInIndex[*bit]))
        return {};
    const auto found = m_index.find(indexKey(stepsDone, subject));
    return found == m_index.end() ? std::vector<Serial>() : std::vector(found->second.begin(), found->second.end());
}

void Sequences::applyVeto(const Rule& rule, std::size_t stepsDone, const Binding& way)
{
    for (const Serial serial : concernedBy(rule, stepsDone, way)) {
        Sequence& sequence = m_open.at(serial).sequence;
        if (!merged(rule, sequence.binding, way))
            continue;
        const Binding veto = way.only(rule.needed & ~sequence.binding.bound());
        if (veto.bound() == 0)
            drop(serial);
        else if (std::ranges::count(sequence.vetoes, veto) == 0)
            sequence.vetoes.push_back(veto);
    }
}

void Sequences::keep(Sequence sequence, Seconds expiry)
{
    index(++m_lastSerial, sequence, expiry);
    m_open.emplace_hint(m_open.end(), m_lastSerial, Open{std::move(sequence), expiry});
}

void Sequences::reindex()
{
    for (const auto& [serial, open] : m_open)
        index(serial, open.sequence, open.expiry);
}

void Sequences::index(Serial serial, const Sequence& sequence, Seconds expiry)
{
    forEachSubjectIn(sequence.binding, [&](SubjectId subject) {
        std::set<Serial>& serials = m_index[indexKey(sequence.trail.size(), subject)];
        serials.insert(serials.end(), serial);
        noteInIndex(sequence.trail.size(), subject, true);
    });
    if (sequence.opening != 0)
        m_index[indexKey(sequence.opening)].insert(serial);
    if (expiry != eternity)
        m_deadlines.emplace(expiry, serial);
}

void Sequences::noteInIndex(std::size_t stepsDone, SubjectId subject, bool isThere)
{
    if (const std::optional<std::size_t> bit = bitFor(stepsDone, subject)) {
        m_isInIndex.resize(std::max(m_isInIndex.size(), *bit + 1));
        m_isInIndex[*bit] = isThere;
    }
}

Sequence Sequences::drop(Serial serial)
{
    Open open = std::move(m_open.extract(serial).mapped());
    forEachSubjectIn(open.sequence.binding, [&](SubjectId subject) {
        const auto found = m_index.find(indexKey(open.sequence.trail.size(), subject));
        if (found != m_index.end() && found->second.erase(serial) > 0 && found->second.empty()) {
            m_index.erase(found);
            noteInIndex(open.sequence.trail.size(), subject, false);
        }
    });
    if (const auto found = m_index.find(indexKey(open.sequence.opening));
        found != m_index.end() && found->second.erase(serial) > 0 && found->second.empty())
        m_index.erase(found);
    m_deadlines.erase({open.expiry, serial});
    return std::move(open.sequence);
}

} // namespace hearsay
