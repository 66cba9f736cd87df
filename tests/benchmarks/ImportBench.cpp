#include "benchmarks/Bench.h"
#include "core/Random.h"
#include "core/Text.h"
#include "formats/catalogue/CastFormats.h"
#include "formats/files/OutputFile.h"

#include <QProcess>
#include <QTemporaryDir>
#include <fstream>

namespace hearsay::bench {
namespace {

struct Dialect {
    const char* extension;
    const char* head;
    const char* node; ///< Null if it lists none.
    const char* middle;
    const char* edge;
    const char* tail;
    const char* peer; ///< How networkx reads `path`.
};

constexpr std::array dialects{
    Dialect{"csv", "source,target,weight\n", nullptr, "", "p%d,p%d,%d\n", "",
            "f = open(path, 'rb'); next(f); g = nx.read_weighted_edgelist(f, delimiter=',')"},
    Dialect{
        "graphml",
        R"(<graphml xmlns="http://graphml.graphdrawing.org/xmlns"><key id="w" for="edge" attr.name="weight" attr.type="double"/><graph edgedefault="undirected">)",
        "<node id=\"p%d\"/>\n", "", "<edge source=\"p%d\" target=\"p%d\"><data key=\"w\">%d</data></edge>\n",
        "</graph></graphml>", "g = nx.read_graphml(path)"},
    Dialect{"gexf",
            R"(<gexf xmlns="http://www.gexf.net/1.2draft" version="1.2"><graph defaultedgetype="undirected"><nodes>)",
            "<node id=\"p%d\"/>\n", "</nodes><edges>", "<edge source=\"p%d\" target=\"p%d\" weight=\"%d\"/>\n",
            "</edges></graph></gexf>", "g = nx.read_gexf(path)"},
    Dialect{"json", R"({"multigraph": false, "nodes": [{"id": "p0"})", ",\n{\"id\": \"p%d\"}",
            R"(], "links": [{"source": "p0", "target": "p1", "weight": 1})",
            ",\n{\"source\": \"p%d\", \"target\": \"p%d\", \"weight\": %d}", "]}",
            "g = nx.node_link_graph(json.load(open(path)))"}};

/// Ten ties to a person, between people drawn at random.
void writeNetwork(const Dialect& dialect, int people, const std::string& path)
{
    Random random(1);
    std::string text = dialect.head;
    for (int i = 0; i < people && dialect.node != nullptr; ++i)
        text += QString::asprintf(dialect.node, i).toStdString();
    text += dialect.middle;
    const auto draw = [&](int count) { return static_cast<int>(random.below(count)); };
    for (int i = 0; i < 10 * people; ++i) {
        const int from = draw(people);
        const int to = draw(people);
        text += QString::asprintf(dialect.edge, from, to, 1 + draw(99)).toStdString();
    }
    writeWhole(path, text + dialect.tail);
}

/// The number that a program prints last.
double figureFrom(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, arguments);
    if (!process.waitForFinished(-1) || process.exitCode() != 0)
        qFatal("%s failed: %s", qPrintable(program), process.readAll().constData());
    return process.readAll().trimmed().split('\n').back().toDouble();
}

double millisecondsToRead(const std::string& path)
{
    Scenario scenario; // Neither side is timed letting go of it.
    return millisecondsOf([&] {
        Diagnostics diagnostics;
        scenario = loadScenario(path, diagnostics);
    });
}

/// Each has front matter, a paragraph and five ties.
void writeNoteFolder(int people, const QDir& folder)
{
    Random random(1);
    folder.mkpath("Cast");
    const auto anybody = [&] { return "[[Person " + std::to_string(random.below(people)) + "]]"; };
    for (int i = 0; i < people; ++i) {
        std::string text = "---\ntags: [npc]\nage: " + std::to_string(18 + i % 60) + "\nfaction: Guild "
                           + std::to_string(i % 20) + "\n---\n";
        text +=
            "Keeps a stall by the bridge, and has lately been seen there with " + anybody() + ".\n\n## Relationships\n";
        for (const char* lead : {"Friend: ", "Rival: ", "Owes ", "Works for ", "Cousin of "})
            text.append("- ").append(lead).append(anybody()) += '\n';
        std::ofstream(folder.filePath(QString("Cast/Person %1.md").arg(i)).toStdString()) << text;
    }
}

void benchNotes()
{
    std::vector<double> times;
    for (const int people : {1'000, 10'000}) {
        const QTemporaryDir folder;
        writeNoteFolder(people, folder.path());
        report("a folder of " + withThousands(people) + " notes",
               times.emplace_back(millisecondsToRead(folder.path().toStdString())), "ms");
    }
    report("  against a tenth of the input", times[1] / times[0], "times");
}

} // namespace

void benchImport()
{
    benchNotes();
    const QTemporaryDir folder;
    for (const Dialect& dialect : dialects) {
        const std::string name = dialect.extension;
        const QString path = folder.filePath(QString("network.") + dialect.extension);
        writeNetwork(dialect, 10'000, path.toStdString());
        const double small = millisecondsToRead(path.toStdString());
        writeNetwork(dialect, 100'000, path.toStdString());
        const double large = millisecondsToRead(path.toStdString());
        const QString script = QString("import json, sys, time, networkx as nx\npath = sys.argv[1]\nstart = "
                                       "time.perf_counter()\n%1\nprint(time.perf_counter() - start)")
                                   .arg(dialect.peer);
        const double peer = 1000 * figureFrom(PYTHON, {"-c", script, path});
        report(name + ", 100,000 people and 1,000,000 ties", large, "ms");
        report("  faster than networkx by", peer / large, "times");
        report("  against a tenth of the input", large / small, "times");
        double kilobytes = 0;
        report("  a whole convert, with the writing of the scenario", millisecondsOf([&] {
                   kilobytes =
                       figureFrom("time", {"-f", "%M", PROGRAM, "convert", path, folder.filePath("out.hearsay")});
               }),
               "ms");
        reportAtMost("  its peak memory", kilobytes / 1024, "MB", 1024);
    }
}

} // namespace hearsay::bench
