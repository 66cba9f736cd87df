#include "formats/studies/StudyReport.h"

#include "core/Text.h"
#include "formats/pages/WebPage.h"
#include "formats/studies/Charts.h"
#include "formats/studies/MeasureCharts.h"
#include "formats/syntax/Xml.h"

namespace hearsay {
namespace {

std::string section(std::string_view heading, std::string_view explanation, const std::string& content)
{
    return "<section><h2>" + markupText(heading) + "</h2><p>" + markupText(explanation) + "</p>" + content
           + "</section>\n";
}

std::string tableRow(std::initializer_list<std::string> cells, const std::string& tag = "td")
{
    std::string row = "<tr>";
    for (const std::string& cell : cells)
        row += '<' + tag + '>' + cell + "</" + tag + '>';
    return row + "</tr>\n";
}

std::string table(std::initializer_list<std::string> headings, const std::string& rows)
{
    return rows.empty() ? "" : "<table>" + (headings.size() > 0 ? tableRow(headings, "th") : "") + rows + "</table>";
}

std::string code(std::string_view text)
{
    return "<code>" + markupText(text) + "</code>";
}

std::string intervalOf(const Estimate& mean)
{
    return mean.low < mean.high ? numberText(mean.low, 1) + " to " + numberText(mean.high, 1) : "";
}

std::string tiles(const Summary& summary)
{
    const auto tile = [](const std::string& figure, const std::string& meaning, const std::string& detail) {
        return "<div><b>" + figure + "</b>" + meaning + "<small>" + detail + "</small></div>";
    };
    const StudyDescription& study = summary.description();
    const Estimate stories = summary.all().storiesPerRun();
    const std::optional<Tick> median = summary.timeToFirstStory(0.5);
    return "<div class=\"tiles\">"
           + tile(numberText(stories.value, 1), "stories a run",
                  stories.low < stories.high ? "95% interval: " + intervalOf(stories) : "")
           + tile(median ? durationText(secondsAt(*median)) : "never", "to a first story", "in the median run")
           + tile(withThousands(summary.rulesThatFired().size()), "rules fired",
                  "of " + withThousands(study.rules.size()))
           + tile(withThousands(study.people.size() - summary.peopleWhoNeverFigured().size()), "people figured",
                  "of " + withThousands(study.people.size()))
           + "</div>\n";
}

std::string verdicts(const Summary& summary)
{
    const VerdictCounts& counts = summary.all().verdicts();
    const auto total = static_cast<double>(std::max<std::size_t>(totalOf(counts), 1));
    std::string rows;
    for (std::size_t i = 0; i < counts.size(); ++i) {
        rows += tableRow({markOf(static_cast<Verdict>(i)) + nameOf(i, verdictLabels),
                          "<small>" + nameOf(i, verdictMeanings) + "</small>",
                          percentText(static_cast<double>(counts[i]) / total)});
    }
    return section("The mix of verdicts", "Of " + counted(totalOf(counts), "story.", "stories."),
                   verdictBar(counts) + table({}, rows));
}

std::string firstStory(const Summary& summary)
{
    std::size_t silent = summary.all().runs();
    for (const std::size_t runs : std::views::values(summary.firstStories()))
        silent -= runs;
    return section("The time to a first story",
                   "The share of runs that have told one. "
                       + (silent > 0 ? counted(silent, "run tells none.", "runs tell none.") : "Every run does."),
                   firstStoryChart(summary));
}

std::string effectOf(const Summary& summary, std::size_t index)
{
    constexpr std::size_t mostPlots = 11;
    const Axis& axis = summary.description().plan.axes[index];
    std::vector<std::string> labels;
    std::vector<const RunGroup*> groups;
    std::string rows;
    for (std::size_t value = 0; value < axis.values.size(); ++value) {
        const RunGroup& group = summary.along(index)[value];
        if (group.runs() == 0)
            continue;
        labels.push_back(axis.values[value]);
        groups.push_back(&group);
        rows +=
            tableRow({code(axis.values[value]), withThousands(group.runs()), numberText(group.storiesPerRun().value, 1),
                      intervalOf(group.storiesPerRun()), verdictBar(group.verdicts())});
    }
    const auto plot = [&](std::string_view caption, bool areShares, const auto& estimateOf) {
        std::vector<Estimate> estimates;
        std::ranges::transform(groups, std::back_inserter(estimates), estimateOf);
        return groups.empty() ? "" : trendChart(caption, labels, estimates, areShares);
    };
    std::string plots = plot("Stories a run", false, std::mem_fn(&RunGroup::storiesPerRun));
    const std::vector<std::size_t> moved = summary.rulesMovedBy(index);
    const std::vector<std::size_t> shown = moved.empty() ? summary.rulesThatDifferAlong(index) : moved;
    for (const std::size_t rule : shown | std::views::take(moved.empty() ? 2 : mostPlots))
        plots += plot(summary.description().rules[rule] + ", times a run", false,
                      [&](const RunGroup* group) { return group->timesARun(rule); });
    const std::string finding = shown.empty() ? "Each rule fires as often, whatever the value."
                                : moved.empty()
                                    ? "It clearly moves no rule. The largest differences are shown, and may be chance."
                                    : "It clearly moves how often " + counted(moved.size(), "rule fires", "rules fire")
                                          + (moved.size() > mostPlots ? ". The clearest are shown." : ".");
    return section("The effect of " + axis.path, finding,
                   table({"Value", "Runs", "Stories a run", "Interval", "Verdicts"}, rows) + "<div class=\"plots\">"
                       + plots + "</div>");
}

std::string frequencies(const Summary& summary)
{
    const StudyDescription& study = summary.description();
    std::string rows;
    for (const std::size_t rule : summary.rulesThatFired()) {
        const Estimate share = summary.all().frequencyOf(rule);
        const Summary::RuleRecord& record = summary.recordOf(rule);
        rows += tableRow(
            {markupText(study.rules[rule]), shareBar(share), percentText(share.value),
             "<small>" + percentText(share.low) + " to " + percentText(share.high) + "</small>",
             numberText(static_cast<double>(record.firings) / static_cast<double>(summary.all().runs())),
             "<small>seed " + std::to_string(study.plan.seedOf(record.exampleRun)) + " at "
                 + clockText(secondsAt(record.exampleTime))
                 + (study.plan.axes.empty() ? "" : ", with " + markupText(study.plan.settingsOf(record.exampleRun)))
                 + "</small>"});
    }
    return section("How often each rule fires",
                   rows.empty() ? "None ever does." : "The share of runs in which it fires at least once.",
                   table({"Rule", "", "Runs", "Interval", "Times a run", "To see it"}, rows));
}

std::string neverFired(const Summary& summary)
{
    std::string rows;
    for (const std::size_t rule : summary.rulesThatNeverFired()) {
        const Hindrance hindrance = summary.recordOf(rule).hindrance.value_or(
            Hindrance{.explanation = "it was not looked into. \"hearsay why-not\" can tell"});
        rows += tableRow({markupText(summary.description().rules[rule]), code(hindrance.line),
                          markupText(capitalised(hindrance.explanation)) + '.'});
    }
    return section("Rules that never fire",
                   rows.empty() ? "There are none."
                                : "As things stood at the end of whichever of the first "
                                      + std::to_string(Study::runsDiagnosed) + " runs came nearest.",
                   table({"Rule", "The line that stops it", "Why"}, rows));
}

std::string neverFigured(const Summary& summary)
{
    std::vector<std::string> names = summary.peopleWhoNeverFigured();
    for (std::string& name : names)
        name = isolated(name);
    return section("People who never figure",
                   names.empty() ? "Everybody is in a story." : "They are in no story of any run.",
                   markupText(listed(names)));
}

std::string record(const StudyDescription& study)
{
    std::string others;
    for (const std::string& input : study.inputs)
        others += tableRow({"Also read", code("SHA-256 " + input)});
    return section(
        "To repeat this study",
        "Intervals are at 95%: Wilson's for shares, Student's for means. Runs with one seed share their luck, "
        "so each interval is as wide as if there were one run to a seed.",
        table({}, tableRow({"Command", code(study.command)}) + tableRow({"Version", code("hearsay " + study.release)})
                      + tableRow({"Scenario", code("SHA-256 " + study.scenarioHash)}) + others));
}

} // namespace

std::string studyHtml(const Summary& summary)
{
    const StudyDescription& study = summary.description();
    const RunGroup& all = summary.all();
    std::string effects;
    for (std::size_t measure = 0; measure < study.measures.size(); ++measure)
        effects +=
            section(study.measures[measure], "The mean over runs, with its interval.", measureCharts(summary, measure));
    for (std::size_t axis = 0; axis < study.plan.axes.size(); ++axis)
        effects += effectOf(summary, axis);
    const std::string lead = "A study of " + counted(all.runs(), "run", "runs") + " of "
                             + clockText(secondsAt(study.plan.length)) + " each, with "
                             + counted(all.seeds(), "seed", "seeds")
                             + (all.runs() < study.plan.runs()
                                    ? ". It is only a part: the whole has " + withThousands(study.plan.runs()) + '.'
                                    : ".");
    return webPage(study.title, lead, "study.css",
                   "<main>" + tiles(summary) + "<div class=\"pair\">" + verdicts(summary) + firstStory(summary)
                       + "</div>" + effects + neverFired(summary) + neverFigured(summary) + frequencies(summary)
                       + record(study) + "</main>");
}

} // namespace hearsay
