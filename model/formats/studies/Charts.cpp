#include "formats/studies/Charts.h"

#include "core/Text.h"
#include "formats/pages/WebPage.h"
#include "formats/syntax/Xml.h"

namespace hearsay {
namespace {

std::string attribute(const char* name, double value)
{
    return std::string(" ") + name + "=\"" + numberText(value, 1) + '"';
}

/// The least round number that holds the value.
double roundedUp(double value)
{
    for (double power = value > 0 && value < 1 ? 0.001 : 1;; power *= 10) {
        for (const double step : {1.0, 1.2, 1.6, 2.0, 3.0, 4.0, 6.0, 8.0}) {
            if (step * power >= value)
                return step * power;
        }
    }
}

/// Axes, on which both coordinates run from 0 to 1.
class Chart {
public:
    explicit Chart(const std::function<std::string(double)>& scaleAt)
    {
        for (const double level : {0.0, 0.5, 1.0}) {
            line("grid", 0, level, 1, level);
            m_svg += "<text class=\"scale\"" + attribute("x", left - 6) + attribute("y", yOf(level) + 3) + '>'
                     + scaleAt(level) + "</text>";
        }
    }

    void line(const std::string& style, double x1, double y1, double x2, double y2)
    {
        m_svg += "<line class=\"" + style + '"' + attribute("x1", xOf(x1)) + attribute("y1", yOf(y1))
                 + attribute("x2", xOf(x2)) + attribute("y2", yOf(y2)) + "/>";
    }

    void dot(double x, double y, std::string_view tip)
    {
        m_svg += "<circle r=\"3.5\"" + attribute("cx", xOf(x)) + attribute("cy", yOf(y)) + "><title>" + markupText(tip)
                 + "</title></circle>";
    }

    void label(double x, std::string_view text)
    {
        m_svg += "<text" + attribute("x", xOf(x)) + attribute("y", bottom + 15) + '>' + markupText(text) + "</text>";
    }

    /// Each point is x, and then an estimate of y.
    void band(std::size_t colour, std::span<const std::pair<double, Estimate>> points)
    {
        const auto at = [](double x, double y) { return numberText(xOf(x), 1) + ',' + numberText(yOf(y), 1) + ' '; };
        std::string middle;
        std::string edge;
        for (const auto& [x, y] : points) {
            middle += at(x, y.value);
            edge = at(x, y.low) + edge + at(x, y.high);
        }
        m_svg += "<g class=\"band c" + std::to_string(colour) + "\"><polygon points=\"" + edge
                 + "\"/><polyline points=\"" + middle + "\"/></g>";
    }

    void trendTo(double x, double y) { m_trend += numberText(xOf(x), 1) + ',' + numberText(yOf(y), 1) + ' '; }

    [[nodiscard]] std::string svg(std::string_view description) const
    {
        return "<svg viewBox=\"0 0 300 150\" role=\"img\" aria-label=\"" + markupText(description) + "\">" + m_svg
               + "<polyline class=\"trend\" points=\"" + m_trend + "\"/></svg>";
    }

private:
    static constexpr double left = 36, right = 288, top = 10, bottom = 130;

    [[nodiscard]] static double xOf(double share) { return std::lerp(left, right, share); }
    [[nodiscard]] static double yOf(double share) { return std::lerp(bottom, top, share); }

    std::string m_svg;
    std::string m_trend;
};

/// Round ends that hold some estimates, and 0.
struct Scale {
    double floor = 0;
    double ceiling = 0;

    void hold(const Estimate& estimate)
    {
        floor = estimate.low < floor ? -roundedUp(-estimate.low) : floor;
        ceiling = estimate.high > ceiling ? roundedUp(estimate.high) : ceiling;
    }

