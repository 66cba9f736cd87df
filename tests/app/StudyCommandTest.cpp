#include "builtin/BuiltIn.h"
#include "core/Text.h"
#include "formats/catalogue/CastFormats.h"
#include "formats/files/OutputFile.h"
#include "formats/studies/PartReader.h"
#include "support/Checks.h"
#include "support/Program.h"
#include "support/Suite.h"

#include <QDir>
#include <QTemporaryDir>

namespace studyCommandTest {

using namespace hearsay;
using namespace hearsay::test;

Result study(Texts more, bool isTerminal = false)
{
    more.insert(more.begin(), {"study", "mill.hearsay", "--seconds", "20", "--vary", "people.ann.stress=10,90"});
    if (std::ranges::count(more, "--seeds") == 0)
        more.insert(more.end(), {"--seeds", "1..5"});
    return hearsayWith(more, isTerminal);
}

Result merge(Texts parts)
{
    parts.insert(parts.begin(), {"study", "--out", "merged.csv", "--merge"});
    return hearsayWith(parts);
}

QStringList linesIn(const std::string& path)
{
    return QString::fromStdString(readText(path)).split('\n', Qt::SkipEmptyParts);
}

std::string sideFileOf(const std::string& out, const std::string& partOfSameStudy)
{
    return out + '.' + readPartHeader(partOfSameStudy).description.identity.substr(0, 8) + ".partial";
}

class StudyCommandTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init()
    {
        QDir::setCurrent(m_folder.emplace().path());
        saveScenario(uneasyCouple()
                         .rules("rule waves\nwhen friend(A, B)\nchance 30%\nagain after 1m\ntell \"{A} waves.\"")
                         .scenario,
                     "mill.hearsay");
    }

    void theTableHasARowForEachRun()
    {
        const Result result = study({"--out", "runs.csv"});
        QVERIFY(result.out.empty() && result.errors.empty());
        const QStringList lines = linesIn("runs.csv");
        QCOMPARE(lines.size(), 11);
        QCOMPARE(lines[0],
                 "seed,people.ann.stress,stories,fact,correct,mistaken,lucky,unfounded,rule:jealous-suspicion,"
                 "rule:waves");
        QVERIFY(lines[1].startsWith("1,10,") && lines[10].startsWith("5,90,"));
        QCOMPARE(QDir().entryList(QDir::Files), (QStringList{"mill.hearsay", "runs.csv"}));
        VERIFY_CONTAINS(study({"--out", "runs.csv"}, true).errors, "1 of 10 runs, 0:0");
    }

    void aPointerTrackAndMoreRulesCountAsInARun()
    {
        writeWhole("more.rules", "rule chat\non meet(A, B)\ntell \"{A} meets {B}.\"");
        const std::string track = PROJECT_ROOT "/tests/formats/samples/lure.csv";
        const Texts common{
            builtIn::examplePath("manor"), "--seconds", "90", "--rules", "more.rules", "--pointer", track};
        Texts asStudy{"study", "--seeds", "4", "--out", "runs.csv"};
        Texts asRun{"run", "--seed", "4", "--stories", "told.jsonl"};
        for (Texts* command : {&asStudy, &asRun}) {
            command->insert(command->end(), common.begin(), common.end());
            QCOMPARE(hearsayWith(*command).status, 0);
        }
        QCOMPARE(linesIn("runs.csv")[1].section(',', 1, 1).toInt(), linesIn("told.jsonl").size());
        QCOMPARE(linesIn("runs.csv")[1].section(',', -1).toInt(), linesIn("told.jsonl").filter("\"chat\"").size());
    }

