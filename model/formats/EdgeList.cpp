#include "formats/EdgeList.h"

#include "core/Limits.h"
#include "core/Text.h"
#include "formats/Table.h"

#include <unordered_map>

namespace hearsay {
namespace {

enum ColumnIndex : std::size_t { Source, Target, Kind, Strength, Weight, Secret };

const std::vector<Column> columns{
    {{"source", "from"}, true},
    {{"target", "to"}, true},
    {{"kind", "relationship", "relation", "type"}},
    {{"strength"}},
    {{"weight", "value", "count"}},
    {{"secret"}},
};

std::string kindIn(const Row& row)
{
    std::string kind = lowercase(row.text(Kind));
    if (kind == "+" || kind == "-")
        return kind == "+" ? "friend" : "rival";
    if (!kind.empty() && kind != "directed" && kind != "undirected") // Gephi's "Type" is no kind of relationship.
        return kind;
    return row.number(Strength).value_or(row.number(Weight).value_or(0)) < 0 ? "rival" : "friend";
}

bool isSecretIn(const Row& row)
{
    constexpr std::array<std::string_view, 11> answers{"",  "no",   "n", "false", "0",     "yes",
                                                       "y", "true", "1", "x",     "secret"};
    const auto answer = named<std::size_t>(lowercase(row.text(Secret)), answers);
    if (!answer)
        throw InputError(row.where(), inQuotes(row.text(Secret)) + " under \"secret\" is neither yes nor no");
    return *answer >= 5;
}

class NetworkBuilder {
public:
    explicit NetworkBuilder(Diagnostics& diagnostics) : m_diagnostics(diagnostics) {}

    void add(const Row& row)
    {
        if (row.text(Source).empty())
            throw InputError(row.where(), "this row has no source");
        const std::size_t from = person(row, Source);
        const std::size_t to = row.text(Target).empty() ? from : person(row, Target);
        if (from == to) {
            if (row.text(Target).empty())
                m_diagnostics.warn(row.where(), "this row has no target, so it adds " + inQuotes(row.text(Source))
                                                    + " as a person, and no tie");
            else
                m_diagnostics.warn(row.where(),
                                   "left out a tie from " + inQuotes(row.text(Source)) + " to the same person");
            return;
        }
        Pair& pair = m_pairs[std::min(from, to) * limits::beings + std::max(from, to)];
        const Relationship relationship{
            m_scenario.people[from].id, m_scenario.people[to].id, kindIn(row), {}, {}, isSecretIn(row)};
        const bool isOneWay = m_scenario.isOneWay(relationship.kind);
        if (row.text(Strength).empty() && row.text(Weight).empty() && (row.has(Strength) || row.has(Weight)))
            m_diagnostics.warn(row.where(), "this row has no number, and is given a weight of 1");
        noteStrength(row, pair.sides[from < to ? 0 : 1], isOneWay, relationship.kind == "rival");
        const auto isSame = [&](std::size_t index) {
            const Relationship& other = m_scenario.relationships[index];
            return other.kind == relationship.kind && (!isOneWay || other.from == relationship.from);
        };
        if (std::ranges::any_of(pair.entries, isSame))
            return;
        if (m_scenario.relationships.size() == limits::relationships)
            throw InputError(row.where(), "this is " + overLimit(limits::relationships, "relationships"));
        pair.entries.push_back(m_scenario.relationships.size());
        m_scenario.relationships.push_back(relationship);
        m_ends.emplace_back(&pair, from < to);
    }

