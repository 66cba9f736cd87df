#include "fuzz/Targets.h"

#include "core/Text.h"
#include "formats/catalogue/CastFormats.h"
#include "formats/catalogue/Importing.h"
#include "formats/recordings/InputScript.h"
#include "formats/runs/EventLog.h"
#include "formats/runs/PointerTrack.h"
#include "formats/scenarios/ScenarioFile.h"
#include "formats/studies/PartReader.h"
#include "formats/studies/StudyReport.h"
#include "fuzz/LegalPlay.h"
#include "fuzz/LegalRules.h"
#include "fuzz/Zips.h"
#include "library/Player.h"
#include "saves/Saves.h"
#include "simulation/RunHistory.h"
#include "society/Populating.h"

#include <QDirIterator>
#include <QTemporaryDir>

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

/// The second time changes nothing.
void importTwice(const std::string& path)
{
    Diagnostics diagnostics;
    const Imported first = importFiles({path}, {}, diagnostics);
    writeBack(first.scenario);
    const Imported second = importFiles({path}, {}, diagnostics, nullptr, &first.scenario);
    if (second.isUpdate && second.scenario.people.size() != first.scenario.people.size())
        throw std::logic_error("importing this again changes its cast:\n" + scenarioText(first.scenario));
    if (second.holdsOpen)
        writeBack(second.scenario);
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

/// Four people, two things and a room: small enough to play many times a second.
const RunSetup& smallWorld()
{
    static const RunSetup world = [] {
        Diagnostics diagnostics;
        return setUpRun(loadScenario(root + "/tests/formats/samples/version-2-world.hearsay", diagnostics), {},
                        diagnostics);
    }();
    return world;
}

void playRules(const std::string& path)
{
    Diagnostics diagnostics;
    Simulation run(setUpRun(*smallWorld().scenario, {.otherRules = {RuleSource::fromText("rules", readText(path))}},
                            diagnostics, smallWorld().terrain));
    while (run.now() < 3 && run.society().chronicle().size() < 1000)
        run.step();
    if (!run.rules().rules.empty())
        std::ignore = run.diagnose(run.rules().rules.front(), {});
}

/// Each byte makes one choice in the grammar.
void playLegalRules(const std::string& path)
{
    const std::string bytes = readBytes(path);
    std::size_t next = 0;
    playLegal(legalRules([&](std::size_t count) {
        return next < bytes.size() ? static_cast<unsigned char>(bytes[next++]) % count : 0;
    }));
}

void playInputs(const std::string& path)
{
    const RunSetup& world = smallWorld();
    Diagnostics diagnostics;
    Simulation rehearsal(world);
    InputScript script(inputLinesOf(readText(path), path), rehearsal, {}, diagnostics);
    for (Simulation run(world); !script.isAllRead() && run.now() < ticksIn(4); run.step())
        script.giveWhatIsDue(run, diagnostics);
    RunHistory history(world, script.inputs());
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

/// A change seldom gets past the checksum, so this mends it. What is restored is not played, as it may be a forgery.
void restoreSave(const std::string& path)
{
    std::string bytes = readBytes(path);
    bytes.resize(std::max<std::size_t>(bytes.size(), 4) - 4);
    Diagnostics diagnostics;
    std::ignore = restore(sealed(std::move(bytes)), std::nullopt, diagnostics);
}

/// Each line is an input, or else a question. The run must end as one that was sent only the inputs that it took.
void playGame(const std::string& path)
{
    static const std::string scenario = readText(root + "/tests/formats/samples/version-2-world.hearsay");
    static const Json options{{"moves", "host"}};
    Player player(scenario, options);
    std::vector<std::string> taken;
    const std::string text = readBytes(path);
    const std::vector<std::string_view> lines = linesOf(text);
    for (const std::string_view each : lines | std::views::take(20)) {
        const std::string line(each);
        if (hearsay_input(player.run(), line.c_str()) == 0) {
            taken.push_back(line);
            player.wait(0.1);
        } else if (const char* answer = hearsay_query(player.run(), line.c_str())) {
            std::ignore = Json::parse(answer).size();
        }
    }
    const std::string saved = player.save();
    if (taken.size() < lines.size()) {
        Player careful(scenario, options);
        for (const std::string& line : taken) {
            careful.send(line);
            careful.wait(0.1);
        }
        if (careful.save() != saved)
            throw std::logic_error("a question or a refused input has changed the run");
    }
    if (!taken.empty() && Player::restored(saved).save() != saved)
        throw std::logic_error("the save does not restore whole");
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
    for (const char* folder : {"/tests/formats/samples", "/resources/packs"}) {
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
        {"legal-rules", {"lure.csv"}, playLegalRules},
        {"scenario", {"*.hearsay", "*.recording"}, playScenario},
        {"tables", {"mill*.csv", "lure.csv"}, readTable},
        {"dot", {"*.dot"}, importAndSave},
        {"networks", {"*.graphml", "*.gexf", "*.json"}, importAndSave},
        {"note", {"*.md"}, importTwice},
        {"canvas", {"*.canvas"}, importTwice},
        {"mermaid", {"*.mmd"}, importTwice},
        {"people", {"*.yaml", "*-people.json"}, importTwice},
        {"gml", {"*.gml"}, importAndSave},
        {"cytoscape", {"*.cyjs"}, importAndSave},
        {"gedcom", {"*.ged"}, importAndSave},
        {"workbooks", {"*.xlsx", "*.ods"}, importAndSave},
        {"xlsx-sheet", {"*.xlsx-sheet"}, importXlsxSheet},
        {"ods-tables", {"*.ods-tables"}, importOdsTables},
        {"maps", {"*.tmx", "*.tmj", "*.map", "*.uvtt"}, importAndSave},
        {"events", {"*.jsonl"}, siftLog},
        {"inputs", {"*.inputs"}, playInputs},
        {"study", {"*.part.csv"}, mergePart},
        {"saves", {"*-small.save"}, restoreSave},
        {"game", {"*.game"}, playGame},
    };
    return targets;
}

} // namespace hearsay::test
