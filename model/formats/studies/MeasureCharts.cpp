#include "formats/studies/MeasureCharts.h"

#include "core/Text.h"
#include "formats/studies/Charts.h"
#include "formats/syntax/Xml.h"

namespace hearsay {
namespace {

Band bandOf(const std::string& label, const RunGroup& group, std::size_t measure, const Plan& plan)
{
    Band band{label};
    const std::vector<Tick> ticks = plan.sampleTicks();
    for (std::size_t i = 0; i < ticks.size();
         i = std::min(i + group.strideOf(ticks.size()), std::max(i + 1, ticks.size() - 1))) {
        if (const std::optional<Estimate> estimate = group.meanOf(measure, i))
            band.points.emplace_back(secondsAt(ticks[i]), *estimate);
    }
    return band;
}

std::string plotsAlong(const Summary& summary, std::size_t measure, std::size_t index)
{
    const Plan& plan = summary.description().plan;
    const Axis& axis = plan.axes[index];
    const std::size_t stride = (axis.values.size() + mostBands - 1) / mostBands;
    std::vector<Band> bands;
    std::vector<std::string> labels;
    std::vector<Estimate> ends;
    for (std::size_t value = 0; value < axis.values.size(); ++value) {
        const RunGroup& group = summary.along(index)[value];
        if (value % stride == 0)
            bands.push_back(bandOf(axis.values[value], group, measure, plan));
        if (const std::optional<Estimate> end = group.endOf(measure)) {
            labels.push_back(axis.values[value]);
            ends.push_back(*end);
        }
    }
    return timeChart("Over time, by " + axis.path, bands, secondsAt(plan.length))
           + (ends.empty() ? "" : trendChart("At the end, by " + axis.path, labels, ends, false));
}

/// Each cell is as dark as its mean is high.
std::string gridOf(const Summary& summary, std::size_t measure, std::size_t down, std::size_t across)
{
    const std::vector<Axis>& axes = summary.description().plan.axes;
    const auto cells = summary.endsAcross(measure, down, across);
    if (cells.empty())
        return {};
    const auto [lowest, highest] =
        std::ranges::minmax(cells | std::views::values | std::views::transform(&Estimate::value));
    std::string rows = "<tr><th></th>";
    for (const std::string& value : axes[across].values)
        rows += "<th>" + markupText(value) + "</th>";
    for (std::size_t row = 0; row < axes[down].values.size(); ++row) {
        rows += "</tr><tr><th>" + markupText(axes[down].values[row]) + "</th>";
        for (std::size_t column = 0; column < axes[across].values.size(); ++column) {
            const auto cell = cells.find({row, column});
            if (cell == cells.end()) {
                rows += "<td></td>";
                continue;
            }
            const auto [value, low, high] = cell->second;
            rows += "<td style=\"--heat:" + numberText(highest > lowest ? (value - lowest) / (highest - lowest) : 0)
                    + "\">" + figureText(value) + "<small>" + figureText(low) + " to " + figureText(high)
                    + "</small></td>";
        }
    }
    return R"(<figure class="heat"><figcaption>At the end, by )" + markupText(axes[down].path) + " (down) and "
           + markupText(axes[across].path) + " (across)</figcaption><table>" + rows + "</tr></table></figure>";
}

} // namespace

std::string measureCharts(const Summary& summary, std::size_t measure)
{
    const Plan& plan = summary.description().plan;
    std::string plots = timeChart(plan.axes.empty() ? "Over time" : "Over time, in all runs",
                                  std::array{bandOf("", summary.all(), measure, plan)}, secondsAt(plan.length));
    std::string grids;
    for (std::size_t axis = 0; axis < plan.axes.size(); ++axis) {
        plots += plotsAlong(summary, measure, axis);
        for (std::size_t other = axis + 1; other < plan.axes.size(); ++other)
            grids += gridOf(summary, measure, axis, other);
    }
    return "<div class=\"plots\">" + plots + "</div>" + grids;
}

} // namespace hearsay
