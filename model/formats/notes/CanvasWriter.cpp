#include "formats/notes/CanvasWriter.h"

#include "core/Text.h"
#include "formats/json/JsonText.h"
#include "formats/markup/Chart.h"
#include "generation/Layout.h"

#include <unordered_map>

namespace hearsay::notes {
namespace {

constexpr float pixelsInUnit = 3;

JsonText nodeAt(const std::string& id, std::string_view type, const Box& area)
{
    const auto pixels = [](float units) { return std::lround(units * pixelsInUnit); };
    JsonText node = JsonText::object().add("id", id).add("type", type);
    node.add("x", pixels(area.low.x)).add("y", pixels(area.low.y));
    return node.add("width", pixels(area.size().x)).add("height", pixels(area.size().y));
}

/// Unset if it has no members, or if others stand among them, whom a canvas would take for members too.
std::optional<Box> frameOf(const Group& group, const Scenario& scenario, const std::vector<Vec2>& places)
{
    const auto isMember = [&](std::size_t i) { return std::ranges::count(scenario.people[i].groups, group.id) > 0; };
    Outline members;
    for (std::size_t i = 0; i < places.size(); ++i) {
        if (isMember(i))
            members.push_back(places[i]);
    }
    if (members.empty())
        return std::nullopt;
    const Box bounds = boundsOf(members);
    const Box frame{bounds.low - frameMargin.low, bounds.high + frameMargin.high};
    for (std::size_t i = 0; i < places.size(); ++i) {
        if (!isMember(i) && frame.grown(1).contains(places[i]))
            return std::nullopt;
    }
    return frame;
}

std::pair<const char*, const char*> sidesAlong(Vec2 way)
{
    if (std::abs(way.x) >= std::abs(way.y))
        return way.x >= 0 ? std::pair{"right", "left"} : std::pair{"left", "right"};
    return way.y >= 0 ? std::pair{"bottom", "top"} : std::pair{"top", "bottom"};
}

} // namespace

std::string canvasOf(const Scenario& scenario, const std::map<std::string, std::string>& files)
{
    const std::vector<Vec2> places = layOut(scenario, true);
    std::vector<std::string> nodes, edges;
    for (const Group& group :
         scenario.groups.size() <= mostFrames ? std::span(scenario.groups) : std::span<const Group>()) {
        if (const std::optional<Box> frame = frameOf(group, scenario, places))
            nodes.push_back(nodeAt(std::string(echoPrefix) + "group-" + std::to_string(nodes.size()), "group", *frame)
                                .add("label", group.shownName())
                                .text());
    }
    std::unordered_map<std::string_view, std::size_t> indices;
    const auto cardOf = [](std::size_t person) { return "person-" + std::to_string(person); };
    for (std::size_t i = 0; i < places.size(); ++i) {
        const std::string& id = scenario.people[i].id;
        indices.emplace(id, i);
        nodes.push_back(nodeAt(cardOf(i), "file", {places[i] - cardInGraph / 2, places[i] + cardInGraph / 2})
                            .add("file", files.at(id))
                            .text());
    }
    for (const Relationship& tie : scenario.relationships) {
        const std::size_t from = indices.at(tie.from);
        const std::size_t to = indices.at(tie.to);
        const auto [fromSide, toSide] = sidesAlong(places[to] - places[from]);
        JsonText edge = JsonText::object().add("id", std::string(echoPrefix) + "tie-" + std::to_string(edges.size()));
        edge.add("fromNode", cardOf(from)).add("fromSide", fromSide).add("toNode", cardOf(to)).add("toSide", toSide);
        edge.addIf(!scenario.isOneWay(tie.kind), "toEnd", "none");
        edges.push_back(edge.add("label", tie.kind + (tie.secret ? " (secret)" : "")).text());
    }
    return "{\n\"nodes\": [\n" + joined(nodes, ",\n") + "\n],\n\"edges\": [\n" + joined(edges, ",\n") + "\n]\n}\n";
}

} // namespace hearsay::notes
