#pragma once

#include "scenario/Scenario.h"

#include <memory>

namespace hearsay {

/// A scenario's relationships as a plain graph, for measuring. People and relationships go by their indices.
class Network {
public:
    explicit Network(const Scenario& scenario);
    ~Network();

    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] std::pair<std::size_t, std::size_t> endsOf(std::size_t relationship) const
    {
        return m_ends[relationship];
    }
    [[nodiscard]] std::vector<std::size_t> neighboursOf(std::size_t person) const;

    /// To everybody; infinite where there is no path. A tie is the longer, the fewer friends its ends share, which
    /// keeps clusters tight and gives hubs room.
    [[nodiscard]] std::vector<float> distancesFrom(std::size_t person) const;
    [[nodiscard]] float lengthOfTie(std::size_t a, std::size_t b) const;

    /// For each person, how many shortest paths pass through them, as a share of the most that anybody has.
    [[nodiscard]] std::vector<float> centralities() const;
    /// Everybody, in an order that keeps neighbours close.
    [[nodiscard]] std::vector<std::size_t> inCloseOrder() const;

private:
    struct Graph;

    std::unique_ptr<Graph> m_graph;
    std::vector<std::pair<std::size_t, std::size_t>> m_ends;
};

} // namespace hearsay
