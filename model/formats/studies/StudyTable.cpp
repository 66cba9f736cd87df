#include "formats/studies/StudyTable.h"

#include "formats/json/JsonText.h"
#include "formats/syntax/Table.h"

namespace hearsay {
namespace {

Cells cellsOf(const StudyDescription& description, const Row& row)
{
    Cells cells = description.plan.valuesOf(row.run);
    cells.insert(cells.begin(), std::to_string(description.plan.seedOf(row.run)));
    cells.push_back(std::to_string(totalOf(row.verdicts)));
    for (const std::size_t count : row.verdicts)
        cells.push_back(std::to_string(count));
    for (const Firings& firings : row.rules)
        cells.push_back(std::to_string(firings.count));
    return cells;
}

std::string withLastCell(Cells cells, const JsonText& last)
{
    cells.push_back(last.text());
    return csvRow(cells);
}

} // namespace

std::vector<std::string> headingsOf(const StudyDescription& description)
{
    Cells cells{"seed"};
    std::ranges::transform(description.plan.axes, std::back_inserter(cells), &Axis::path);
    cells.emplace_back("stories");
    cells.insert(cells.end(), verdictNames.begin(), verdictNames.end());
    for (const std::string& rule : description.rules)
        cells.push_back("rule:" + rule);
    return cells;
}

std::string tableHeader(const StudyDescription& description)
{
    return csvRow(headingsOf(description));
}

std::string tableLine(const StudyDescription& description, const Row& row)
{
    return csvRow(cellsOf(description, row));
}

std::string partHeader(const Part& part)
{
    const StudyDescription& description = part.description;
    const Plan& plan = description.plan;
    JsonText json = JsonText::object().add("format", partFormat).add("version", partVersion);
    json.add("shard", part.shard.text()).add("identity", description.identity).add("release", description.release);
    json.add("title", description.title).add("sha256", description.scenarioHash).add("command", description.command);
    json.add("seeds", plan.seeds.text())
        .add("ticks", plan.length)
        .add("vary", JsonText::list(plan.axes, [](const Axis& axis) { return axis.text(); }));
    json.add("find", plan.sought.rule).add("with", JsonText::list(plan.sought.people));
    json.add("rules", JsonText::list(description.rules)).add("people", JsonText::list(description.people));
    return withLastCell(headingsOf(description), json);
}

std::string partLine(const StudyDescription& description, const Row& row)
{
    std::string figures;
    for (const bool hasFigured : row.figures)
        figures += hasFigured ? '1' : '0';
    JsonText json = JsonText::object().add("run", row.run).addIfSet("firstStory", row.firstStory);
    json.add("firstFirings", JsonText::list(row.rules, [](const Firings& firings) { return firings.first; }));
    json.add("figures", figures);
    if (row.discovery)
        json.add("found", JsonText::object().add("tick", row.discovery->at).add("text", row.discovery->text));
    json.add("hindrances", JsonText::list(row.hindrances, [](const Hindrance& each) {
                 JsonText entry = JsonText::object().add("rule", each.rule).add("passed", each.linesPassed);
                 return JsonText(entry.add("line", each.line).add("why", each.explanation));
             }));
    return withLastCell(cellsOf(description, row), json);
}

} // namespace hearsay
