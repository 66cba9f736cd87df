// The part of a storyteller that chooses: one of several rules for an event, and one of a rule's wordings.

#include "story/telling/Storyteller.h"

namespace hearsay {
namespace {

/// A draw is among the rules of the highest rank that fit, so that a plot that is under way goes on.
enum class Rank : std::uint8_t { Plain, BuiltInBeat, AuthorsBeat };

struct BranchDraw {
    Rank rank = Rank::Plain;
    WeightedDraw<const Match*> among;
    /// The author's rules that are no beats. They join any draw but one among the author's own beats.
    std::vector<std::pair<const Match*, float>> authors;
};

} // namespace

void Storyteller::chooseBranches(const Situation& situation, std::vector<Match>& matches)
{
    using Fork = std::tuple<const Event*, std::string_view, PersonId>; // Each witness of an event has their own fork.
    const auto forkOf = [&](const Match& match) {
        const Rule& rule = m_book->rules[match.rule];
        return Fork(match.trail().back().get(), rule.branch->name, match.people[rule.steps.back().on.witness]);
    };
    const auto branches = [&](const Match& match) { return m_book->rules[match.rule].branch.has_value(); };
    std::map<Fork, BranchDraw> draws;
    std::map<std::size_t, TrialBudget> budgets; // By rule.
    for (const Match& match : matches | std::views::filter(branches)) {
        const Rule& rule = m_book->rules[match.rule];
        const auto fresh = [&] { return WeightedDraw<const Match*>(luckOf(situation, match, "branch")); };
        BranchDraw& draw = draws.try_emplace(forkOf(match), BranchDraw{Rank::Plain, fresh()}).first->second;
        const Rank rank = !rule.isBeat() ? Rank::Plain : rule.isBuiltIn ? Rank::BuiltInBeat : Rank::AuthorsBeat;
        if ((rank < draw.rank && rule.isBuiltIn) || isStopped(match.rule) || !isFree(situation, match, false))
            continue;
        try {
            const std::optional<Binding> binding = pick(situation, match, budgets[match.rule]);
            const float weight = binding ? valueOf(rule.branch->weight, *binding, situation) : 0;
            if (weight > 0 && rank > draw.rank)
                std::tie(draw.rank, draw.among) = std::pair(rank, fresh());
            constexpr float forNewTurn = 3; // So that a built-in plot seldom goes the same way twice running.
            const bool isNewTurn =
                rank == Rank::BuiltInBeat && !m_pacer.isToldLately(turnKeyOf(match.rule), situation.society.now());
            if (rank == Rank::Plain && !rule.isBuiltIn)
                draw.authors.emplace_back(&match, weight);
            else
                draw.among.offer(&match, isNewTurn ? forNewTurn * weight : weight);
        } catch (const Explosion& explosion) {
            m_matcher.stop(match.rule, explosion);
        }
    }
    if (draws.empty())
        return;
    for (BranchDraw& draw : std::views::values(draws)) {
        for (const auto& [match, weight] : draw.authors)
            draw.among.offer(match, draw.rank == Rank::AuthorsBeat ? 0 : weight);
    }
    std::vector<Match> kept;
    for (Match& match : matches) {
        if (!branches(match) || draws.at(forkOf(match)).among.choice() == &match)
            kept.push_back(std::move(match));
    }
    matches = std::move(kept);
}

/// One that has not been used comes first, and among those the one with most conditions. After that, the longest
/// unused.
const Variant* Storyteller::chooseVariant(const Situation& situation, const Match& match, const Binding& binding,
                                          Slot speaker)
{
    const Rule& rule = m_book->rules[match.rule];
    const std::vector<Variant>& variants = speaker == omitted ? rule.wordings : rule.lines;
    if (variants.empty())
        return nullptr;
    bool hasPlaces = false;
    forEachSlot(rule.mentioned & allPeople, [&](Slot slot) {
        hasPlaces =
            hasPlaces
            || (sortOf(binding[slot]) != Sort::Group && situation.whereabouts.placeNear(binding[slot]) != nullptr);
    });
    RuleState& state = m_states[match.rule];
    state.lastUsed.resize(rule.wordings.size() + rule.lines.size());
    const std::span<std::size_t> lastUsed =
        std::span(state.lastUsed).subspan(speaker == omitted ? 0 : rule.wordings.size());
    Random luck = luckOf(situation, match, "wording").with(speaker);
    std::optional<std::size_t> best;
    std::tuple<bool, std::ptrdiff_t, std::size_t, std::ptrdiff_t, float> lowest;
    for (std::size_t i = 0; i < variants.size(); ++i) {
        const Variant& variant = variants[i];
        const bool lacksPlace =
            !hasPlaces && std::ranges::count(variant.wording, Phrase::Blank::Place, &Phrase::blank) > 0;
        // A narrator varies their words, but somebody who has a particular thing to say says it.
        const std::ptrdiff_t plainness = -std::ssize(variant.conditions);
        const std::tuple rank(lacksPlace, speaker == omitted ? 0 : plainness, lastUsed[i], plainness, luck.unit());
        if (variant.speaker == speaker && (!best || rank < lowest)
            && std::ranges::all_of(variant.conditions,
                                   [&](const Condition& each) { return holds(each, binding, situation); })) {
            best = i;
            lowest = rank;
        }
    }
    if (best)
        lastUsed[*best] = state.timesFired + 1;
    return best ? &variants[*best] : nullptr;
}

} // namespace hearsay