    [[nodiscard]] double height() const { return ceiling > floor ? ceiling - floor : 1; }
    [[nodiscard]] double valueAt(double level) const { return floor + level * height(); }
    [[nodiscard]] Estimate levelsOf(const Estimate& y) const
    {
        return {(y.value - floor) / height(), (y.low - floor) / height(), (y.high - floor) / height()};
    }
};

std::string shortened(const std::string& text, std::size_t room)
{
    return std::string(firstLetters(text, room)) + (lettersIn(text) > room ? "…" : "");
}

} // namespace

std::string shareBar(const Estimate& share)
{
    const auto percent = [](double value) { return numberText(100 * value, 1) + '%'; };
    return "<div class=\"bar\"><i style=\"width:" + percent(share.value) + "\"></i><b style=\"left:"
           + percent(share.low) + ";width:" + percent(share.high - share.low) + "\"></b></div>";
}

std::string verdictBar(const VerdictCounts& counts)
{
    std::string parts;
    for (std::size_t i = 0; i < counts.size(); ++i) {
        if (counts[i] > 0)
            parts += "<i style=\"flex:" + std::to_string(counts[i]) + ";background:var(--" + nameOf(i, verdictNames)
                     + ")\" title=\"" + nameOf(i, verdictLabels) + ": " + withThousands(counts[i]) + "\"></i>";
    }
    return "<div class=\"mix\">" + parts + "</div>";
}

std::string trendChart(std::string_view caption, std::span<const std::string> labels,
                       std::span<const Estimate> estimates, bool areShares)
{
    constexpr std::size_t mostLabels = 8;
    constexpr std::size_t lettersAcross = 44;
    Scale scale{0, areShares ? 1.0 : 0};
    for (const Estimate& estimate : estimates)
        scale.hold(estimate);
    const auto textOf = [&](double value) { return areShares ? percentText(value) : figureText(value); };
    const std::size_t stride = (labels.size() + mostLabels - 1) / mostLabels;
    Chart chart([&](double level) { return textOf(scale.valueAt(level)); });
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const auto [value, low, high] = estimates[i];
        const double x = (static_cast<double>(i) + 0.5) / static_cast<double>(labels.size());
        const Estimate y = scale.levelsOf(estimates[i]);
        chart.line("interval", x, y.low, x, y.high);
        chart.dot(x, y.value, labels[i] + ": " + textOf(value) + " (" + textOf(low) + " to " + textOf(high) + ')');
        if (std::ranges::all_of(labels, [](const std::string& label) { return numberIn(label).has_value(); }))
            chart.trendTo(x, y.value);
        if (i % stride == 0)
            chart.label(x, shortened(labels[i], lettersAcross * stride / labels.size()));
    }
    return "<figure><figcaption>" + markupText(caption) + "</figcaption>" + chart.svg(caption) + "</figure>";
}

std::string figureText(double value)
{
    return numberText(value, std::abs(value) < 1 ? 3 : std::abs(value) < 10 ? 2 : 1);
}

std::string timeChart(std::string_view caption, std::span<const Band> bands, Seconds span)
{
    Scale scale;
    for (const Band& band : bands) {
        for (const Estimate& estimate : std::views::values(band.points))
            scale.hold(estimate);
    }
    Chart chart([&](double level) { return figureText(scale.valueAt(level)); });
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0})
        chart.label(share, clockText(share * span));
    std::string legend;
    for (std::size_t colour = 0; const Band& band : bands) {
        std::vector<std::pair<double, Estimate>> points;
        for (const auto& [t, estimate] : band.points)
            points.emplace_back(span > 0 ? t / span : 0, scale.levelsOf(estimate));
        chart.band(colour, points);
        legend += band.label.empty()
                      ? ""
                      : "<span class=\"c" + std::to_string(colour) + "\">" + markupText(band.label) + "</span>";
        ++colour;
    }
    return "<figure><figcaption>" + markupText(caption) + "</figcaption>" + chart.svg(caption)
           + "<div class=\"legend\">" + legend + "</div></figure>";
}

std::string firstStoryChart(const Summary& summary)
{
    const std::map<Tick, std::size_t>& firsts = summary.firstStories();
    const Seconds latest =
        firsts.empty() ? secondsAt(summary.description().plan.length) : secondsAt(firsts.rbegin()->first);
    const Seconds span = latest > 60 ? 60 * roundedUp(latest / 60) : roundedUp(latest);
    Chart chart(percentText);
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0})
        chart.label(share, durationText(share * span));
    double told = 0;
    chart.trendTo(0, 0);
    for (const auto& [tick, runs] : firsts) {
        chart.trendTo(secondsAt(tick) / span, told);
        told += static_cast<double>(runs) / static_cast<double>(summary.all().runs());
        chart.trendTo(secondsAt(tick) / span, told);
    }
    chart.trendTo(std::min(secondsAt(summary.description().plan.length) / span, 1.0), told);
    return chart.svg("The share of runs that have told a story, against time");
}

} // namespace hearsay
