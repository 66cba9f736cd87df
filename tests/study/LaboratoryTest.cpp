#include "formats/files/Files.h"
#include "formats/scenarios/ScenarioFile.h"
#include "generation/Networks.h"
#include "scenario/Tunables.h"
#include "story/explaining/Cascades.h"
#include "support/Checks.h"
#include "support/Program.h"
#include "support/Suite.h"

#include <QTemporaryDir>

#include <fstream>

namespace laboratoryTest {

using namespace hearsay;
using namespace hearsay::test;

const std::string believers = "measure believers\nwhen A believes theft(@vik, @ann)\n";

/// Twelve friends, of whom one has a tale about two who stand far off.
Scenario village()
{
    Scenario scenario;
    scenario.stage = Stage{60, 20};
    scenario.packs = std::vector<std::string>();
    scenario.crowd.arrival = Arrival::AtOnce;
    for (int i = 0; i < 12; ++i) {
        scenario.people.push_back({.id = 'p' + std::to_string(i), .traits = {{"gossip", 100}}, .start = Vec2{5, 10}});
        for (int other = 0; other < i; ++other)
            scenario.relationships.push_back({'p' + std::to_string(other), 'p' + std::to_string(i), "friend", 80, 80});
    }
    for (const std::string id : {"vik", "ann"})
        scenario.people.push_back({.id = id, .start = Vec2{58, id == "vik" ? 1.0F : 19.0F}, .stays = true});
    scenario.beliefs = {{"p0", {"theft", {"vik", "ann"}}, 100}};
    scenario.rules = {"claim theft(A, B) \"{A} robbed {B}\" interest 100", believers};
    scenario.society.tuning.gossip.muddle = 0;
    return scenario;
}

std::vector<Measurement> readingsOf(const std::string& measures)
{
    Scenario scenario = village();
    scenario.people.edit(0).stress = 10;
    scenario.people.edit(1).stress = 30;
    scenario.rules = {measures};
    Simulation run(setupOf(scenario));
    std::vector<Measurement> readings;
    for (const Measure& measure : run.rules().measures)
        readings.push_back(run.read(measure));
    return readings;
}

std::vector<std::string> column(const std::string& table, const std::string& heading)
{
    std::vector<std::string> cells;
    const QStringList lines = QString::fromStdString(table).split('\n', Qt::SkipEmptyParts);
    for (const QString& line : lines.mid(1))
        cells.push_back(
            line.split(',').value(lines.front().split(',').indexOf(QString::fromStdString(heading))).toStdString());
    return cells;
}

class LaboratoryTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    [[nodiscard]] std::string pathOf(const QString& name) const { return m_folder.filePath(name).toStdString(); }

    [[nodiscard]] std::string saved(const Scenario& scenario, const QString& name = "village.hearsay") const
    {
        std::ofstream(pathOf(name)) << scenarioText(scenario);
        return pathOf(name);
    }

    [[nodiscard]] std::string tableOf(Texts arguments) const
    {
        arguments.insert(arguments.begin(), "study");
        arguments.insert(arguments.end(), {"--out", pathOf("runs.csv")});
        const Result result = hearsayWith(arguments);
        return result.status == 0 ? readText(pathOf("runs.csv")) : result.errors;
    }

private slots:
    void everySettingIsSavedReadAndInTheManual()
    {
        const std::string manual = readText(PROJECT_ROOT "/docs/model.md");
        for (const Tunable& tunable : tunables()) {
            Scenario scenario;
            tunable.set(scenario.society.tuning, tunable.highest != tunable.of({}) ? tunable.highest : tunable.lowest);
            Diagnostics diagnostics;
            const Tuning read = parseScenario(scenarioText(scenario), "saved", diagnostics).society.tuning;
            QVERIFY2(read == scenario.society.tuning && read != Tuning() && diagnostics.warnings().empty(),
                     tunable.key.data());
            const std::string opening = "| `" + std::string(tunable.key) + "` | ";
            const std::size_t row = manual.find(opening);
            QVERIFY2(row != std::string::npos, tunable.key.data());
            QCOMPARE(std::stof(manual.substr(row + opening.size())), static_cast<float>(tunable.of({})));
        }
    }

    void anySettingsWithinTheirRangesCanBePlayed()
    {
        QVERIFY(holdsForRandom(12, [](Random random) {
            Scenario scenario = example("office");
            for (const Tunable& tunable : tunables())
                tunable.set(scenario.society.tuning,
                            random.oneOf(std::array{tunable.lowest, tunable.highest, tunable.of({})}));
            Simulation run(setupOf(scenario));
            play(run, 40);
            return std::ranges::all_of(run.positions(), [](Vec2 at) { return std::isfinite(at.x + at.y); });
        }));
    }