    Scenario finish()
    {
        double heaviest = 0;
        double lightest = std::numeric_limits<double>::infinity();
        for (const auto& [key, pair] : m_pairs) {
            for (const Side& side : pair.sides) {
                heaviest = std::max(heaviest, std::abs(side.weight));
                lightest = side.weight != 0 ? std::min(lightest, std::abs(side.weight)) : lightest;
            }
        }
        // Weights are counts with a long tail, so they are spread by their logarithm.
        const auto strengthOf = [&](const Side& side) -> std::optional<float> {
            if (side.line == 0 || side.strength || side.weight == 0)
                return side.line == 0 ? std::nullopt : std::optional(side.strength.value_or(0));
            const double share =
                heaviest > lightest ? std::log(std::abs(side.weight) / lightest) / std::log(heaviest / lightest) : 0.4;
            return static_cast<float>(std::copysign(std::round(1500 + 8000 * share) / 100, side.weight));
        };
        for (std::size_t i = 0; i < m_ends.size(); ++i) {
            const auto& [pair, isForward] = m_ends[i];
            const Side& there = pair->sides[isForward ? 0 : 1];
            const Side& back = pair->sides[isForward ? 1 : 0];
            Relationship& relationship = m_scenario.relationships[i];
            relationship.strength = strengthOf(there);
            const std::optional<float> wanted = back.line > 0         ? strengthOf(back)
                                                : there.holdsBothWays ? relationship.strength
                                                                      : std::nullopt;
            if (wanted != m_scenario.strengthBackOf(relationship))
                relationship.strengthBack = wanted;
        }
        return std::move(m_scenario);
    }

private:
    /// What the rows from one person to another say.
    struct Side {
        std::size_t line = 0;
        std::optional<float> strength;
        double weight = 0;
        bool holdsBothWays = false;
    };

    struct Pair {
        std::array<Side, 2> sides;
        std::vector<std::size_t> entries;
    };

    std::size_t person(const Row& row, ColumnIndex column)
    {
        const auto [known, isNew] = m_people.try_emplace(std::string(row.text(column)), m_scenario.people.size());
        if (!isNew)
            return known->second;
        const std::string& name = known->first;
        if (m_scenario.people.size() == limits::beings)
            throw InputError(row.where(), "this is " + overLimit(limits::beings, "beings"));
        if (const auto [twin, isUnique] = m_spellings.try_emplace(lowercase(name), name); !isUnique)
            m_diagnostics.warn(row.where(), inQuotes(name) + " and " + inQuotes(twin->second)
                                                + " differ only in letter case, and are taken as two people");
        m_scenario.people.push_back(isExtraId(name) ? Person{name + "-person", name} : Person{name});
        return known->second;
    }

    static void noteStrength(const Row& row, Side& side, bool isOneWay, bool isHostile)
    {
        if (const std::optional<double> strength = row.number(Strength)) {
            if (std::abs(*strength) > 100)
                throw InputError(row.where(), "a strength runs from -100 to 100, not " + numberText(*strength)
                                                  + ". Call the column \"weight\" to have it scaled");
            if (side.strength && *side.strength != static_cast<float>(*strength))
                throw InputError(row.where(), "the strength here differs from the one on line "
                                                  + std::to_string(side.line)
                                                  + ". Two people have one strength each way");
            side.strength = static_cast<float>(*strength);
        }
        const double weight = std::clamp(row.number(Weight).value_or(1), -1e30, 1e30);
        side.weight += isHostile ? -std::abs(weight) : weight;
        side.line = row.where().line;
        side.holdsBothWays = side.holdsBothWays || !isOneWay;
    }

    Diagnostics& m_diagnostics;
    Scenario m_scenario;
    std::unordered_map<std::string, std::size_t> m_people;
    std::unordered_map<std::string, std::string> m_spellings;
    std::unordered_map<std::size_t, Pair> m_pairs;
    std::vector<std::pair<const Pair*, bool>> m_ends; ///< By relationship: its pair, and whether it runs from side 0.
};

} // namespace

Scenario parseEdgeList(std::string_view text, const std::string& file, Diagnostics& diagnostics)
{
    NetworkBuilder network(diagnostics);
    readTable(text, file, columns, diagnostics, [&](const Row& row) { network.add(row); });
    Scenario scenario = network.finish();
    if (scenario.people.empty())
        throw InputError({file}, "there are no rows under the header");
    return scenario;
}

} // namespace hearsay
