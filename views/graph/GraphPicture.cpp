#include "graph/GraphPicture.h"

#include "casting/Layout.h"

#include <QLineF>

namespace hearsay {
namespace {

/// The people nearest to one, by ties, laid out by themselves.
std::vector<Person> neighbourhoodOf(const Scenario& scenario, const std::string& focus)
{
    constexpr std::size_t mostShown = 60;
    std::set<std::string_view> members{focus.empty() ? scenario.people.front().id : focus};
    Scenario part;
    for (int ring = 0; ring < 3; ++ring) {
        const std::set<std::string_view> inner = members;
        for (const Relationship& relationship : scenario.relationships) {
            if (members.size() < mostShown && (inner.contains(relationship.from) || inner.contains(relationship.to)))
                members.insert({relationship.from, relationship.to});
        }
    }
    std::ranges::copy_if(scenario.people, std::back_inserter(part.people),
                         [&](const Person& person) { return members.contains(person.id); });
    std::ranges::copy_if(scenario.relationships, std::back_inserter(part.relationships), [&](const Relationship& each) {
        return members.contains(each.from) && members.contains(each.to);
    });
    const std::vector<Vec2> places = layOut(part, false);
    for (std::size_t i = 0; i < places.size(); ++i)
        part.people[i].graph = places[i];
    return std::move(part.people);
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

GraphPicture GraphPicture::of(const Document& document, const Frame* frame, const std::string& focus)
{
    const Scenario& scenario = document.scenario();
    GraphPicture picture{.isPartial = scenario.people.size() > Workspace::largestGraph};
    std::map<std::string, std::size_t, std::less<>> nodeOf;
    for (const Person& person : picture.isPartial ? neighbourhoodOf(scenario, focus) : scenario.people) {
        nodeOf.emplace(person.id, picture.nodes.size());
        picture.nodes.push_back({person.id, toQt(person.shortName()), person.graph.value_or(Vec2()),
                                 Theme::ofBeing(document.colourOf(person.id))});
    }
    if (frame == nullptr)
        return picture;

    std::vector<std::optional<std::size_t>> shown;
    for (const CastView::Member& member : frame->cast->members) {
        const auto found = nodeOf.find(member.id);
        if (shown.emplace_back(found == nodeOf.end() ? std::nullopt : std::optional(found->second)))
            picture.nodes[found->second].stress = member.stress;
    }
    for (const CastView::Tie& tie : frame->cast->ties) {
        if (shown[tie.from.index()] && shown[tie.to.index()])
            picture.edges.push_back({*shown[tie.from.index()], *shown[tie.to.index()], toQt(tie.kind), tie.isOneWay,
                                     tie.isSecret, tie.strength, tie.strengthBack});
    }
    separateLanes(picture.edges);
    return picture;
}

Box GraphPicture::bounds() const
{
    Outline points;
    std::ranges::transform(nodes, std::back_inserter(points), &Node::at);
    return boundsOf(points);
}

QLineF GraphPicture::lineOf(const Edge& edge, const Camera& camera) const
{
    const Vec2 along = direction(nodes[edge.to].at - nodes[edge.from].at);
    const qreal radius = nodeRadius(camera);
    const QPointF shift = toQt(rightOf(along)) * (edge.lane * 0.5 * radius);
    const QPointF rim = toQt(along) * (1.2 * radius);
    return {camera.toView(nodes[edge.from].at) + rim + shift, camera.toView(nodes[edge.to].at) - rim + shift};
}

std::optional<std::size_t> GraphPicture::nodeAt(QPointF point, const Camera& camera) const
{
    const auto gap = [&](const Node& node) { return QLineF(camera.toView(node.at), point).length(); };
    const auto nearest = std::ranges::min_element(nodes, {}, gap);
    if (nearest == nodes.end() || gap(*nearest) > nodeRadius(camera) + 5)
        return std::nullopt;
    return static_cast<std::size_t>(nearest - nodes.begin());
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