    void aFaultIsNamedBeforeAnythingRuns()
    {
        for (const auto& [setting, cause] : {std::pair("society.muddle=2", "society.muddle"),
                                             {"society.trust.strangr=5", "stranger"},
                                             {"society.interest.theff=5", "Did you mean \"theft\""}})
            VERIFY_CONTAINS(tableOf({saved(village()), "--vary", setting}), cause);
        for (const auto& [measure, cause] : {std::pair("measure m\nwhen stress(A) > 1\nsum stress(Bo)", "Bo"),
                                             {"measure m", "needs a \"when\""},
                                             {"measure m\nwhen stress(A) > 1\ntell \"x\"", "all that a measure has"},
                                             {"measure m\nwhen stress(@bob) > 1", "nothing has that id"}}) {
            Scenario scenario = village();
            scenario.rules = {measure};
            VERIFY_CONTAINS(tableOf({saved(scenario), "--seeds", "1"}), cause);
            QCOMPARE(hearsayWith({"check", saved(scenario)}).status, 1);
        }
    }

    void aMeasureCountsSumsOrAverages()
    {
        QCOMPARE(readingsOf("measure a\nwhen friend(A, B)\nmeasure b\nwhen friend(A, B)\neither way"),
                 (std::vector<Measurement>{132, 66}));
        QCOMPARE(readingsOf("measure a\nwhen friend(@p0, @p1)\nsum stress(@p0) + stress(@p1)"),
                 std::vector<Measurement>{40});
        QCOMPARE(readingsOf("measure a\nwhen friend(A, B)\naverage strength(A, B) - 100"),
                 std::vector<Measurement>{-20});
        QCOMPARE(readingsOf("measure a\nwhen stress(A) > 100\naverage stress(A)"), std::vector<Measurement>(1));
    }

    void stiflingAndDullnessEachCheckARumour()
    {
        const auto tellings = [](const std::function<void(SocietySettings&)>& set) {
            Scenario scenario = village();
            set(scenario.society);
            Simulation run(setupOf(scenario));
            play(run, 600);
            return timesHappened(run, "tell");
        };
        // Each of the twelve is told once, and tells one who knows.
        VERIFY_BETWEEN(tellings([](SocietySettings& society) { society.tuning.gossip.stifle = 1; }), 2U, 23U);
        QVERIFY(tellings([](SocietySettings&) {}) > 23U);
        QCOMPARE(tellings([](SocietySettings& society) { society.interest["theft"] = 0; }), 0);
    }

    void aSeriesShardsAndMergesLikeTheTable()
    {
        const Texts study{"study",  saved(village()),    "--seeds", "1..3",   "--seconds",
                          "100",    "--every",           "30",      "--vary", "society.fade=0,5",
                          "--vary", "society.stifle=0,1"};
        const auto with = [&](const Texts& more) {
            Texts all = study;
            all.insert(all.end(), more.begin(), more.end());
            return hearsayWith(all).status;
        };
        QCOMPARE(with({"--series", pathOf("whole.csv"), "--report", pathOf("whole.html")}), 0);
        QCOMPARE(
            with({"--shard", "1/2", "--out", pathOf("1.csv")}) + with({"--shard", "2/2", "--out", pathOf("2.csv")}), 0);
        hearsayWith({"study", "--merge", pathOf("2.csv"), pathOf("1.csv"), "--series", pathOf("merged.csv"), "--report",
                     pathOf("merged.html")});
        const std::string series = readText(pathOf("whole.csv"));
        QVERIFY(series.starts_with("seed,society.fade,society.stifle,t,measure:believers\n1,0,0,0,1\n1,0,0,30,"));
        QCOMPARE(column(series, "t").size(), 12U * 5);
        QCOMPARE(readText(pathOf("merged.csv")), series);
        QCOMPARE(readText(pathOf("merged.html")), readText(pathOf("whole.html")));
        VERIFY_CONTAINS(readText(pathOf("whole.html")), "society.fade (down) and society.stifle (across)");
    }

    void theReportComparesAmounts()
    {
        Scenario scenario = village();
        scenario.rules = {"rule frets\nwhen stress(A) > 50\ntell \"{A} frets.\""};
        const std::string rules = pathOf("more.rules");
        std::ofstream(rules) << "rule once\nwhen stress(@vik) >= 0\ntell \"Once.\"";
        hearsayWith({"study", saved(scenario), "--rules", rules, "--seeds", "1..8", "--seconds", "1", "--vary",
                     "people.*.stress=0,100", "--vary", "people.p0.stress=100", "--report", pathOf("r.html")});
        const std::string report = readText(pathOf("r.html"));
        VERIFY_CONTAINS(report, "It clearly moves how often 1 rule fires");
        VERIFY_CONTAINS(report, "  " + rules + "</code>");
    }

    void scenariosAreConditions()
    {
        Scenario other = village();
        other.people.insert(0, {.id = "zed"});
        other.beliefs.push_back({"zed", {"theft", {"vik", "ann"}}, 100});
        const std::string first = saved(village());
        const std::string second = saved(other, "other.hearsay");
        const std::string table = tableOf({first, second, "--seeds", "1..2", "--seconds", "0.1"});
        QCOMPARE(column(table, "scenario"), (Texts{first, second, first, second}));
        QCOMPARE(column(table, "measure:believers"), (Texts{"1", "2", "1", "2"}));
    }

