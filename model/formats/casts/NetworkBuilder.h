#pragma once

#include "formats/casts/PeopleBuilder.h"

namespace hearsay {

/// Makes a scenario of the nodes and edges of any network file.
class NetworkBuilder {
public:
    explicit NetworkBuilder(const Import& import) : people(import), columns(import, false), m_import(import) {}

    /// A kind of the file's own becomes one-way if its first edge `isDirected`.
    void addTie(std::uint32_t from, std::uint32_t to, bool isDirected, std::span<const Cell> cells, std::size_t line);

    /// Throws `InputError` if there is nobody.
    [[nodiscard]] Scenario finish();

    PeopleBuilder people;
    Columns columns;
    bool hasDecimalCommas = false;
    bool weighsOneUnlessSaid = false; ///< As the format itself says, so that it is no guess.
    std::size_t headerLine = 0;

private:
    /// What the rows from one person to another say.
    struct Side {
        double weight = 0;
        std::optional<float> strength;
        std::uint32_t line = 0;
        bool isSaid = false;
        bool holdsBothWays = false;
    };

    static constexpr std::uint32_t none = -1U;

    struct Pair {
        std::array<Side, 2> sides;
        std::uint32_t latestTie = none;
    };

    struct Tie {
        std::uint32_t from = 0;
        std::uint32_t to = 0;
        std::uint32_t kind = 0;
        std::uint32_t pair = 0;
        std::uint32_t earlierOfPair = none;
        bool isSecret = false;
    };

    struct Kind {
        std::string name;
        bool isOneWay = false;
    };

    /// One row's cells, by role.
    struct Row {
        std::array<Cell, static_cast<std::size_t>(ColumnRole::Id)> cells;
        std::size_t line = 0;

        [[nodiscard]] std::string_view operator[](ColumnRole role) const
        {
            return cells[static_cast<std::size_t>(role)].text;
        }
    };

    [[nodiscard]] std::optional<double> numberIn(const Row& row, ColumnRole role) const;
    [[nodiscard]] std::optional<bool> answerIn(const Row& row, ColumnRole role) const;
    [[nodiscard]] std::optional<double> weightIn(const Row& row) const;
    [[nodiscard]] std::uint32_t kindIn(const Row& row, bool isNegative, bool isDirected);
    void noteStrength(const Row& row, ColumnRole role, Side& side) const;
    void keep(const Tie& tie, std::size_t line);
    [[nodiscard]] std::vector<Relationship> relationships() const;

    const Import& m_import;
    QHash<quint64, std::uint32_t> m_pairByEnds;
    std::vector<Pair> m_pairs;
    std::vector<Tie> m_ties;
    std::vector<Kind> m_kinds;
    std::map<std::string, std::uint32_t, std::less<>> m_kindByName;
    bool m_hasNumbers = false;
    Tally m_selfTies, m_unweighed, m_repeats, m_oddLabels, m_halfSecrets;
};

} // namespace hearsay