    void inputsAreVariedAndEachRowIsItsRun()
    {
        writeWhole("more.rules",
                   "rule glows\nwhen luck(A) > 50\ntell \"{A} glows.\"\nmeasure lucky\nwhen luck(A) > 50");
        writeWhole("a,b.jsonl", R"({"t": 0, "add": {"people": [{"id": "zed"}]}}

{"t": 5, "set": {"who": {"count": 1}, "luck": 90}}
{"t": 6, "remove": {"who": {"when": "luck(A) < 50", "count": 1}}}
{"t": 7, "add": {"people": [{"id": "yan"}]}}
{"t": 8, "change": {"society.stifle": 1}})");
        writeWhole("late.jsonl", R"({"t": 0, "set": {"who": "ann", "luck": 0}}
{"t": 20, "set": {"who": {"count": 1}, "luck": 90}})");
        const Texts options{"--rules",  "more.rules", "--inputs", "a,b.jsonl",
                            "--inputs", "late.jsonl", "--vary",   "inputs.1.set.who.count=1,2",
                            "--find",   "glows"};
        const auto with = [&](Texts more) {
            more.insert(more.end(), options.begin(), options.end());
            return study(more);
        };
        const Result whole = with({"--out", "whole.csv", "--report", "whole.html"});
        QCOMPARE(whole.status, 0);
        const QStringList lines = linesIn("whole.csv");
        QVERIFY(lines.size() == 41 && lines[0].startsWith("seed,inputs,people.ann.stress,inputs.1.set.who.count,"));
        for (int row = 1; row < lines.size(); ++row)
            QCOMPARE(lines[row].section(',', -1).toInt(), 2 - row % 2);
        VERIFY_CONTAINS(readText("whole.html"), "--inputs a,b.jsonl --inputs late.jsonl");

        std::set<QString> firstToGlow;
        for (const QString& find :
             QString::fromStdString(whole.out).split('\n').filter("=10, inputs.1.set.who.count=2")) {
            const Result replay = hearsayWith({"run", "mill.hearsay", "--seconds", "20", "--rules", "more.rules",
                                               "--only-rule", "glows", "--seed", find.section('\t', 0, 0).toStdString(),
                                               "--inputs", "a,b.jsonl", "--set", "inputs.1.set.who.count=2"});
            QVERIFY(QString::fromStdString(replay.out).section('\n', 0, 0).endsWith(find.section('\t', -1)));
            firstToGlow.insert(find.section('\t', -1));
        }
        QVERIFY(firstToGlow.size() > 1);

        with({"--shard", "1/2", "--out", "1.csv"});
        with({"--shard", "2/2", "--out", "2.csv"});
        QCOMPARE(merge({"1.csv", "2.csv"}).status, 0);
        QCOMPARE(readText("merged.csv"), readText("whole.csv"));
        writeWhole("late.jsonl", readText("late.jsonl") + "\n" + R"({"t": 1, "die": {"who": "ann"}})");
        with({"--shard", "2/2", "--out", "2.csv"});
        VERIFY_CONTAINS(merge({"1.csv", "2.csv"}).errors, "its inputs");
        VERIFY_CONTAINS(with({"--vary", "inputs.0.time=1,2"}).errors, "no such field");
        VERIFY_CONTAINS(study({"--vary", "inputs.0.t=1,2"}).errors, "needs --inputs");
    }

