#include "graph/GraphPicture.h"

#include "document/Workspace.h"
#include "generation/Layout.h"

#include <unordered_map>
#include <unordered_set>

namespace hearsay {
namespace {

/// The people nearest to one, by ties, laid out by themselves.
std::vector<Person> neighbourhoodOf(const Scenario& scenario, const std::string& focus)
{
    constexpr std::size_t mostShown = 60;
    std::unordered_set<std::string_view> members{scenario.indexOf(focus) ? focus : scenario.people.front().id};
    for (int ring = 0; ring < 3; ++ring) {
        const std::unordered_set<std::string_view> inner = members;
        for (const Relationship& relationship : scenario.relationships) {
            if (members.size() < mostShown && (inner.contains(relationship.from) || inner.contains(relationship.to)))
                members.insert({relationship.from, relationship.to});
        }
    }
    Scenario part = excerptOf(scenario, {members.begin(), members.end()});
    for (Person& person : part.people)
        person.graph.reset();
    return Workspace::laidOut(std::move(part)).people;
}

void separateLanes(std::vector<GraphPicture::Edge>& edges)
{
    std::map<std::pair<std::size_t, std::size_t>, std::vector<GraphPicture::Edge*>> byPair;
    for (GraphPicture::Edge& edge : edges)
        byPair[std::minmax(edge.from, edge.to)].push_back(&edge);
    for (const auto& [pair, together] : byPair) {
        float lane = -static_cast<float>(together.size() - 1) / 2;
        for (GraphPicture::Edge* edge : together)
            edge->lane = lane++ * (edge->from < edge->to ? 1 : -1);
    }
}

} // namespace

GraphPicture GraphPicture::of(const Scenario& scenario, const std::string& focus)
{
    GraphPicture picture{.isPartial = scenario.people.size() > Workspace::largestGraph};
    for (const Person& person : picture.isPartial ? neighbourhoodOf(scenario, focus) : scenario.people) {
        picture.nodes.push_back({person.id, toQt(person.shortName()), person.graph.value_or(Vec2()),
                                 Theme::ofBeing(drawBuild(luckOf(scenario.seed, person.luckKey())).colour),
                                 person.graphPinned, startingNumber(person, "stress", scenario.seed)});
    }
    return picture;
}

ShownPeople GraphPicture::people() const
{
    const auto ids = nodes | std::views::transform(&Node::id);
    return {ids.begin(), ids.end()};
}

void GraphPicture::setTies(const std::vector<ShownTie>& ties, bool pulses)
{
    std::unordered_map<std::string_view, std::size_t> nodeOf;
    for (const Node& node : nodes)
        nodeOf.emplace(node.id, nodeOf.size());
    std::unordered_map<std::string, Edge> earlier;
    for (Edge& edge : std::exchange(edges, {}))
        earlier.emplace(edge.tie.key(), std::move(edge));
    for (const ShownTie& tie : ties) {
        if (!nodeOf.contains(tie.from) || !nodeOf.contains(tie.to))
            continue;
        const auto old = earlier.find(tie.key());
        const bool isSame = old != earlier.end() && old->second.tie == tie;
        edges.push_back({tie, nodeOf[tie.from], nodeOf[tie.to], toQt(tie.kind), 0,
                         isSame   ? old->second.pulse
                         : pulses ? 1.0F
                                  : 0});
    }
    separateLanes(edges);
}

const GraphPicture::Node* GraphPicture::find(const std::string& id) const
{
    const auto found = std::ranges::find(nodes, id, &Node::id);
    return found == nodes.end() ? nullptr : &*found;
}

Box GraphPicture::bounds() const
{
    Outline points;
    std::ranges::transform(nodes, std::back_inserter(points), &Node::at);
    return boundsOf(points);
}

QLineF GraphPicture::lineOf(const Edge& edge, const Camera& camera) const
{
    const Node& from = nodes[edge.from];
    const Node& to = nodes[edge.to];
    const Vec2 along = direction(to.at - from.at);
    const QPointF shift = toQt(rightOf(along)) * (edge.lane * 0.7 * usualRadius(camera));
    return {camera.toView(from.at) + toQt(along) * (1.2 * radiusOf(from, camera)) + shift,
            camera.toView(to.at) - toQt(along) * (1.2 * radiusOf(to, camera)) + shift};
}

const GraphPicture::Node* GraphPicture::nodeAt(QPointF point, const Camera& camera) const
{
    const auto gap = [&](const Node& node) {
        return QLineF(camera.toView(node.at), point).length() - radiusOf(node, camera);
    };
    const auto nearest = std::ranges::min_element(nodes, {}, gap);
    return nearest != nodes.end() && gap(*nearest) <= 5 ? &*nearest : nullptr;
}

const GraphPicture::Edge* GraphPicture::edgeAt(QPointF point, const Camera& camera) const
{
    const auto gap = [&](const Edge& edge) {
        const QLineF line = lineOf(edge, camera);
        return distance(toVec2(point), Segment{toVec2(line.p1()), toVec2(line.p2())}.nearestTo(toVec2(point)));
    };
    const auto nearest = std::ranges::min_element(edges, {}, gap);
    return nearest != edges.end() && gap(*nearest) < 8 ? &*nearest : nullptr;
}

} // namespace hearsay
