#include "formats/casts/NetworkBuilder.h"

#include "core/Limits.h"
#include "formats/casts/Headings.h"
#include "formats/syntax/Table.h"

namespace hearsay {
namespace {

/// "sired" and "owes money to" do. "1.1.1" and a sentence do not.
bool readsLikeKind(std::string_view label)
{
    constexpr std::size_t longest = 30;
    return label == "+" || label == "-"
           || (!label.empty() && label.size() <= longest && std::ranges::count(label, ' ') < 3
               && (std::isalpha(static_cast<unsigned char>(label[0])) != 0 || (label[0] & 0x80) != 0));
}

} // namespace

std::optional<double> NetworkBuilder::numberIn(const Row& row, ColumnRole role) const
{
    const Cell& cell = row.cells[static_cast<std::size_t>(role)];
    if (cell.text.empty())
        return std::nullopt;
    if (const std::optional<double> plain = hasDecimalCommas ? std::nullopt : hearsay::numberIn(cell.text))
        return plain;
    if (const std::string word = lowercase(cell.text);
        role == ColumnRole::Weight && (word == "na" || word == "nan" || word == "null"))
        return std::nullopt;
    return numberInCell(cell.text, columns[cell.column].heading, hasDecimalCommas, {m_import.file(), row.line});
}

std::optional<bool> NetworkBuilder::answerIn(const Row& row, ColumnRole role) const
{
    const Cell& cell = row.cells[static_cast<std::size_t>(role)];
    const std::optional<bool> answer = cell.text.empty() ? std::nullopt : yesOrNo(cell.text);
    if (!answer && !cell.text.empty())
        throw InputError({m_import.file(), row.line}, inQuotes(cell.text) + " under "
                                                          + inQuotes(columns[cell.column].heading)
                                                          + " is neither yes nor no");
    return answer;
}

std::optional<double> NetworkBuilder::weightIn(const Row& row) const
{
    if (row[ColumnRole::Weight] == "+" || row[ColumnRole::Weight] == "-")
        return row[ColumnRole::Weight] == "+" ? 1 : -1;
    const std::optional<double> weight = numberIn(row, ColumnRole::Weight);
    return weight || row[ColumnRole::Label].empty() ? weight : hearsay::numberIn(row[ColumnRole::Label]);
}

std::uint32_t NetworkBuilder::kindIn(const Row& row, bool isNegative, bool isDirected)
{
    std::string name = lowercase(row[ColumnRole::Kind]);
    if (name == "directed" || name == "undirected" || name == "mutual") // Gephi's "Type" is no kind of relationship.
        name.clear();
    if (const std::string_view label = row[ColumnRole::Label]; name.empty() && readsLikeKind(label))
        name = lowercase(label);
    else if (!label.empty() && name != lowercase(label) && !hearsay::numberIn(label))
        m_oddLabels.add(row.line, [&] { return "left out the label " + inQuotes(label); });
    if (name.empty())
        name = isNegative ? "rival" : "friend";
    ++m_import.reading.kinds[name];
    if (const auto chosen = m_import.choices.kinds.find(name);
        chosen != m_import.choices.kinds.end() && !chosen->second.empty())
        name = chosen->second;
    name = name == "+" ? "friend" : name == "-" ? "rival" : name;
    const auto [known, isNew] = m_kindByName.try_emplace(name, m_kinds.size());
    if (isNew) {
        const bool isCommon = std::ranges::count(commonKinds, name) > 0;
        const std::optional<bool> said = answerIn(row, ColumnRole::OneWay);
        m_kinds.push_back({name, said.value_or(isCommon ? Scenario().isOneWay(name) : isDirected)});
        if (!said && !isCommon && isDirected && m_kinds.size() <= 10)
            m_import.note("took " + inQuotes(name) + " to hold one way, as its edges are directed", row.line);
    }
    return known->second;
}

void NetworkBuilder::noteStrength(const Row& row, ColumnRole role, Side& side) const
{
    const std::optional<double> strength = numberIn(row, role);
    if (!strength)
        return;
    if (std::abs(*strength) > 100)
        throw InputError({m_import.file(), row.line}, "a strength runs from -100 to 100, not " + numberText(*strength)
                                                          + ". Call the column \"weight\" to have it scaled");
    if (side.strength && *side.strength != static_cast<float>(*strength))
        throw InputError({m_import.file(), row.line},
                         "the strength here differs from "
                             + (side.line > 0 ? "the one on line " + std::to_string(side.line) : "an earlier one")
                             + ". Two people have one strength each way");
    side = {side.weight, static_cast<float>(*strength), static_cast<std::uint32_t>(row.line), true, side.holdsBothWays};
}

void NetworkBuilder::addTie(std::uint32_t from, std::uint32_t to, bool isDirected, std::span<const Cell> cells,
                            std::size_t line)
{
    Row row{.line = line};
    for (const Cell& cell : cells) {
        const Cell trimmedCell{cell.column, trimmed(cell.text)};
        columns.sample(trimmedCell);
        if (!trimmedCell.text.empty())
            row.cells[static_cast<std::size_t>(columns[cell.column].role)] = trimmedCell;
    }
    if (from == to)
        return m_selfTies.add(
            line, [&] { return "left out a tie from " + inQuotes(people.idOf(from)) + " to the same person"; });
    people.markAsTied(from);
    people.markAsTied(to);

    const std::optional<double> strength = numberIn(row, ColumnRole::Strength);
    const std::optional<double> weight = weightIn(row);
    m_hasNumbers = m_hasNumbers || strength || weight;
    if (!strength && !weight && !weighsOneUnlessSaid)
        m_unweighed.add(line, [] { return "this row has no number, and is given a weight of 1"; });
    const std::uint32_t kind = kindIn(row, strength.value_or(weight.value_or(0)) < 0, isDirected);

    std::uint32_t& pair = m_pairByEnds[quint64{std::min(from, to)} << 32 | std::max(from, to)];
    if (pair == 0) {
        m_pairs.emplace_back();
        pair = static_cast<std::uint32_t>(m_pairs.size());
    }
    Side& there = m_pairs[pair - 1].sides[from < to ? 0 : 1];
    noteStrength(row, ColumnRole::Strength, there);
    noteStrength(row, ColumnRole::StrengthBack, m_pairs[pair - 1].sides[from < to ? 1 : 0]);
    const double heft = std::clamp(weight.value_or(1), -1e30, 1e30);
    there.weight += m_kinds[kind].name == "rival" ? -std::abs(heft) : heft;
    there.isSaid = true;
    there.holdsBothWays = there.holdsBothWays || !m_kinds[kind].isOneWay;
    keep({from, to, kind, pair - 1, m_pairs[pair - 1].latestTie, answerIn(row, ColumnRole::Secret).value_or(false)},
         line);
}

void NetworkBuilder::keep(const Tie& tie, std::size_t line)
{
    const auto names = [&] { return inQuotes(people.idOf(tie.from)) + " and " + inQuotes(people.idOf(tie.to)); };
    std::size_t kindsOfPair = 1;
    for (std::uint32_t index = tie.earlierOfPair; index != none; index = m_ties[index].earlierOfPair, ++kindsOfPair) {
        const Tie& other = m_ties[index];
        if (other.kind != tie.kind || (m_kinds[tie.kind].isOneWay && other.from != tie.from))
            continue;
        if (other.isSecret != tie.isSecret)
            m_halfSecrets.add(line,
                              [&] { return names() + " are listed again with another secrecy, and the first stands"; });
        return m_repeats.add(line, [&] { return names() + " are listed again, and merged into one relationship"; });
    }
    if (m_ties.size() == limits::relationships)
        throw InputError({m_import.file(), line}, "this is " + overLimit(limits::relationships, "relationships"));
    if (kindsOfPair > limits::kindsOfPair)
        throw InputError({m_import.file(), line},
                         "this is " + overLimit(limits::kindsOfPair, "kinds between two people"));
    m_pairs[tie.pair].latestTie = static_cast<std::uint32_t>(m_ties.size());
    m_ties.push_back(tie);
}

std::vector<Relationship> NetworkBuilder::relationships() const
{
    double heaviest = 0;
    double lightest = std::numeric_limits<double>::infinity();
    for (const Pair& pair : m_pairs) {
        for (const Side& side : pair.sides) {
            heaviest = std::max(heaviest, std::abs(side.weight));
            lightest = side.weight != 0 ? std::min(lightest, std::abs(side.weight)) : lightest;
        }
    }
    // Weights are counts with a long tail, so they are spread by their logarithm.
    const double range = heaviest > lightest ? logarithm(heaviest) - logarithm(lightest) : 0;
    const auto strengthOf = [&](const Side& side) {
        if (side.strength || side.weight == 0)
            return side.strength.value_or(0);
        const double share = range > 0 ? (logarithm(std::abs(side.weight)) - logarithm(lightest)) / range : 0.4;
        return static_cast<float>(std::copysign(std::round(1500 + 8000 * share) / 100, side.weight));
    };
    std::vector<Relationship> all;
    all.reserve(m_ties.size());
    for (const Tie& tie : m_ties) {
        const Side& there = m_pairs[tie.pair].sides[tie.from < tie.to ? 0 : 1];
        const Side& back = m_pairs[tie.pair].sides[tie.from < tie.to ? 1 : 0];
        const Kind& kind = m_kinds[tie.kind];
        Relationship& entry = all.emplace_back(
            Relationship{people.idOf(tie.from), people.idOf(tie.to), kind.name, strengthOf(there), {}, tie.isSecret});
        const std::optional<float> wanted = back.isSaid           ? strengthOf(back)
                                            : there.holdsBothWays ? entry.strength
                                                                  : std::nullopt;
        if (kind.isOneWay || wanted != entry.strength)
            entry.strengthBack = wanted;
    }
    return all;
}

Scenario NetworkBuilder::finish()
{
    Scenario scenario{.people = people.finish()};
    if (scenario.people.empty())
        throw InputError({m_import.file()}, "there is nobody in it");
    scenario.relationships = relationships();
    for (const Kind& kind : m_kinds) {
        if (kind.isOneWay != scenario.isOneWay(kind.name))
            scenario.kinds[kind.name].oneWay = kind.isOneWay;
    }
    for (const Tally& tally : {m_selfTies, m_hasNumbers ? m_unweighed : Tally(), m_repeats, m_halfSecrets, m_oddLabels})
        tally.report(m_import);
    columns.report(headerLine);
    return scenario;
}

} // namespace hearsay
