#include "benchmarks/Bench.h"
#include "core/Random.h"
#include "formats/files/Files.h"
#include "formats/files/OutputFile.h"
#include "formats/json/JsonText.h"

#include <QProcess>
#include <QTemporaryDir>

namespace hearsay::bench {
namespace {

constexpr std::string_view rules = R"(
rule hospitality-betrayed
  on     enterTown(Guest)
  unless leaveTown(Guest)
  on     showHospitality(Host, Guest)
  unless leaveTown(Guest)
  on     any(Host, Guest) [harm]
  tell   "{Host} welcomed {Guest}, then turned on {Guest.them}."
rule unforgiven
  on     betray(A, B)
  unless apologise(A, B)
  within 1m
  tell   "{A} never apologised to {B}."
)";

void writeLog(const std::string& path, std::size_t events)
{
    constexpr std::array types{"enterTown", "leaveTown", "showHospitality", "insult", "betray",
                               "apologise", "chat",      "trade",           "flirt",  "wave"};
    OutputFile file(path);
    Random random(1);
    for (std::size_t i = 1; i <= events; ++i) {
        const std::string type = random.oneOf(types);
        const std::size_t actor = random.below(10);
        JsonText json = JsonText::object().add("id", i).add("t", i).add("type", type).add("actor", actor);
        json.add("target", (actor + 1 + random.below(9)) % 10);
        file.write(
            json.add("tags", JsonText::list(std::array{type == "insult" || type == "betray" ? "harm" : "social"}))
                .text()
            + '\n');
    }
    file.commit();
}

struct Cost {
    double seconds = 0;
    double megabytes = 0;
};

/// Through GNU time, which reports the peak of the program alone.
Cost costOf(const QStringList& command)
{
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    process.start("/usr/bin/time", QStringList{"-f", "%e %M"} + command);
    if (!process.waitForFinished(-1) || process.exitCode() != 0)
        qFatal("%s failed: %s", qPrintable(command.front()), process.readAllStandardError().constData());
    const QList<QByteArray> figures = process.readAllStandardError().trimmed().split('\n').back().split(' ');
    return {figures[0].toDouble(), figures[1].toDouble() / 1024};
}

} // namespace

void benchSift()
{
    const QTemporaryDir folder;
    const QString log = folder.filePath("log.jsonl");
    OutputFile ruleFile(folder.filePath("sift.rules").toStdString());
    ruleFile.write(rules);
    ruleFile.commit();
    const auto sift = [&](std::size_t events) {
        writeLog(log.toStdString(), events);
        return costOf({PROGRAM, "sift", log, "--rules", folder.filePath("sift.rules"), "--stories", "-"});
    };
    const Cost small = sift(100'000);
    const Cost large = sift(1'000'000);
    const Cost peer = costOf({"jq", "-c", ".", log});
    report("sift, 1,000,000 events", large.seconds, "s");
    report("jq -c . on the same log", peer.seconds, "s");
    reportAtMost("sift against jq", large.seconds / peer.seconds, "times", 1);
    reportAtMost("1,000,000 events against 100,000", large.seconds / small.seconds, "times", 13);
    report("peak memory at 100,000 events", small.megabytes, "MB");
    report("peak memory at 1,000,000 events", large.megabytes, "MB");
}

} // namespace hearsay::bench
