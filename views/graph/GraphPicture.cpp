#include "graph/GraphPicture.h"

#include "document/Workspace.h"
#include "generation/Layout.h"

#include <unordered_map>
#include <unordered_set>

namespace hearsay {
namespace {

/// The people nearest to one, by ties, laid out by themselves.
SharedList<Person> neighbourhoodOf(const Scenario& scenario, const std::string& focus)
{
    constexpr std::size_t mostShown = 60;
    std::unordered_set<std::string_view> members{scenario.indexOf(focus) ? focus : scenario.people.front().id};
    for (int ring = 0; ring < 3; ++ring) {

        for (const std::size_t index :
             members.size() < mostShown ? scenario.relationships.indicesOf(members) : std::vector<std::size_t>()) {
            if (const Relationship& relationship = scenario.relationships[index]; members.size() < mostShown)
                members.insert({relationship.from, relationship.to});
        }
    }
    Scenario part = excerptOf(scenario, {members.begin(), members.end()});
    for (Person& person : part.people.editAll())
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
    std::map<std::pair<bool, std::string>, std::vector<std::size_t>> members; // Of each home, and then of each group.
    for (const Person& person : picture.isPartial ? neighbourhoodOf(scenario, focus) : scenario.people) {
        for (const std::string& group : person.groups)
            members[{true, group}].push_back(picture.nodes.size());
        if (!person.home.empty())
            members[{false, person.home}].push_back(picture.nodes.size());
        const float stress = startingNumber(person, "stress", scenario.seed);
        picture.nodes.push_back({person.id, toQt(person.shortName()), person.graph.value_or(Vec2()), person.graphPinned,
                                 stress, 1, person.dead ? Mood::Dead : moodAtStress(stress)});
    }
    for (const Group& group : scenario.groups) {
        if (const auto found = members.find({true, group.id}); found != members.end())
            picture.regions.push_back({toQt(group.shownName()), true, found->second});
    }
    for (const Place& home : scenario.stage&& picture.regions.size() < 2 && picture.nodes.size() < 150
                                 ? std::span(scenario.stage->places)
                                 : std::span<const Place>()) {
        if (const auto found = members.find({false, home.id});
            found != members.end() && found->second.size() > 1 && !home.isRoom())
            picture.regions.push_back({toQt(home.shownName()), false, found->second});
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

QPointF GraphPicture::Course::pointAt(qreal share) const
{
    return toQt(alongTie(chord, bend, mix(from, to, static_cast<float>(share))));
}

Outline GraphPicture::spotsIn(const Camera& camera) const
{
    Outline spots;
    for (const Node& node : nodes)
        spots.push_back(toVec2(camera.toView(node.at)));
    return spots;
}

GraphPicture::Course GraphPicture::courseOf(const Edge& edge, const Camera& camera, std::span<const Vec2> spots) const
{
    const Segment chord{toVec2(camera.toView(nodes[edge.from].at)), toVec2(camera.toView(nodes[edge.to].at))};
    const auto radius = static_cast<float>(usualRadius(camera));
    const float bend = bendClearOf(chord, spots, 1.2F * radius + 3, 0.9F * edge.lane * radius);
    const float length = std::hypot(distance(chord.from, chord.to), 4 * bend) + 1e-3F;
    const auto rim = [&](std::size_t node) { return std::min(0.45F, 1.2F * radius * nodes[node].size / length); };
    return {chord, bend, rim(edge.from), 1 - rim(edge.to)};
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
    const Outline spots = edges.size() <= mostInDetail ? spotsIn(camera) : Outline();
    const auto gap = [&](const Edge& edge) {
        constexpr int pieces = 8;
        const Course course = courseOf(edge, camera, spots);
        float least = std::numeric_limits<float>::max();
        for (int i = 0; i < pieces; ++i)
            least = std::min(least, distance(toVec2(point), Segment{toVec2(course.pointAt(1.0 * i / pieces)),
                                                                    toVec2(course.pointAt((i + 1.0) / pieces))}
                                                                .nearestTo(toVec2(point))));
        return least;
    };
    const auto nearest = std::ranges::min_element(edges, {}, gap);
    return nearest != edges.end() && gap(*nearest) < 8 ? &*nearest : nullptr;
}

} // namespace hearsay
