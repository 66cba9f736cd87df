#include "generation/Network.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/betweenness_centrality.hpp>
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>

#include <unordered_map>

namespace hearsay {

struct Network::Graph {
    boost::adjacency_list<boost::setS, boost::vecS, boost::undirectedS, boost::no_property,
                          boost::property<boost::edge_weight_t, float>>
        ties;
};

Network::Network(const Scenario& scenario) : m_graph(std::make_unique<Graph>())
{
    auto& ties = m_graph->ties;
    std::unordered_map<std::string_view, std::size_t> indices;
    for (const Person& person : scenario.people)
        indices.emplace(person.id, boost::add_vertex(ties));
    for (const Relationship& relationship : scenario.relationships) {
        const auto [from, to] = m_ends.emplace_back(indices.at(relationship.from), indices.at(relationship.to));
        boost::add_edge(from, to, ties);
    }
    for (const auto& edge : boost::make_iterator_range(boost::edges(ties))) {
        std::size_t lesser = boost::source(edge, ties);
        std::size_t greater = boost::target(edge, ties);
        if (boost::degree(lesser, ties) > boost::degree(greater, ties))
            std::swap(lesser, greater);
        const auto shared = static_cast<std::size_t>(std::ranges::count_if(
            neighboursOf(lesser), [&](std::size_t other) { return boost::edge(greater, other, ties).second; }));
        const std::size_t unshared = boost::degree(lesser, ties) + boost::degree(greater, ties) - 2 * shared - 2;
        boost::put(boost::edge_weight, ties, edge, 0.75F + 0.25F * std::sqrt(static_cast<float>(unshared)));
    }
}

Network::~Network() = default;

std::size_t Network::size() const
{
    return boost::num_vertices(m_graph->ties);
}

std::vector<std::size_t> Network::neighboursOf(std::size_t person) const
{
    const auto [first, last] = boost::adjacent_vertices(person, m_graph->ties);
    return {first, last};
}

float Network::lengthOfTie(std::size_t a, std::size_t b) const
{
    return boost::get(boost::edge_weight, m_graph->ties, boost::edge(a, b, m_graph->ties).first);
}

std::vector<float> Network::distancesFrom(std::size_t person) const
{
    std::vector<float> distances(size());
    boost::dijkstra_shortest_paths_no_color_map(
        m_graph->ties, person,
        boost::distance_map(distances.data()).distance_inf(std::numeric_limits<float>::infinity()));
    return distances;
}

std::vector<float> Network::centralities() const
{
    std::vector<double> betweenness(size());
    boost::brandes_betweenness_centrality(m_graph->ties, betweenness.data());
    const double most = betweenness.empty() ? 1 : std::max(1.0, std::ranges::max(betweenness));
    std::vector<float> shares;
    for (const double each : betweenness)
        shares.push_back(static_cast<float>(each / most));
    return shares;
}

std::vector<std::size_t> Network::inCloseOrder() const
{
    std::vector<std::size_t> order;
    std::vector<boost::default_color_type> colours(size(), boost::white_color);
    for (std::size_t start = 0; start < size(); ++start) {
        if (colours[start] != boost::white_color)
            continue;
        boost::queue<std::size_t> queue;
        const auto record = boost::write_property(boost::identity_property_map(), std::back_inserter(order),
                                                  boost::on_discover_vertex());
        boost::breadth_first_visit(m_graph->ties, start, queue, boost::make_bfs_visitor(record), colours.data());
    }
    return order;
}

} // namespace hearsay
