// The part of a storyteller that opens plots in their turn, and moves them along.

#include "story/telling/Storyteller.h"

namespace hearsay {

namespace {

bool restsOnWrittenWant(const Rule& rule, const Binding& binding, const Situation& situation)
{
    return std::ranges::any_of(rule.conditions, [&](const Condition& condition) {
        return std::ranges::any_of(condition.anyOf, [&](const Test& test) {
            return test.form->test.lead == Lead::Want && !test.negated && binding[test.a]
                   && situation.society.cast().isWantWritten(binding[test.a]) && holds(test, binding, situation);
        });
    });
}

/// A built-in plot on a tie that only an earlier story made is as much an invention as that story was.
bool isInvention(const Rule& rule, const Binding& binding, const Situation& situation)
{
    const Society& society = situation.society;
    bool isMade = false;
    forEachSlot(rule.isBuiltIn ? rule.againFor & binding.bound() & ~allPeople : 0, [&](Slot slot) {
        const Claim& claim = binding.claim(slot);
        isMade = isMade || (society.lexicon()[claim.kind].isRelationship && society.isRecent(claim, eternity));
    });
    return isMade || (rule.isInvented && !restsOnWrittenWant(rule, binding, situation));
}

bool asksForWant(const Rule& rule)
{
    return std::ranges::any_of(rule.conditions, [](const Condition& condition) {
        return condition.anyOf.front().form->test.lead == Lead::Want;
    });
}

} // namespace

Storyteller::Key Storyteller::subjectOf(const Rule& rule, const Binding& people, const Society& society)
{
    Key sum = 0; // So that their order does not matter.
    forEachSlot(rule.againFor & people.bound(), [&](Slot slot) {
        sum += (slot < personSlots ? Random().with(society.cast()[people[slot]].luck)
                                   : luckOfClaim({}, people.claim(slot), society))
                   .bits();
    });
    return sum;
}

float Storyteller::habitOf(const Rule& rule, const Binding& people, const Society& society)
{
    std::optional<float> leaning;
    forEachSlot(rule.isBuiltIn && rule.isInvented ? rule.actors & people.bound() & allPeople : 0, [&](Slot slot) {
        leaning = leaning.value_or(Random().with(society.cast()[people[slot]].luck).with(rule.name).unit());
    });
    return leaning.value_or(1) > 2.0F / 3 ? 1 : 0.06F;
}

void Storyteller::sendToMeetings(const Situation& situation)
{
    if (!isDue(m_openings.nextLook(), situation.society.now()))
        return;
    for (const Match& match : m_openings.look(contextOf(situation))) {
        const Rule& rule = m_book->rules[match.rule];
        TrialBudget budget;
        try {
            const std::optional<Binding> binding = m_source == EventSource::Run && isFree(situation, match, false)
                                                       ? pick(situation, match, budget)
                                                       : std::nullopt;
            const EventPattern& meeting = rule.steps.back().on;
            if (binding)
                situation.society.send({.who = (*binding)[meeting.actor],
                                        .whom = (*binding)[meeting.target],
                                        .cause = match.trail().front()->moment,
                                        .isStanding = true});
        } catch (const Explosion& explosion) {
            m_matcher.stop(match.rule, explosion);
        }
    }
}

float Storyteller::claimToTurn(const Situation& situation, const Match& match, Pacer::Lane lane)
{
    constexpr float ofAuthor = 1000, ofMadeTie = 0.1F, forEachOtherPlot = 0.45F;
    const Rule& rule = m_book->rules[match.rule];
    const Key subject = subjectOf(rule, match.people, situation.society);
    if (m_openings.isAnyAbout(subject) || isResting(situation, match.rule, match.people))
        return 0;
    TrialBudget budget;
    const std::optional<Binding> binding = pick(situation, match, budget);
    if (!binding || isInvention(rule, *binding, situation) != (lane == Pacer::Lane::Invented))
        return 0;
    float claim = valueOf(rule.paced.value(), *binding, situation)
                  * m_pacer.freshnessOf({turnKeyOf(match.rule), subject}, situation.society)
                  * (rule.isBuiltIn ? 1 : ofAuthor)
                  * (lane == Pacer::Lane::Invented && !rule.isInvented ? ofMadeTie : 1);
    forEachSlot(rule.actors, [&](Slot slot) {
        for (std::size_t plots = m_openings.countWith((*binding)[slot]); plots > 0; --plots)
            claim *= forEachOtherPlot;
    });
    return claim;
}

void Storyteller::giveTurn(const Situation& situation, bool isSkipping, std::vector<Match>& matches)
{
    const Society& society = situation.society;
    // Turns are dear, and most come to nothing. A skip has fewer, and offers each to only a share of the built-in
    // plots, which are as much likelier to open.
    const float patience = isSkipping ? 5 : 1;
    const float share = isSkipping ? 0.35F : 1;
    const std::optional<Pacer::Lane> lane =
        m_paced.empty() ? std::nullopt : m_pacer.laneDue(society, m_openings.all().size(), patience);
    if (!lane)
        return;
    const std::vector<PersonId> people = m_pacer.nextPeople(society.cast());
    const Random luck = m_states[m_paced.front()].luck.with("turn").with(std::bit_cast<std::uint64_t>(society.now()));
    WeightedDraw<std::optional<Match>> draw(luck);
    constexpr float ofQuiet = 12; // When all that is left has been heard before, little opens.
    draw.offer(std::nullopt, (*lane == Pacer::Lane::Drawn ? ofQuiet : ofQuiet / 10) * share / patience);
    for (const std::size_t index : people.empty() ? std::span<const std::size_t>() : m_paced) {
        const Rule& rule = m_book->rules[index];
        if (isStopped(index) || (isSkipping && rule.isBuiltIn && !luck.with("share").with(rule.name).chance(share))
            || (*lane == Pacer::Lane::Invented ? !rule.isInvented && (rule.againFor & ~allPeople) == 0
                                               : rule.isInvented && !asksForWant(rule)))
            continue;
        try {
            // A plot that fits many people is no likelier for it.
            WeightedDraw<std::optional<Match>> fitting(luck.with(rule.name));
            float best = 0;
            for (const Match& match : m_matcher.findTurns(index, people, situation)) {
                const float claim = claimToTurn(situation, match, *lane);
                fitting.offer(match, claim * habitOf(rule, match.people, society));
                best = std::max(best, claim);
            }
            draw.offer(fitting.choice(), best);
        } catch (const Explosion& explosion) {
            m_matcher.stop(index, explosion);
        }
    }
    const std::optional<Match>& chosen = draw.choice();
    m_pacer.noteTurn(*lane, society.now(),
                     chosen
                         ? std::optional<Pacer::Topic>({turnKeyOf(chosen->rule), subjectOf(m_book->rules[chosen->rule],
                                                                                           chosen->people, society)})
                         : std::nullopt);
    if (chosen)
        matches.insert(std::ranges::upper_bound(matches, chosen->rule, {}, &Match::rule), *chosen);
}

} // namespace hearsay