    void thePopulationCanBeHeldFixed()
    {
        Scenario scenario = village();
        scenario.rules = {"measure temper\nwhen stress(A) >= 0\nsum temper(A) + stress(A)"};
        const auto distinct = [&](const Texts& arguments) {
            const Texts values = column(tableOf(arguments), "measure:temper");
            return std::set(values.begin(), values.end()).size();
        };
        QCOMPARE(distinct({saved(scenario), "--seeds", "1..4", "--seconds", "0"}), 4U);
        QCOMPARE(distinct({saved(scenario), "--seeds", "1..4", "--seconds", "0", "--fix-people"}), 1U);
    }

    void oneTieOrEventCanBeLeftOut()
    {
        Scenario scenario = village();
        scenario.relationships.push_back({"p0", "p1", "rival"});
        scenario.history = {{"theft", "vik", "ann"}, {"theft", "p3", "ann"}};
        scenario.rules = {"measure ties\nwhen friend(@p0, B)\nmeasure rivals\nwhen rival(@p0, B)\nmeasure "
                          "thieves\nwhen theft(A, @ann)"};
        const std::string table =
            tableOf({saved(scenario), "--seeds", "1", "--seconds", "0", "--vary",
                     "relationships.p1.p0.friend=keep,null", "--vary", "history.theft.p3.ann=keep,null"});
        QCOMPARE(column(table, "measure:ties"), (Texts{"11", "11", "10", "10"}));
        QCOMPARE(column(table, "measure:rivals"), (Texts{"1", "1", "1", "1"}));
        QCOMPARE(column(table, "measure:thieves"), (Texts{"2", "1", "2", "1"}));
    }

    void beliefChangesAddUpToWhatIsBelieved()
    {
        QVERIFY(holdsForRandom(4, [](Random random) {
            Scenario scenario = example("village");
            scenario.seed = random.below(1000);
            scenario.society.tuning.memory = {.capacity = 2 + random.below(8), .fade = random.between(0, 8)};
            scenario.society.tuning.gossip.muddle = 0.3F;
            Simulation run(setupOf(scenario));
            run.logBeliefChanges();
            play(run, 240);
            std::map<std::pair<PersonId, Claim>, bool> logged;
            for (const BeliefChange& change : run.takeBeliefChanges())
                logged[{change.holder, change.claim}] = change.confidence >= Tuning().evidence.threshold;
            std::erase_if(logged, [](const auto& entry) { return !entry.second; });
            std::map<std::pair<PersonId, Claim>, bool> held;
            for (const PersonId person : run.roster().personOf) {
                for (const Belief& belief : person ? run.society().minds().of(person) : std::span<const Belief>()) {
                    if (run.society().isHeld(belief))
                        held[{person, belief.claim}] = true;
                }
            }
            return !held.empty() && logged == held;
        }));
    }

    void aCascadeLeadsBackToItsSource()
    {
        Simulation run(setupOf(village()));
        play(run, 400);
        const Cascade cascade = widestCascades(run.society(), 3).at(0);
        QCOMPARE(run.society().cast()[cascade.links.front().who].id, "p0");
        QCOMPARE(cascade.tellings(), cascade.links.size() - 1);
        for (const Cascade::Link& link : cascade.links | std::views::drop(1))
            QVERIFY(cascade.links[link.teller.value()].t < link.t);
        hearsayWith({"run", saved(village()), "--seconds", "400", "--stories", pathOf("s.html")});
        VERIFY_CONTAINS(readText(pathOf("s.html")), "It convinces " + std::to_string(cascade.tellings()) + " people");
    }

    void aNetworkHasTheShapeThatIsAskedFor()
    {
        const auto degreesIn = [](NetworkPlan plan) {
            Scenario scenario;
            for (int i = 0; i < 200; ++i)
                scenario.people.push_back({std::to_string(i)});
            layNetwork(scenario, plan);
            std::vector<int> degrees(200);
            for (const Relationship& tie : scenario.relationships) {
                ++degrees[std::stoul(tie.from)];
                ++degrees[std::stoul(tie.to)];
            }
            std::ranges::sort(degrees);
            return degrees;
        };
        using enum NetworkPlan::Shape;
        QCOMPARE(degreesIn({Ring, 6}), std::vector(200, 6));
        QCOMPARE(degreesIn({Complete}), std::vector(200, 199));
        const std::vector<int> smallWorld = degreesIn({SmallWorld, 6, 0.2});
        QVERIFY(smallWorld.front() < 6 && smallWorld[100] == 6 && smallWorld.back() < 14);
        const std::vector<int> scaleFree = degreesIn({ScaleFree, 6});
        QVERIFY(scaleFree.front() == 3 && scaleFree[100] < 6 && scaleFree.back() > 24);
        QCOMPARE(hearsayWith({"generate", pathOf("town.hearsay"), "--people", "60", "--network", "small-world"}).status,
                 0);
        QCOMPARE(hearsayWith({"check", pathOf("town.hearsay")}).status, 0);
        QCOMPARE(
            hearsayWith({"generate", pathOf("town.hearsay"), "--people", "60", "--network", "ring", "--degree", "5"})
                .status,
            2);
    }
};

const Suite<LaboratoryTest, QCoreApplication> suite;

} // namespace laboratoryTest

#include "LaboratoryTest.moc"
