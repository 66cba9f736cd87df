#include "core/Geometry.h"
#include "core/Limits.h"
#include "core/Text.h"
#include "formats/markup/Chart.h"
#include "formats/markup/DataTree.h"

#include <unordered_map>

namespace hearsay::notes {
namespace {

Box areaOfCard(const DataTree& node)
{
    const auto number = [&](std::string_view key) {
        return static_cast<float>(std::clamp(numberIn(node[key].text).value_or(0), -1e6, 1e6));
    };
    const Vec2 corner{number("x"), number("y")};
    return {corner, corner + Vec2{std::max(number("width"), 0.0F), std::max(number("height"), 0.0F)}};
}

float scaleOfCards(const Chart& chart, const std::vector<Box>& areas)
{
    std::vector<float> scales;
    for (std::size_t i = 0; i < areas.size(); ++i) {
        if (const Vec2 size = areas[i].size(); !chart.boxes[i].isFrame && size.x >= 1 && size.y >= 1)
            scales.push_back(std::max(cardInGraph.x / size.x, cardInGraph.y / size.y));
    }
    std::ranges::sort(scales);
    return scales.empty() ? 1 : std::min(scales[scales.size() / 2], 1.0F);
}

/// A canvas does not list the cards of a group. They are those that lie on it.
void placeCards(Chart& chart, const std::vector<Box>& areas, const std::string& file)
{
    std::vector<std::size_t> frames;
    for (std::size_t i = 0; i < areas.size(); ++i) {
        if (chart.boxes[i].isFrame)
            frames.push_back(i);
    }
    if (frames.size() > limits::columns)
        throw InputError({file}, "this is " + overLimit(limits::columns, "groups on a canvas"));
    std::ranges::stable_sort(frames, {}, [&](std::size_t frame) {
        const Vec2 size = areas[frame].size();
        return size.x * size.y;
    });
    const float scale = scaleOfCards(chart, areas);
    for (std::size_t i = 0; i < areas.size(); ++i) {
        Chart::Box& card = chart.boxes[i];
        const Vec2 middle = areas[i].centre();
        if (card.isFrame || areas[i].low == areas[i].high)
            continue;
        card.at = Vec2{std::round(middle.x * scale), std::round(middle.y * scale)};
        for (const std::size_t frame : frames) {
            if (areas[frame].contains(middle) && card.frames.size() < limits::nesting)
                card.frames.push_back(frame);
        }
    }
}

} // namespace

Chart canvasIn(std::string_view text, const std::string& file)
{
    const DataTree canvas = trimmed(text).empty() ? DataTree() : jsonTreeOf(text, file);
    Chart chart;
    std::vector<Box> areas;
    std::unordered_map<std::string_view, std::size_t> places;
    for (const DataTree& node : canvas["nodes"].items) {
        const std::string& id = node["id"].text;
        const std::string& type = node["type"].text;
        places.emplace(id, chart.boxes.size());
        chart.boxes.push_back({.id = id,
                               .text = node[type == "group" ? "label" : "text"].text,
                               .file = node[type == "link" ? "url" : "file"].text,
                               .isFrame = type == "group",
                               .isEcho = type == "group" && id.starts_with(echoPrefix)});
        areas.push_back(areaOfCard(node));
    }
    placeCards(chart, areas, file);
    for (const DataTree& edge : canvas["edges"].items) {
        auto from = places.find(edge["fromNode"].text);
        auto to = places.find(edge["toNode"].text);
        if (from == places.end() || to == places.end()) // Obsidian does not draw it either.
            continue;
        const bool pointsBack = edge["fromEnd"].text == "arrow";
        const bool pointsOn = edge["toEnd"].text != "none";
        if (pointsBack && !pointsOn)
            std::swap(from, to);
        chart.arrows.push_back({from->second, to->second, edge["label"].text, pointsBack != pointsOn,
                                edge["id"].text.starts_with(echoPrefix)});
    }
    return chart;
}

} // namespace hearsay::notes