    void whatAFilePickedIsRecorded()
    {
        writeWhole("in.jsonl", R"js({"t": 1, "set": {"who": {"by": "stress(A)", "count": 1}, "luck": 9}}
{"t": 0.5, "set": {"who": "cleo", "stress": 100}}
{"t": 2, "set": {"who": "ann", "luck": 1}}
{"t": 3, "die": {"who": {"when": "luck(A) > 50"}}})js");
        const Result result =
            hearsayWith({"run", "mill.hearsay", "--seconds", "4", "--inputs", "in.jsonl", "--record", "r.recording"});
        VERIFY_CONTAINS(result.errors, "in.jsonl:4: warning: this picked nobody");
        VERIFY_CONTAINS(readText("r.recording"), R"("stress": 100}},
  {"tick": 30, "set": {"who": "cleo", "luck": 9}},
  {"tick": 60, "set": {"who": "ann", "luck": 1}}
])");
    }

    void anyDivisionMergesIntoTheWholeWithItsReport()
    {
        const std::string found = study({"--find", "waves", "--out", "whole.csv", "--report", "whole.html"}).out;
        VERIFY_CONTAINS(found, " waves.\n");
        for (const int count : {1, 3, 13}) {
            Texts parts{"--find", "waves", "--report", "merged.html"};
            for (int number = count; number > 0; --number) {
                parts.push_back(std::to_string(number) + ".csv");
                study({"--find", "waves", "--shard", Shard(number, count).text(), "--out", parts.back()});
            }
            QCOMPARE(merge(parts).out, found);
            QCOMPARE(readText("merged.csv"), readText("whole.csv"));
            QCOMPARE(readText("merged.html"), readText("whole.html"));
        }
    }

    void mergingRefusesWhatDoesNotMakeOneWhole()
    {
        study({"--shard", "1/2", "--out", "1.csv"});
        study({"--shard", "2/2", "--out", "2.csv"});
        study({"--shard", "2/3", "--out", "third.csv"});
        study({"--shard", "2/2", "--seeds", "1..6", "--out", "longer.csv"});
        study({"--out", "whole.csv"});
        saveScenario(uneasyCouple().rules("rule waves\nwhen friend(A, B)\ntell \"{A}.\"").scenario, "mill.hearsay");
        study({"--shard", "2/2", "--out", "edited.csv"});
        QStringList lines = linesIn("2.csv");
        writeWhole("short.csv", lines.first(4).join('\n').toStdString());
        writeWhole("torn.csv", lines.join('\n').chopped(9).toStdString());
        lines.swapItemsAt(1, 2);
        writeWhole("sorted.csv", lines.join('\n').toStdString());

        writeWhole("merged.csv", "earlier");
        for (const auto& [second, cause] : std::vector<std::pair<std::string, std::string>>{
                 {"1.csv", "both are shard 1/2"},
                 {"third.csv", "different divisions"},
                 {"longer.csv", "--seeds 1..6"},
                 {"edited.csv", "its scenario, its rules, its inputs or its pointer track differ"},
                 {"whole.csv", "not a part"},
                 {"short.csv", "its last 2 runs are missing"},
                 {"torn.csv", "torn.csv:6: this row is cut short"},
                 {"sorted.csv", "sorted.csv:2: this row is out of turn"}}) {
            const Result result = merge({"1.csv", second});
            QCOMPARE(result.status, 1);
            VERIFY_CONTAINS(result.errors, cause);
        }
        VERIFY_CONTAINS(merge({"third.csv"}).errors, "shards 1/3 and 3/3 of its study are missing");
        QCOMPARE(readText("merged.csv"), "earlier");
    }

    void aStudyResumesFromWhereverItWasCutOff()
    {
        study({"--out", "whole.csv", "--report", "whole.html"});
        study({"--shard", "1/1", "--out", "all.csv"});
        const std::string all = readText("all.csv");
        QVERIFY(holdsForRandom(25, [&](Random random) {
            const std::string kept = all.substr(0, random.below(all.size()));
            writeWhole(sideFileOf("runs.csv", "all.csv"), kept);
            const std::string said = study({"--out", "runs.csv", "--report", "runs.html"}).errors;
            const auto rows = std::ranges::count(all.substr(0, kept.size() + 1), '\n') - 1;
            return (rows < 1 ? said.empty() : said.find("after " + std::to_string(rows) + " run") != std::string::npos)
                   && readText("runs.csv") == readText("whole.csv") && readText("runs.html") == readText("whole.html")
                   && QDir().entryList({"*.partial"}).isEmpty();
        }));
    }

    void anotherStudysRunsAreNeitherUsedNorLost()
    {
        study({"--seeds", "1..2", "--shard", "1/1", "--out", "other.csv"});
        const std::string stray = sideFileOf("runs.csv", "other.csv");
        writeWhole(stray, readText("other.csv"));
        VERIFY_CONTAINS(study({"--out", "runs.csv"}).errors, "another study");
        QCOMPARE(linesIn("runs.csv").size(), 11);
        QCOMPARE(readText(stray), readText("other.csv"));
    }

    void aSearchThatFindsNothingSaysWhy()
    {
        const Result result =
            hearsayWith({"study", "mill.hearsay", "--seeds", "1..2", "--seconds", "5", "--find", "jealous-suspicion"});
        QCOMPARE(result.status, 0);
        QCOMPARE(result.out, "");
        VERIFY_CONTAINS(result.errors, "Not found in 2 runs. It stops at: when stress(A) > 50.");
    }

    void aSearchSaysWhatItsPeopleOrItsPartsLeftOut()
    {
        VERIFY_CONTAINS(study({"--find", "waves", "--with", "ann"}).errors, "It fires, but never with ann.");
        study({"--find", "waves", "--with", "bram", "--shard", "1/1", "--out", "part.csv"});
        VERIFY_CONTAINS(merge({"part.csv", "--find", "waves"}).errors, "only its stories with bram");
        VERIFY_CONTAINS(merge({"part.csv", "--find", "jealous-suspicion"}).errors, "only its times");
        VERIFY_CONTAINS(hearsayWith({"study", "part.csv"}).errors, "add --merge");
    }

    void aFindReplaysWithItsValuesSet()
    {
        writeWhole("more.rules", "rule frets\nwhen stress(A) > 80\ntell \"{A} frets.\"");
        const std::string found = study({"--seeds", "3", "--rules", "more.rules", "--find", "frets"}).out;
        const QStringList find = QString::fromStdString(found).trimmed().split('\t');
        QCOMPARE(find.size(), 4);
        Texts replay{"run", "mill.hearsay", "--rules", "more.rules", "--seconds", "20", "--seed", "3"};
        QVERIFY(hearsayWith(replay).out.find(find[3].toStdString()) == std::string::npos);
        replay.insert(replay.end(), {"--set", find[2].toStdString()});
        VERIFY_CONTAINS(hearsayWith(replay).out, find[3].toStdString());
        QCOMPARE(hearsayWith({"run", "mill.hearsay", "--set", "people.ann.stress=1,2"}).status, 2);
    }

    void aMisspeltValueGetsOneWarning()
    {
        for (const auto& [setting, meant] : std::vector<std::pair<std::string, std::string>>{
                 {"people.*.traits.gosip=10,90", "gossip"},
                 {"relationships.ann.bram.kind=freind,rival", "friend"},
                 {"rulesOff=[],[\"jealous-suspicon\"]", "jealous-suspicion"}}) {
            const QString said = QString::fromStdString(study({"--seeds", "1", "--vary", setting}).errors);
            QCOMPARE(said.count(QString::fromStdString("Did you mean \"" + meant + '"')), 1);
        }
        QCOMPARE(study({"--seeds", "1", "--vary", "people.*.traits.gossip=10,90"}).errors, "");
    }

    void wrongUsageIsNamed()
    {
        for (const auto& [arguments, cause] :
             std::vector<std::pair<Texts, std::string>>{{{"--shard", "0/2", "--out", "x.csv"}, "from 1"},
                                                        {{"--shard", "1/2"}, "needs --out"},
                                                        {{"--find", "wavse"}, "Did you mean \"waves\"?"},
                                                        {{"--find", "waves", "--out", "-"}, "standard output"},
                                                        {{"--with", "ann"}, "--find"},
                                                        {{"--vary", "people.ann.stress=5"}, "varied twice"},
                                                        {{"--seeds", "1..9000000"}, "limit of 10,000,000 runs"},
                                                        {{"--out", "mill.hearsay"}, "named twice"},
                                                        {{"--out", "other.hearsay"}, "writes a .csv file"},
                                                        {{"--report", "runs.csv"}, "writes a .html file"},
                                                        {{"--merge"}, "cannot go with"}}) {
            const Result result = study(arguments);
            QCOMPARE(result.status, 2);
            VERIFY_CONTAINS(result.errors, cause);
        }
        QCOMPARE(study({"--out", "nowhere/runs.csv"}).status, 1);
    }

    void aPartOfTheSecondVersionMergesWithItsSeries()
    {
        QCOMPARE(merge({PROJECT_ROOT "/tests/formats/samples/version-2.part.csv", "--series", "series.csv"}).errors,
                 "");
        QCOMPARE(linesIn("merged.csv").size(), 5);
        QCOMPARE(readText("series.csv"), readText(PROJECT_ROOT "/tests/formats/samples/version-2.series.txt"));
    }

    void aPartOfTheFirstVersionMergesAlsoAsASpreadsheetSavesIt()
    {
        const std::string frozen = PROJECT_ROOT "/tests/formats/samples/version-1.part.csv";
        QCOMPARE(merge({frozen, "--report", "merged.html"}).errors, "");
        const std::string table = readText("merged.csv");
        QCOMPARE(linesIn("merged.csv").size(), 5);
        VERIFY_CONTAINS(readText("merged.html"), "stress(A) &#62; 99");

        for (const std::string lineEnd : {"\r\n", "\r"}) {
            std::string resaved = "\xef\xbb\xbfOur study;;" + lineEnd + lineEnd;
            for (const QString& line : linesIn(frozen)) {
                const qsizetype details = line.indexOf("\"{");
                QStringList cells = line.left(details).toUpper().split(',') << line.mid(details);
                std::ranges::reverse(cells);
                resaved += cells.join(';').toStdString() + lineEnd + ";;;" + lineEnd;
            }
            writeWhole("resaved.csv", resaved);
            QCOMPARE(merge({"resaved.csv"}).errors, "");
            QCOMPARE(readText("merged.csv"), table);
        }
    }
};

const Suite<StudyCommandTest, QCoreApplication> suite;

} // namespace studyCommandTest

#include "StudyCommandTest.moc"
