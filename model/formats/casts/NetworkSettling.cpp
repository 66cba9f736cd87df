// What a `NetworkBuilder` can settle only once it has had every row.

#include "formats/casts/NetworkBuilder.h"

#include "core/Limits.h"
#include "formats/casts/RelationColumns.h"
#include "formats/cells/Headings.h"
#include "formats/cells/KindWords.h"
#include "formats/syntax/Table.h"
#include "scenario/EverydayWords.h"
#include "scenario/WordLists.h"

#include <numeric>
#include <set>
#include <utility>

namespace hearsay {

/// Above 0 if the doubtful ties give people more parents beyond two as they stand than if they are turned round.
std::ptrdiff_t NetworkBuilder::votesByCountOfParents() const
{
    std::array<std::map<std::uint32_t, int>, 2> parents; // As they stand, and turned.
    for (const Tie& tie : m_ties) {
        if (tie.isDoubtful) {
            ++parents[m_kinds[tie.kind].isReversed][tie.to];
            ++parents[!m_kinds[tie.kind].isReversed][tie.from];
        }
    }
    const auto addExcess = [](std::ptrdiff_t sum, const auto& child) { return sum + std::max(child.second - 2, 0); };
    return std::accumulate(parents[0].begin(), parents[0].end(), std::ptrdiff_t{0}, addExcess)
           - std::accumulate(parents[1].begin(), parents[1].end(), std::ptrdiff_t{0}, addExcess);
}

/// Whoever was killed is dead, unless the tie does not say which of the two it was.
void NetworkBuilder::noteKillings()
{
    for (std::uint32_t kind = 0; kind < m_kinds.size() && !m_import.reading.isExport; ++kind) {
        const std::string words = joined(wordsIn(m_kinds[kind].name), " ");
        const bool namesVictim = isListed("names a victim", words);
        if (!namesVictim && !isListed("names a killer", words))
            continue;
        for (const Tie& tie : m_ties) {
            if (tie.kind == kind && !tie.isUndirected)
                people.markAsDead(namesVictim ? tie.to : tie.from);
        }
    }
}

/// "Ann, Bram, mother" makes Ann the mother, unless she is the younger, or those whose ages are known mostly are.
void NetworkBuilder::settleByAges(const SharedList<Person>& cast)
{
    if (std::ranges::count(m_kinds, "parent", &Kind::is) == 0)
        return;
    std::unordered_map<std::string_view, float> ages;
    for (const SharedList<Person>* some : {&cast, m_import.listed}) {
        if (some == nullptr)
            continue;
        for (const Person& person : *some) {
            if (person.age)
                ages.emplace(person.id, *person.age);
        }
    }
    const auto isBackward = [&](const Tie& tie) -> std::optional<bool> {
        const auto from = ages.find(people.idOf(tie.from));
        const auto to = ages.find(people.idOf(tie.to));
        if (m_kinds[tie.kind].is != "parent" || from == ages.end() || to == ages.end() || from->second == to->second)
            return std::nullopt;
        return (from->second < to->second) != m_kinds[tie.kind].isReversed;
    };
    std::ptrdiff_t votes = 0;
    for (const Tie& tie : m_ties) {
        if (const std::optional<bool> backward = tie.isDoubtful ? isBackward(tie) : std::nullopt)
            votes += *backward ? 1 : -1;
    }
    const std::string ground = votes != 0 ? "by the ages" : "by the ages or the number of parents";
    votes = votes != 0 ? votes : votesByCountOfParents();
    Tally turned, assumed, belied;
    for (Tie& tie : m_ties) {
        const auto reading = [&] {
            return inQuotes(people.idOf(tie.from)) + " for the " + m_kinds[tie.kind].name + " of "
                   + inQuotes(people.idOf(tie.to));
        };
        const std::optional<bool> backward = isBackward(tie);
        if (tie.isDoubtful && backward.value_or(votes > 0)) {
            std::array<Side, 2>& sides = m_pairs[tie.pair].sides;
            std::swap(tie.from, tie.to);
            if (Side& there = sides[tie.from < tie.to ? 0 : 1]; !there.isSaid)
                there = sides[tie.from < tie.to ? 1 : 0];
            turned.add(0, [&] { return ground + ", turned a tie round, and took " + reading(); });
        } else if (tie.isDoubtful && !backward) {
            assumed.add(0, [&] { return "with no ages to go by, took " + reading(); });
        } else if (backward.value_or(false)) {
            belied.add(0, [&] {
                return "of " + inQuotes(people.idOf(tie.from)) + " and " + inQuotes(people.idOf(tie.to))
                       + ", the parent is the younger. It stands as written";
            });
        }
    }
    for (const Tally& tally : {turned, assumed, belied})
        tally.report(m_import);
}

/// Where no strength is negative, an enemy's 80 says how much, and not that they are liked.
void NetworkBuilder::settleSigns()
{
    Tally negated;
    for (Pair& pair : m_pairs) {
        for (Side& side : pair.sides) {
            if (!side.isHostile)
                continue;
            side.weight = std::min(side.weight, 0.0);
            if (m_hasSigns || side.isAmicable || side.strength.value_or(0) <= 0)
                continue;
            negated.add(side.line, [&] {
                return "took a strength of " + numberText(*side.strength)
                       + " between rivals for dislike, as no strength in the file is negative";
            });
            side.strength = -*side.strength;
        }
    }
    negated.report(m_import);
}

/// The scale is set by single rows, so that a pair which is listed again grows stronger, and no other weaker.
float NetworkBuilder::strengthOf(const Side& side) const
{
    if (side.strength || side.weight == 0)
        return side.strength.value_or(0);
    const double weight = std::abs(side.weight);
    // Weights are counts with a long tail, so they are spread by their logarithm.
    const double range = logarithm(m_heaviestRow) - logarithm(m_lightestRow);
    const double share = range > 0 ? std::clamp((logarithm(weight) - logarithm(m_lightestRow)) / range, 0.0, 1.0) : 0.4;
    double strength = 15 + 80 * share;
    if (weight > m_heaviestRow)
        strength += (100 - strength) * (1 - std::sqrt(m_heaviestRow / weight));
    return static_cast<float>(std::copysign(std::round(100 * strength) / 100, side.weight));
}

SharedList<Relationship> NetworkBuilder::relationships(const Scenario& senses) const
{
    const auto isSaidBackToo = [&](const Tie& tie) {
        std::uint32_t index = m_pairs[tie.pair].latestTie;
        while (index != none && (m_ties[index].kind != tie.kind || m_ties[index].from != tie.to))
            index = m_ties[index].earlierOfPair;
        return index != none;
    };
    SharedList<Relationship> all;
    std::set<std::uint32_t> feltPairs;

    std::set<std::array<std::uint32_t, 3>> parents; // A pair listed both ways round may have been turned into one tie.
    for (const Tie& tie : m_ties) {
        const Side& there = m_pairs[tie.pair].sides[tie.from < tie.to ? 0 : 1];
        const Side& back = m_pairs[tie.pair].sides[tie.from < tie.to ? 1 : 0];
        const Kind& kind = m_kinds[tie.kind];
        if (tie.isDoubtful && !parents.insert({tie.from, tie.to, tie.kind}).second)
            continue;
        Relationship& entry = all.emplace_back(
            Relationship{people.idOf(tie.from), people.idOf(tie.to), kind.name, strengthOf(there), {}, tie.isSecret});
        const std::optional<float> wanted = back.isSaid           ? strengthOf(back)
                                            : there.holdsBothWays ? entry.strength
                                                                  : std::nullopt;
        if (kind.isOneWay || wanted != entry.strength)
            entry.strengthBack = wanted;
        const bool isFelt = there.isSaid || (kind.isUnderstood && !kind.isDirected);
        if (!isFelt)
            entry.strength = entry.strengthBack = std::nullopt;
        // Two have one feeling each way, so of several such ties the first gives it.
        if (kind.isDirected && !there.isSaid && !back.isSaid && feltPairs.insert(tie.pair).second) {
            const auto [forth, returned] = senses.firstFeelingsOf(kind.name);
            entry.strength = forth;
            entry.strengthBack = kind.isOneWay && !tie.isMutual ? returned : forth;
        }
        if (kind.isOneWay && tie.isMutual && !isSaidBackToo(tie))
            all.push_back({entry.to, entry.from, kind.name, entry.strengthBack,
                           entry.strengthBack ? entry.strength : std::nullopt, tie.isSecret});
    }
    if (all.size() > limits::relationships)
        throw InputError({m_import.file()}, "with its mutual ties written out, this is "
                                                + overLimit(limits::relationships, "relationships"));
    return all;
}

void NetworkBuilder::declareKinds(Scenario& scenario) const
{
    std::vector<std::string> guesses;
    for (const Kind& kind : m_kinds) {
        if (kind.is == kind.name && !kind.isDeclared)
            continue;
        if (kind.is != kind.name && scenario.countsAs(kind.is, kind.name))
            throw InputError({m_import.file()}, inQuotes(kind.name) + " comes round to count as itself");
        scenario.kinds[kind.name] = {.is = kind.is == kind.name ? "" : kind.is, .reversed = kind.isReversed};
        if (constexpr std::size_t mostNamed = 20; !kind.isDeclared && guesses.size() < mostNamed)
            guesses.push_back(inQuotes(kind.name) + " as " + kind.is + (kind.isReversed ? " the other way round" : ""));
    }
    if (!guesses.empty())
        m_import.note("counted " + listed(guesses));
    for (const Kind& kind : m_kinds) {
        if (scenario.kinds.contains(kind.name) && scenario.lineageOf(kind.name).size() == limits::nesting)
            throw InputError({m_import.file()},
                             inQuotes(kind.name) + " counts as " + overLimit(limits::nesting, "kinds"));
    }
    // A kind takes its direction from what it counts as, so a second pass mends what the first one disturbed.
    for (bool isSettled = false; !std::exchange(isSettled, true);) {
        for (const Kind& kind : m_kinds) {
            if (kind.isOneWay != scenario.isOneWay(kind.name)) {
                scenario.kinds[kind.name].oneWay = kind.isOneWay;
                isSettled = false;
            }
        }
    }
}

Scenario NetworkBuilder::finish()
{
    m_import.reading.isExport = (columns.has(ColumnRole::StrengthBack) && columns.has(ColumnRole::OneWay))
                                || people.columns.has(ColumnRole::UnstatedAge);
    people.judgeColumns();
    readRelationColumns(people, isSheet, m_import, [&](const ListedTie& tie) { addTie(tie); });
    noteKillings();
    Scenario scenario;
    scenario.people = people.finish();
    scenario.groups = std::move(people.groups);
    scenario.secrets = std::move(people.secrets);
    if (scenario.people.empty())
        throw InputError({m_import.file()}, "there is nobody in it");
    declareKinds(scenario);
    settleByAges(scenario.people);
    settleSigns();
    scenario.relationships = relationships(scenario);
    for (const Tally& tally :
         {m_selfTies, m_hasNumbers ? m_unweighed : Tally(), m_repeats, m_halfSecrets, m_oddLabels, m_oddWays})
        tally.report(m_import);
    columns.report(headerLine);
    return scenario;
}

} // namespace hearsay
