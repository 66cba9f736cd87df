#pragma once

#include "formats/casts/RelationColumns.h"

namespace hearsay {

/// What a file says of one edge. A plain table says nothing.
enum class EdgeWay : std::uint8_t { Unsaid, Forward, Both };

/// From Gephi's words, such as "Directed" and "Mutual".
[[nodiscard]] std::optional<EdgeWay> edgeWayCalled(std::string_view word);

/// Makes a scenario of the nodes and edges of any network file.
class NetworkBuilder {
public:
    explicit NetworkBuilder(const Import& import) : people(import), columns(import, false), m_import(import) {}

    /// A kind of the file's own holds one way if any of its edges does, and its other edges then become two ties each.
    void addTie(std::uint32_t from, std::uint32_t to, EdgeWay way, std::span<const Cell> cells, std::size_t line);
    void addTie(std::uint32_t from, std::uint32_t to, bool isDirected, std::span<const Cell> cells, std::size_t line)
    {
        addTie(from, to, isDirected ? EdgeWay::Forward : EdgeWay::Unsaid, cells, line);
    }

    /// One that a person's own row or note tells of. The other may well tell of it too.
    void addTie(const ListedTie& tie);

    /// Throws `InputError` if there is nobody.
    [[nodiscard]] Scenario finish();

    PeopleBuilder people;
    Columns columns;
    bool hasDecimalCommas = false;
    bool weighsOneUnlessSaid = false; ///< As the format itself says, so that it is no guess.
    bool isSheet = false;             ///< A table with a row for each person.
    bool putsParentsFirst = false;    ///< As the format itself says, so that no age turns a tie round.
    std::size_t headerLine = 0;
    std::string usualKind = "friend"; ///< Of a row that names none.

private:
    /// What the rows from one person to another say.
    struct Side {
        double weight = 0;
        std::optional<float> strength;
        std::uint32_t line = 0;
        bool isSaid = false;
        bool holdsBothWays = false;
        bool isHostile = false;  ///< Some row made them rivals.
        bool isAmicable = false; ///< Some row did not.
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
        bool isMutual = false;
        bool isDoubtful = false;   ///< The file does not say which of the two is the parent.
        bool isUndirected = false; ///< The file says so, and its ends may be in either order.
    };

    struct Kind {
        std::string name;
        std::string is; ///< What it counts as, or its own name.
        bool isReversed = false;
        bool isDeclared = false; ///< The file says what it counts as.
        bool isDoubtful = false;
        bool followsEdges = false; ///< It holds one way if its edges do.
        bool isOneWay = false;
        bool isUnderstood = false;
        bool soundsDirected = false; ///< As "betrayed" does, though nothing else is known of it.
        // Every row asks these.
        bool isParent = is == "parent";
        bool isCrush = is == "crush";
        bool isRival = is == "rival";
        bool isDirected = isDirectedKind(is);
    };

    /// One of the kinds in a cell, and its count in the reading.
    struct Word {
        std::uint32_t kind = 0;
        std::size_t* count = nullptr;
    };

    /// One row's cells, by role.
    struct Row {
        std::array<Cell, static_cast<std::size_t>(ColumnRole::Id)> cells;
        std::size_t line = 0;
        EdgeWay way = EdgeWay::Unsaid;
        bool isListed = false; ///< In a person's own column, where both ends may well say the same.
        bool mayBeBackward = false;

        [[nodiscard]] std::string_view operator[](ColumnRole role) const
        {
            return cells[static_cast<std::size_t>(role)].text;
        }
    };

    [[nodiscard]] std::optional<double> numberIn(const Row& row, ColumnRole role) const;
    [[nodiscard]] std::optional<bool> answerIn(const Row& row, ColumnRole role) const;
    [[nodiscard]] std::optional<double> weightIn(const Row& row) const;
    [[nodiscard]] EdgeWay wayIn(const Row& row);
    [[nodiscard]] std::uint32_t kindCalled(std::string name, const Row& row);
    [[nodiscard]] const std::vector<Word>& kindsIn(const Row& row, bool isNegative);
    [[nodiscard]] bool runsOneWay(Kind& kind, const Row& row);
    void addRow(std::uint32_t from, std::uint32_t to, const Row& row);
    void noteStrength(const Row& row, ColumnRole role, Side& side) const;
    static void weigh(const Row& row, double weight, bool isHostile, Side& side);
    void keep(const Tie& tie, const Row& row);
    void settleByAges(const SharedList<Person>& cast);
    [[nodiscard]] std::ptrdiff_t votesByCountOfParents() const;
    void noteKillings();
    void settleSigns();
    [[nodiscard]] float strengthOf(const Side& side) const;
    void declareKinds(Scenario& scenario) const;
    [[nodiscard]] SharedList<Relationship> relationships(const Scenario& senses) const;

    const Import& m_import;
    tsl::robin_map<std::uint64_t, std::uint32_t> m_pairByEnds; ///< By `keyOf` them.
    std::vector<Pair> m_pairs;
    std::vector<Tie> m_ties;
    std::vector<Kind> m_kinds;
    std::map<std::string, std::uint32_t, std::less<>> m_kindByName;
    std::map<std::string, std::vector<Word>, std::less<>> m_wordsByCell;
    double m_lightestRow = std::numeric_limits<double>::infinity();
    double m_heaviestRow = 0;
    bool m_hasNumbers = false;
    bool m_hasSigns = false; ///< Some strength is negative, so that the others are meant as liking.
    Tally m_selfTies, m_unweighed, m_repeats, m_oddLabels, m_halfSecrets, m_oddWays;
};

} // namespace hearsay
