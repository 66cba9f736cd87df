#pragma once

#include "art/Drawings.h"
#include "drawing/ShownTie.h"

namespace hearsay {

/// All that the graph shows, in the units of `Person::graph`. A `GraphPlan` finds it room in a view.
struct GraphPicture {
    struct Node {
        std::string id;
        std::string name;
        std::string role;
        Vec2 at;
        std::optional<std::size_t> frame;    ///< That of their first group.
        std::optional<std::uint32_t> colour; ///< That of the group to which they now belong.
        Mood mood = Mood::Calm;
        float size = 1;
        bool isLeader = false;
        bool isPinned = false;
        bool isChosen = false;
        std::string badge; ///< A drawing of what they make of a rumour.

        bool operator==(const Node&) const = default;
    };

    struct Edge {
        ShownTie tie;
        std::size_t from = 0;
        std::size_t to = 0;
        std::string words;
        std::optional<std::uint32_t> colour; ///< If unset, it goes by secrecy and feeling.
        float lane = 0;                      ///< Which of several ties between one pair it is, counted from the middle.
        bool isInFocus = false;
        bool isLit = false; ///< It is behind the current story.

        bool operator==(const Edge&) const = default;
    };

    /// In the order of the scenario's groups.
    struct Frame {
        std::string id;
        std::string name;
        std::uint32_t colour = 0;
        Vec2 at;                       ///< While nobody stands in it.
        std::vector<std::string> also; ///< The names of members who stand in another's frame.
        bool isChosen = false;

        bool operator==(const Frame&) const = default;
    };

    struct Terms {
        std::size_t one = 0;
        std::size_t other = 0;
        bool areRivals = true; ///< Or else allies.

        bool operator==(const Terms&) const = default;
    };

    /// A secret, or a sticky note.
    struct Card {
        std::size_t index = 0; ///< In the scenario's list of them.
        bool isSecret = false;
        std::string text;
        Vec2 at;
        bool isRumour = false;
        std::vector<std::size_t> about; ///< Nodes.
        std::vector<std::size_t> knownTo;
        std::vector<std::size_t> foundOut;
        bool isChosen = false;
        bool isLit = false;

        bool operator==(const Card&) const = default;
    };

    /// Who told whom.
    struct Telling {
        std::size_t from = 0;
        std::size_t to = 0;
        std::uint32_t colour = 0;

        bool operator==(const Telling&) const = default;
    };

    static constexpr Vec2 cardSize{104, 74};
    static constexpr Vec2 nodeSize{76, 72};
    static constexpr Vec2 leastFrame{124, 96};

    std::vector<Node> nodes;
    std::vector<Edge> edges;
    std::vector<Frame> frames;
    std::vector<Terms> terms;
    std::vector<Card> cards;
    std::optional<std::vector<Telling>> tellings; ///< While a rumour is followed. The ties then fade.
    std::vector<Telling> talks; ///< Who is telling whom something now, where there is no stage to show it.

    /// As written. Everybody must have a place in the graph.
    [[nodiscard]] static GraphPicture of(const Scenario& scenario);
    void setTies(const std::vector<ShownTie>& ties, const Scenario& scenario);

    [[nodiscard]] ShownPeople people() const;
    [[nodiscard]] std::optional<std::size_t> indexOf(std::string_view id) const;
    [[nodiscard]] const Node* find(std::string_view id) const;
    /// Round those who stand in it.
    [[nodiscard]] Box boxOf(std::size_t frame) const;
    [[nodiscard]] Box bounds() const;
    /// The middle of a free patch, outside all frames, which is near `wanted` and keeps the whole compact.
    [[nodiscard]] Vec2 roomFor(Vec2 size, Vec2 wanted) const;

    bool operator==(const GraphPicture&) const = default;
};

} // namespace hearsay
