#include "fuzz/Targets.h"

#include "formats/catalogue/CastFormats.h"
#include "formats/catalogue/Importing.h"
#include "formats/logs/EventLog.h"
#include "formats/runs/PointerTrack.h"
#include "formats/scenarios/ScenarioFile.h"
#include "formats/studies/PartReader.h"
#include "formats/studies/StudyReport.h"
#include "fuzz/Zips.h"
#include "simulation/RunHistory.h"
#include "society/Populating.h"

#include <QDirIterator>
#include <QTemporaryDir>

#include "formats/runs/Messages.h"
#include <fstream>

namespace hearsay::test {
namespace {

const std::string root = PROJECT_ROOT;

/// Whatever is read must survive a save, and go out in every format.
void writeBack(const Scenario& scenario)
{
    const std::string saved = scenarioText(scenario);
    try {
        Diagnostics diagnostics;
        if (scenarioText(parseScenario(saved, "saved", diagnostics)) != saved)
            throw std::logic_error("this changes when it is opened and saved again:\n" + saved);
    } catch (const InputError& error) {
        throw std::logic_error(error.what() + (" in\n" + saved));
    }
    for (const CastFormat& format : castFormats()) {
        if (format.write != nullptr && format.extension != ".svg")
            std::ignore = format.write(scenario);
    }
}

void importAndSave(const std::string& path)
{
    Diagnostics diagnostics;
    writeBack(loadScenario(path, diagnostics));
}

/// A change to an archive seldom gets past its checksums, so these two put one round what they are given.
void importZipped(const std::string& bytes)
{
    static const QTemporaryDir folder;
    const std::string path = folder.filePath("workbook").toStdString();
    std::ofstream(path, std::ios::binary) << bytes;
    importAndSave(path);
}

void importXlsxSheet(const std::string& path)
{
    importZipped(xlsxOf(readBytes(path), {{"xl/texts.xml", "<sst><si><t>Source</t></si><si><t>Ann</t></si></sst>"}}));
}

void importOdsTables(const std::string& path)
{
    importZipped(odsOf(readBytes(path)));
}

void readTable(const std::string& path)
{
    try {
        Diagnostics diagnostics;
        std::ignore = parsePointerTrack(readText(path), path, diagnostics);
    } catch (const InputError&) {
        importAndSave(path);
    }
}

void playScenario(const std::string& path)
{
    Diagnostics diagnostics;
    Imported imported = importFiles({path}, {}, diagnostics);
    writeBack(imported.scenario);
    const Scenario last = imported.recording ? imported.recording->finalScenario() : imported.scenario;
    const auto isSmall = [](const Scenario& scenario) {
        return scenario.crowd.extras < 50 && scenario.stageInUse().width * scenario.stageInUse().height < 2000;
    };
    if (!isSmall(imported.scenario) || !isSmall(last))
        return;
    static std::shared_ptr<const Terrain> terrain;
    RunSetup setup = setUpRun(imported.scenario, {path}, diagnostics, terrain);
    terrain = setup.terrain;
    RunHistory history(std::move(setup), imported.recording ? imported.recording->inputs : std::vector<TimedInput>());
    while (history.run().now() < std::min(imported.recording ? imported.recording->length : 5, 150))
        history.step();
}

void playRules(const std::string& path)
{
    static const RunSetup plain = [] {
        Diagnostics diagnostics;
        Scenario scenario = loadScenario(root + "/examples/village.hearsay", diagnostics);
        scenario.crowd = {.arrival = Arrival::AtOnce};
        scenario.rules.clear();
        return setUpRun(std::move(scenario), {}, diagnostics);
    }();
    Diagnostics diagnostics;
    const RuleLibrary library{.otherRules = {RuleSource::fromText(path, readText(path))}};
    Simulation run(setUpRun(*plain.scenario, library, diagnostics, plain.terrain));
    while (run.now() < 3)
        run.step();
    if (!run.rules().rules.empty())
        std::ignore = run.diagnose(run.rules().rules.front(), {});
}

void playInputs(const std::string& path)
{
    static const RunSetup world = [] {
        Diagnostics diagnostics;
        return setUpRun(loadScenario(root + "/tests/formats/samples/version-2-world.hearsay", diagnostics), {},
                        diagnostics);
    }();
    Diagnostics diagnostics;
    RunHistory history(world, parseInputs(readText(path), path, *world.scenario, world.lexicon, diagnostics));
    while (history.run().now() < ticksIn(4))
        history.step();
}

void siftLog(const std::string& path)
{
    static Lexicon lexicon = lexiconOf({});
    static const auto book = [] {
        Diagnostics diagnostics;
        std::vector<RuleSource> sources;
        for (const std::string pack : {"romance", "rumour"})
            sources.push_back(RuleSource::fromText(pack, readText(root + "/resources/packs/" + pack + ".rules")));
        return std::make_shared<const RuleBook>(readRules(sources, lexicon, diagnostics));
    }();
    Sifter sifter(societyOf({}, lexicon), book, 1, [](const Story&) {});
    siftEventLog(path, sifter);
}

void mergePart(const std::string& path)
{
    Summary summary(readPartHeader(path).description);
    const auto take = [&](const Row& row) {
        summary.add(row);
        std::ignore = partLine(summary.description(), row);
    };
    readPartRows(path, take, Extent::SoFar);
    std::ignore = studyHtml(summary);
}

} // namespace

void FuzzTarget::feed(std::string_view bytes) const
{
    static const QTemporaryDir folder;
    const std::string path = folder.path().toStdString() + "/input" + extensionOf(samplePatterns.front());
    std::ofstream(path, std::ios::binary) << bytes;
    try {
        use(path);
    } catch (const InputError&) {
    }
}

std::vector<std::string> FuzzTarget::samples() const
{
    QStringList patterns;
    std::ranges::transform(samplePatterns, std::back_inserter(patterns), QString::fromStdString);
    std::vector<std::string> paths;
    for (const char* folder : {"/tests/formats/samples", "/resources"}) {
        for (QDirIterator files(QString::fromStdString(root + folder), patterns, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();)
            paths.push_back(files.next().toStdString());
    }
    return paths;
}

std::span<const FuzzTarget> fuzzTargets()
{
    static const std::vector<FuzzTarget> targets{
        {"rules", {"*.rules"}, playRules},
        {"scenario", {"*.hearsay", "*.recording"}, playScenario},
        {"tables", {"mill*.csv", "lure.csv"}, readTable},
        {"dot", {"*.dot"}, importAndSave},
        {"networks", {"*.graphml", "*.gexf", "*.json"}, importAndSave},
        {"gml", {"*.gml"}, importAndSave},
        {"cytoscape", {"*.cyjs"}, importAndSave},
        {"gedcom", {"*.ged"}, importAndSave},
        {"workbooks", {"*.xlsx", "*.ods"}, importAndSave},
        {"xlsx-sheet", {"*.xlsx-sheet"}, importXlsxSheet},
        {"ods-tables", {"*.ods-tables"}, importOdsTables},
        {"maps", {"*.tmx", "*.tmj", "*.map"}, importAndSave},
        {"events", {"*.jsonl"}, siftLog},
        {"inputs", {"*.inputs"}, playInputs},
        {"study", {"*.part.csv"}, mergePart},
    };
    return targets;
}

} // namespace hearsay::test
