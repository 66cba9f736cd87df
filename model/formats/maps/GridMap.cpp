#include "formats/maps/GridMap.h"

#include "core/Limits.h"
#include "core/Text.h"

namespace hearsay {
namespace {

constexpr std::string_view open = ".G";
constexpr std::string_view swamp = "S";
constexpr std::string_view blocked = "@OT";
constexpr std::string_view deepWater = "W"; // The format says that it cannot be entered from land.

/// Reads up to the line that says `map`, and gives the number of lines read.
std::size_t readHeader(std::span<const std::string_view> lines, const std::string& file, Stage& stage)
{
    stage.width = stage.height = 0;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const std::string line = lowercase(trimmed(lines[i]));
        if (line == "map" && stage.width > 0 && stage.height > 0)
            return i + 1;
        for (const auto& [key, side] : {std::pair(std::string_view("width"), &stage.width),
                                        std::pair(std::string_view("height"), &stage.height)}) {
            if (!line.starts_with(key))
                continue;
            const std::optional<double> cells = numberIn(trimmed(line.substr(key.size())));
            if (!cells || *cells < 1 || *cells != std::floor(*cells))
                throw InputError({file, i + 1}, "the " + std::string(key) + " is not a whole number of cells");
            if (*cells > limits::stageSide)
                throw InputError({file, i + 1}, numberText(*cells) + " is " + overLimit(limits::stageSide, "m a side"));
            *side = static_cast<float>(*cells);
        }
    }
    throw InputError({file, 1},
                     "a map begins with lines that give its \"height\" and \"width\", and then one that says \"map\"");
}

} // namespace

std::vector<Outline> boxesOver(std::vector<std::string> rows, std::string_view kinds)
{
    std::vector<Outline> boxes;
    for (std::size_t top = 0; top < rows.size(); ++top) {
        for (std::size_t left = 0; (left = rows[top].find_first_of(kinds, left)) != std::string::npos;) {
            const std::size_t right = std::min(rows[top].find_first_not_of(kinds, left), rows[top].size());
            std::size_t bottom = top;
            for (; bottom < rows.size() && rows[bottom].find_first_not_of(kinds, left) >= right; ++bottom)
                rows[bottom].replace(left, right - left, right - left, ' ');
            const auto corner = [](std::size_t x, std::size_t y) {
                return Vec2{static_cast<float>(x), static_cast<float>(y)};
            };
            boxes.push_back(Box{corner(left, top), corner(right, bottom)}.outline());
        }
    }
    return boxes;
}

Scenario parseGridMap(std::string_view text, const std::string& file, Diagnostics&)
{
    const std::vector<std::string_view> lines = linesOf(text);
    Stage stage;
    std::vector<std::string> rows;
    const std::string known = std::string(open).append(swamp).append(blocked).append(deepWater);
    for (std::size_t i = readHeader(lines, file, stage); i < lines.size(); ++i) {
        std::string row(trimmed(lines[i]));
        std::ranges::transform(row, row.begin(),
                               [](unsigned char cell) { return static_cast<char>(std::toupper(cell)); });
        if (const std::size_t stray = row.find_first_not_of(known); stray != std::string::npos)
            throw InputError({file, i + 1, stray + 1}, "a cell of a map is one of " + inQuotes(known));
        if (!row.empty() && static_cast<float>(row.size()) != stage.width)
            throw InputError({file, i + 1}, "this row has " + std::to_string(row.size()) + " cells, and the width is "
                                                + numberText(stage.width));
        if (!row.empty())
            rows.push_back(std::move(row));
    }
    if (static_cast<float>(rows.size()) != stage.height)
        throw InputError({file, lines.size()}, "the map has " + std::to_string(rows.size())
                                                   + " rows, and its height is " + numberText(stage.height));

    for (Outline& box : boxesOver(rows, blocked))
        stage.obstacles.push_back({std::move(box), true, Look::Wall});
    for (Outline& box : boxesOver(rows, deepWater))
        stage.obstacles.push_back({std::move(box), false, Look::Fence});
    for (Outline& box : boxesOver(rows, std::string(swamp).append(deepWater)))
        stage.water.push_back({std::move(box)});
    Scenario scenario;
    scenario.stage = std::move(stage);
    return scenario;
}

} // namespace hearsay
