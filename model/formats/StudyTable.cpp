#include "formats/StudyTable.h"

#include "core/Limits.h"
#include "formats/Files.h"
#include "formats/JsonField.h"
#include "formats/JsonText.h"
#include "formats/Table.h"

#include <nlohmann/json.hpp>

namespace hearsay {
namespace {

Cells headingsOf(const Prospectus& prospectus)
{
    Cells cells{"seed"};
    std::ranges::transform(prospectus.plan.axes, std::back_inserter(cells), &Axis::path);
    cells.emplace_back("stories");
    cells.insert(cells.end(), verdictNames.begin(), verdictNames.end());
    for (const std::string& rule : prospectus.rules)
        cells.push_back("rule:" + rule);
    return cells;
}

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

Tick tickIn(const JsonField& field)
{
    if (field.count() > limits::runSeconds * ticksPerSecond)
        field.fail("this is " + overLimit(limits::runSeconds, "seconds"));
    return static_cast<Tick>(field.count());
}

Plan planIn(JsonField& field)
try {
    Plan plan{.seeds = Seeds(field.required("seeds").text()),
              .length = tickIn(field.required("ticks")),
              .quarry = {field.required("find").text(), field.required("with").ids()}};
    std::ranges::transform(field.required("vary").ids(), std::back_inserter(plan.axes), Axis::fromText);
    plan.validate();
    return plan;
} catch (const UsageError& error) {
    field.fail(error.what());
}

Part partIn(JsonField field)
try {
    if (const JsonField version = field.required("version"); version.count() != partVersion)
        version.fail("this release of Hearsay reads parts of version " + std::to_string(partVersion));
    return {{.plan = planIn(field),
             .rules = field.required("rules").ids(),
             .people = field.required("people").ids(),
             .title = field.required("title").text(),
             .release = field.required("release").text(),
             .scenarioHash = field.required("sha256").text(),
             .command = field.required("command").text(),
             .identity = field.required("identity").text()},
            Shard::fromText(field.required("shard").text())};
} catch (const UsageError& error) {
    field.fail(error.what());
}

void readDetails(JsonField field, Row& row)
{
    row.run = field.required("run").count();
    if (const auto first = field.find("firstStory"))
        row.firstStory = tickIn(*first);
    const JsonField firsts = field.required("firstFirings");
    const std::string figures = field.required("figures").text();
    if (firsts.listSize() != row.rules.size() || figures.size() != row.figures.size())
        field.fail("this row is not of the study that the header describes");
    for (std::size_t rule = 0; rule < row.rules.size(); ++rule)
        row.rules[rule].first = tickIn(firsts[rule]);
    std::transform(figures.begin(), figures.end(), row.figures.begin(), [](char digit) { return digit == '1'; });
    if (auto sighting = field.find("found"))
        row.sighting = Sighting{tickIn(sighting->required("tick")), sighting->required("text").text()};
    const JsonField hindrances = field.required("hindrances");
    for (std::size_t i = 0; i < hindrances.listSize(); ++i) {
        JsonField each = hindrances[i];
        row.hindrances.push_back({each.required("rule").count(), each.required("passed").count(),
                                  each.required("line").text(), each.required("why").text()});
        if (row.hindrances.back().rule >= row.rules.size())
            each.fail("the study has no such rule");
    }
}

/// Takes a part line by line: no cell of one holds a line break.
class PartReader {
public:
    explicit PartReader(std::string path) : m_path(std::move(path)) {}

    /// Passes over whatever stands above the header.
    void seekHeader(std::string_view text, std::size_t line)
    {
        const auto isHeader = [](std::span<const std::string> cells) {
            return lowercase(cells.front()) == "seed" && std::ranges::any_of(cells.subspan(1), isProspectus);
        };
        const std::optional<TableStart> start = findHeader(text, isHeader);
        if (!start)
            return;
        m_separator = start->separator;
        RowReader cells(text, m_path, m_separator);
        cells.nextLine();
        const auto last = std::ranges::find_if(cells.cells(), isProspectus);
        const Location where{m_path, line};
        const nlohmann::json json = parseJson(*last, where);
        part = partIn({json, where});
        const Cells expected = headingsOf(part->prospectus);
        const auto plain = [](const std::string& cell) { return lowercase(unguarded(cell)); };
        if (!std::ranges::equal(std::span(cells.cells().begin(), last), expected, {}, plain, plain))
            throw InputError(where, "its columns have been changed since Hearsay wrote it");
        m_width = expected.size() + 1;
        nextRun = part->shard.firstRun(part->prospectus.plan);
    }

    [[nodiscard]] std::optional<Row> rowIn(std::string_view text, std::size_t line)
    {
        RowReader cells(text, m_path, m_separator);
        if (!cells.nextLine())
            return std::nullopt;
        const Location where{m_path, line};
        if (!cells[m_width - 1].starts_with('{'))
            throw InputError(where, "this row is cut short, or is not a run");
        const Prospectus& prospectus = part->prospectus;
        Row row{.rules = std::vector<Firings>(prospectus.rules.size()),
                .figures = std::vector<bool>(prospectus.people.size())};
        const nlohmann::json json = parseJson(cells[m_width - 1], where);
        readDetails({json, where}, row);
        if (row.run != nextRun || nextRun++ == part->shard.endRun(prospectus.plan))
            throw InputError(where, "this row is out of turn: rows have been sorted, repeated or removed");

        std::size_t column = prospectus.plan.axes.size() + 1;
        const auto nextCount = [&] {
            const double count = numberInCell(cells[column++], "a count", m_separator != ',', where);
            if (count < 0 || count > 1e12 || count != std::floor(count))
                throw InputError(where, numberText(count) + " is not a count");
            return static_cast<std::size_t>(count);
        };
        const std::size_t stories = nextCount();
        std::ranges::generate(row.verdicts, nextCount);
        for (Firings& firings : row.rules)
            firings.count = nextCount();
        if (stories != totalOf(row.verdicts))
            throw InputError(where, "the verdicts do not add up to the stories");
        return row;
    }

    void requireHeader() const
    {
        if (!part)
            throw InputError({m_path}, "this is not a part of a study. Only a table written with --shard is one");
    }

    std::optional<Part> part;
    std::size_t nextRun = 0;

private:
    static bool isProspectus(const std::string& cell)
    {
        return cell.starts_with('{') && cell.find(partFormat) != std::string::npos;
    }

    std::string m_path;
    char m_separator = ',';
    std::size_t m_width = 0;
};

} // namespace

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

Part readPartHeader(const std::string& path)
{
    constexpr std::size_t longestTitle = 30;
    PartReader reader(path);
    LineReader lines(path);
    while (!reader.part && lines.next() && lines.number() <= longestTitle)
        reader.seekHeader(lines.text(), lines.number());
    reader.requireHeader();
    return *reader.part;
}

void readPartRows(const std::string& path, const std::function<void(const Row&)>& take, Extent extent)
{
    PartReader reader(path);
    for (LineReader lines(path); lines.next();) {
        if (!reader.part)
            reader.seekHeader(lines.text(), lines.number());
        else if (const std::optional<Row> row = reader.rowIn(lines.text(), lines.number()))
            take(*row);
    }
    reader.requireHeader();
    const std::size_t missing = reader.part->shard.endRun(reader.part->prospectus.plan) - reader.nextRun;
    if (missing > 0 && extent == Extent::Whole)
        throw InputError({path}, "its last " + counted(missing, "run is", "runs are") + " missing");
}

} // namespace hearsay
