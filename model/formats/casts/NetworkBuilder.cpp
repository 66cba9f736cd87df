#include "formats/casts/NetworkBuilder.h"

#include "core/Limits.h"
#include "formats/casts/Entities.h"
#include "formats/cells/Headings.h"
#include "formats/cells/KindWords.h"
#include "formats/syntax/Table.h"
#include "scenario/EverydayWords.h"

#include <bit>
#include <set>
#include <utility>

namespace hearsay {
namespace {

/// Any words do. "1.1.1" does not.
bool readsLikeKind(std::string_view label)
{
    const auto isLetter = [](unsigned char letter) { return std::isalpha(letter) != 0 || letter >= 0x80; };
    return label == "+" || label == "-" || (std::ranges::any_of(label, isLetter) && !numberIn(label));
}

/// The same in either order, and different for any two pairs. It is scrambled, as the table hashes by its lowest bits.
std::uint64_t keyOf(std::uint32_t one, std::uint32_t other)
{
    return std::rotl((std::uint64_t{std::min(one, other)} << 32 | std::max(one, other)) * 0x9e3779b97f4a7c15, 32);
}

} // namespace

std::optional<EdgeWay> edgeWayCalled(std::string_view word)
{
    const auto is = [&](std::string_view name) { return word.size() == name.size() && lowercase(word) == name; };
    return is("directed")                     ? EdgeWay::Forward
           : is("undirected") || is("mutual") ? std::optional(EdgeWay::Both)
                                              : std::nullopt;
}

std::optional<double> NetworkBuilder::numberIn(const Row& row, ColumnRole role) const
{
    const Cell& cell = row.cells[static_cast<std::size_t>(role)];
    if (cell.text.empty())
        return std::nullopt;
    if (const std::optional<double> plain = hasDecimalCommas ? std::nullopt : hearsay::numberIn(cell.text))
        return plain;
    if (cell.text == "NA" || (role == ColumnRole::Weight && saysNothing(cell.text)))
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

EdgeWay NetworkBuilder::wayIn(const Row& row)
{
    const Cell& cell = row.cells[static_cast<std::size_t>(ColumnRole::Direction)];
    if (const std::optional<EdgeWay> way = edgeWayCalled(cell.text); way || saysNothing(cell.text))
        return way.value_or(row.way);
    if (const std::optional<bool> answer = yesOrNo(cell.text)) {
        const bool asksIfDirected =
            lowercase(columns[cell.column].heading).find("direct") != std::string::npos
            && !std::ranges::any_of(std::array{"undirect", "bidirect"}, [&](const char* word) {
                   return lowercase(columns[cell.column].heading).find(word) != std::string::npos;
               });
        return *answer == asksIfDirected ? EdgeWay::Forward : EdgeWay::Both;
    }
    const std::string word = joined(wordsIn(cell.text), "");
    if (word == "both" || word == "twoway" || word == "bidirectional" || cell.text == "<->")
        return EdgeWay::Both;
    if (word == "forward" || word == "oneway" || word == "unidirectional" || cell.text == "->")
        return EdgeWay::Forward;
    m_oddWays.add(row.line, [&] {
        return "left out the direction " + inQuotes(cell.text) + ", which is neither \"directed\" nor \"mutual\"";
    });
    return row.way;
}

std::uint32_t NetworkBuilder::kindCalled(std::string name, const Row& row)
{
    const auto chosen = m_import.choices.kinds.find(name);
    const std::string choice = chosen != m_import.choices.kinds.end() ? chosen->second : "";
    const bool meansNothing = lowercase(choice) == "none";
    if (!choice.empty() && !meansNothing)
        name = choice;
    name = name == "+" ? "friend" : name == "-" ? "rival" : name;
    const auto [known, isNew] = m_kindByName.try_emplace(name, m_kinds.size());
    if (!isNew)
        return known->second;
    const std::string said = meansNothing ? "none" : lowercase(row[ColumnRole::CountsAs]);
    const bool isDeclared =
        !said.empty() && (!isBuiltInKind(name) || name == "parent" || name == "sibling" || isDirectedKind(name));
    const EverydayKind word = !isDeclared ? everydayKind(name).value_or(EverydayKind{name})
                              : said == "none"
                                  ? EverydayKind{name}
                                  : EverydayKind{said, answerIn(row, ColumnRole::Reversed).value_or(false)};
    // "hates" may well go unreturned, and "wife" may not.
    const bool followsEdges =
        !isBuiltInKind(name) && (word.is == name ? name != "ex" : word.is == "friend" || word.is == "rival");
    m_kinds.push_back(
        {name, word.is, word.reversed, isDeclared, word.is == "parent" && !saysWhichWay(name), followsEdges});
    m_kinds.back().isUnderstood = word.is != name || (!isDeclared && everydayKind(name));
    m_kinds.back().soundsDirected =
        !m_kinds.back().isUnderstood && !isDeclared && saysWhichWay(name) && wordsIn(name).back() != "with";
    return known->second;
}

const std::vector<NetworkBuilder::Word>& NetworkBuilder::kindsIn(const Row& row, bool isNegative)
{
    constexpr std::size_t longestLabel = 200;
    std::string_view cell = row[ColumnRole::Kind];
    if (const std::string_view label = row[ColumnRole::Label]; cell.empty() && readsLikeKind(label))
        cell = firstLetters(label, longestLabel);
    else if (!label.empty() && lowercase(cell) != lowercase(label) && !hearsay::numberIn(label))
        m_oddLabels.add(row.line, [&] { return "left out the label " + inQuotes(label); });
    const std::string_view usual = isNegative ? std::string_view("rival") : usualKind;
    if (const auto known = m_wordsByCell.find(cell.empty() ? usual : cell); known != m_wordsByCell.end())
        return known->second;
    // An export, which gives both strengths, has one kind in a cell, whatever it looks like.
    const bool isWhole = !row[ColumnRole::StrengthBack].empty() && !row[ColumnRole::OneWay].empty();
    std::vector<std::string> names = isWhole && !cell.empty() ? std::vector{lowercase(cell)} : kindsInCell(cell);
    if (!cell.empty() && (names.empty() || (!isWhole && cell != "-" && lowercase(cell) != "none" && saysNothing(cell))))
        return kindsIn({.line = row.line}, isNegative);
    if (names.empty())
        names.emplace_back(cell = usual);
    if (names.size() > limits::kindsOfPair)
        throw InputError({m_import.file(), row.line},
                         "this is " + overLimit(limits::kindsOfPair, "kinds between two people"));
    std::vector<Word>& words = m_wordsByCell[std::string(cell)];
    for (const std::string& name : names)
        words.push_back({kindCalled(name, row), &m_import.reading.kinds[name]});
    return words;
}

bool NetworkBuilder::runsOneWay(Kind& kind, const Row& row)
{
    const bool isBound = kind.isParent && kind.name != kind.is && !kind.isDeclared; // No two mother each other.
    const std::optional<bool> said = isBound ? std::nullopt : answerIn(row, ColumnRole::OneWay);
    const bool isByEdge = kind.followsEdges && row.way == EdgeWay::Forward
                          && !(row.isListed && kind.is != kind.name && !isOneSided(kind.name));
    const bool isOneWay = said.value_or(isByEdge || kind.isParent || (kind.isCrush && row.way != EdgeWay::Both)
                                        || ((kind.isDirected || kind.soundsDirected) && row.way != EdgeWay::Both));
    if (isByEdge && !said && !kind.isOneWay && m_kinds.size() <= 10 && !entityTiedBy(kind.name))
        m_import.note("took " + inQuotes(kind.name) + " to hold one way"
                          + (row.isListed ? "" : ", as its edges are directed"),
                      row.line);
    kind.isOneWay = kind.isOneWay || isOneWay || (!said && (kind.isCrush || kind.isDirected));
    return isOneWay;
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
    side.strength = static_cast<float>(*strength);
    side.line = static_cast<std::uint32_t>(row.line);
    side.isSaid = true;
}

void NetworkBuilder::addTie(std::uint32_t from, std::uint32_t to, EdgeWay way, std::span<const Cell> cells,
                            std::size_t line)
{
    Row row{.line = line, .way = way};
    for (const Cell& cell : cells) {
        const Cell trimmedCell{cell.column, trimmed(cell.text)};
        const ColumnRole role = columns[cell.column].role;
        // Gephi's "Type" is no kind of relationship, and may have lost that role to a column that is.
        const std::optional<EdgeWay> said =
            role == ColumnRole::Kind || role == ColumnRole::Nothing ? edgeWayCalled(trimmedCell.text) : std::nullopt;
        if (!said || role == ColumnRole::Kind)
            columns.sample(trimmedCell);
        if (said)
            row.way = *said;
        else if (!trimmedCell.text.empty())
            row.cells[static_cast<std::size_t>(role)] = trimmedCell;
    }
    if (!row[ColumnRole::Direction].empty())
        row.way = wayIn(row);
    addRow(from, to, row);
}

void NetworkBuilder::addTie(const ListedTie& tie)
{
    Row row{.line = tie.line,
            .way = tie.isMutual ? EdgeWay::Both : EdgeWay::Forward,
            .isListed = true,
            .mayBeBackward = tie.isDoubtful};
    const auto set = [&](ColumnRole role, std::string_view text) {
        row.cells[static_cast<std::size_t>(role)].text = text;
    };
    const std::string there = tie.strength ? numberText(*tie.strength) : "";
    const std::string back = tie.strengthBack ? numberText(*tie.strengthBack) : "";
    set(ColumnRole::Kind, tie.kind);
    set(ColumnRole::Secret, tie.isSecret ? "yes" : "");
    set(ColumnRole::Strength, there);
    set(ColumnRole::StrengthBack, back);
    addRow(tie.from, tie.to, row);
}

void NetworkBuilder::addRow(std::uint32_t from, std::uint32_t to, const Row& row)
{
    const std::size_t line = row.line;
    if (from == to)
        return m_selfTies.add(
            line, [&] { return "left out a tie from " + inQuotes(people.idOf(from)) + " to the same person"; });
    people.markAsTied(from);
    people.markAsTied(to);

    const std::optional<double> strength = numberIn(row, ColumnRole::Strength);
    const std::optional<double> weight = weightIn(row);
    m_hasNumbers = m_hasNumbers || strength || weight;
    if (!strength && !weight && !weighsOneUnlessSaid && !row.isListed)
        m_unweighed.add(line, [] { return "this row has no number, and is given a weight of 1"; });
    m_hasSigns = m_hasSigns || strength.value_or(0) < 0 || !row[ColumnRole::StrengthBack].empty();
    const std::vector<Word>& words = kindsIn(row, strength.value_or(weight.value_or(0)) < 0);

    std::uint32_t& pair = m_pairByEnds[keyOf(from, to)];
    if (pair == 0) {
        m_pairs.emplace_back();
        pair = static_cast<std::uint32_t>(m_pairs.size());
    }
    Side& there = m_pairs[pair - 1].sides[from < to ? 0 : 1];
    noteStrength(row, ColumnRole::Strength, there);
    Side& back = m_pairs[pair - 1].sides[from < to ? 1 : 0];
    noteStrength(row, ColumnRole::StrengthBack, back);
    bool isHostile = false;
    bool isUnderstood = false;
    for (const Word& word : words) {
        ++*word.count;
        Kind& kind = m_kinds[word.kind];
        const bool isMutual = !runsOneWay(kind, row);
        isHostile = isHostile || kind.isRival;
        isUnderstood = isUnderstood || (kind.isUnderstood && !kind.isDirected);
        back.isHostile = back.isHostile || (kind.isRival && isMutual);
        there.holdsBothWays = there.holdsBothWays
                              || ((isMutual || kind.isParent)
                                  && ((kind.isUnderstood && !kind.isDirected) || strength || weight.value_or(0) < 0));
        keep({from, to, word.kind, pair - 1, m_pairs[pair - 1].latestTie,
              answerIn(row, ColumnRole::Secret).value_or(false), isMutual,
              kind.isDoubtful && !putsParentsFirst && (!row.isListed || row.mayBeBackward)
                  && row[ColumnRole::StrengthBack].empty(),
              row.way == EdgeWay::Both},
             row);
    }
    const double heft = std::clamp(weight.value_or(1), -1e30, 1e30);
    if (heft != 0) {
        m_lightestRow = std::min(m_lightestRow, std::abs(heft));
        m_heaviestRow = std::max(m_heaviestRow, std::abs(heft));
    }
    if (isUnderstood || strength || heft < 0) // How often one has threatened the other says nothing of liking.
        weigh(row, heft, isHostile, there);
}

void NetworkBuilder::weigh(const Row& row, double weight, bool isHostile, Side& side)
{
    if (!row.isListed || !side.isSaid || (isHostile && !side.isHostile))
        side.weight += isHostile ? -std::abs(weight) : weight;
    side.isSaid = true;
    (isHostile ? side.isHostile : side.isAmicable) = true;
}

void NetworkBuilder::keep(const Tie& tie, const Row& row)
{
    const std::size_t line = row.line;
    const auto names = [&] { return inQuotes(people.idOf(tie.from)) + " and " + inQuotes(people.idOf(tie.to)); };
    std::size_t kindsOfPair = 1;
    for (std::uint32_t index = tie.earlierOfPair; index != none; index = m_ties[index].earlierOfPair, ++kindsOfPair) {
        Tie& other = m_ties[index];
        if (other.kind != tie.kind || (!other.isMutual && other.from != tie.from))
            continue;
        other.isMutual = other.isMutual || tie.isMutual;
        const bool isWayBack =
            other.from != tie.from && other.isSecret == tie.isSecret && !row[ColumnRole::StrengthBack].empty();
        if (row.isListed || isWayBack)
            return;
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

} // namespace hearsay
