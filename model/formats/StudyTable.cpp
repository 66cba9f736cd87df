#include "formats/StudyTable.h"

#include "formats/JsonText.h"
#include "formats/Table.h"

namespace hearsay {
namespace {

Cells cellsOf(const Prospectus& prospectus, const Row& row)
{
    Cells cells = prospectus.plan.valuesOf(row.run);
    cells.insert(cells.begin(), std::to_string(prospectus.plan.seedOf(row.run)));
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

std::vector<std::string> headingsOf(const Prospectus& prospectus)
{
    Cells cells{"seed"};
    std::ranges::transform(prospectus.plan.axes, std::back_inserter(cells), &Axis::path);
    cells.emplace_back("stories");
    cells.insert(cells.end(), verdictNames.begin(), verdictNames.end());
    for (const std::string& rule : prospectus.rules)
        cells.push_back("rule:" + rule);
    return cells;
}

std::string tableHeader(const Prospectus& prospectus)
{
    return csvRow(headingsOf(prospectus));
}

std::string tableLine(const Prospectus& prospectus, const Row& row)
{
    return csvRow(cellsOf(prospectus, row));
}

std::string partHeader(const Part& part)
{
    const Prospectus& prospectus = part.prospectus;
    const Plan& plan = prospectus.plan;
    JsonText json = JsonText::object().add("format", partFormat).add("version", partVersion);
    json.add("shard", part.shard.text()).add("identity", prospectus.identity).add("release", prospectus.release);
    json.add("title", prospectus.title).add("sha256", prospectus.scenarioHash).add("command", prospectus.command);
    json.add("seeds", plan.seeds.text())
        .add("ticks", plan.length)
        .add("vary", JsonText::list(plan.axes, [](const Axis& axis) { return axis.text(); }));
    json.add("find", plan.quarry.rule).add("with", JsonText::list(plan.quarry.people));
    json.add("rules", JsonText::list(prospectus.rules)).add("people", JsonText::list(prospectus.people));
    return withLastCell(headingsOf(prospectus), json);
}

std::string partLine(const Prospectus& prospectus, const Row& row)
{
    std::string figures;
    for (const bool hasFigured : row.figures)
        figures += hasFigured ? '1' : '0';
    JsonText json = JsonText::object().add("run", row.run).addIfSet("firstStory", row.firstStory);
    json.add("firstFirings", JsonText::list(row.rules, [](const Firings& firings) { return firings.first; }));
    json.add("figures", figures);
    if (row.sighting)
        json.add("found", JsonText::object().add("tick", row.sighting->at).add("text", row.sighting->text));
    json.add("hindrances", JsonText::list(row.hindrances, [](const Hindrance& each) {
                 JsonText entry = JsonText::object().add("rule", each.rule).add("passed", each.linesPassed);
                 return JsonText(entry.add("line", each.line).add("why", each.explanation));
             }));
    return withLastCell(cellsOf(prospectus, row), json);
}

} // namespace hearsay
