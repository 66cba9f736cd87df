#include "formats/catalogue/CastFormats.h"
#include "scenario/editing/CastEdits.h"
#include "support/Checks.h"
#include "support/Imports.h"
#include "support/RandomEdits.h"
#include "support/Suite.h"

namespace networksTest {

using namespace hearsay;
using namespace hearsay::test;

std::string sample(const std::string& name)
{
    return readBytes(PROJECT_ROOT "/tests/formats/samples/" + name);
}

std::string repeated(const std::string& text, int times)
{
    return QByteArray::fromStdString(text).repeated(times).toStdString();
}

class NetworksTest : public QObject {
    Q_OBJECT

private slots:
    void eachFormatTellsTheSameCastWhateverTheFileIsCalled()
    {
        for (const char* name : {"mill.graphml", "mill.gexf", "mill.dot", "mill.json"}) {
            for (const char* called : {name, "misleading.csv", "misleading.hearsay", "none"}) {
                const ImportOf import(called, sample(name));
                QCOMPARE(
                    import.gist(),
                    "Ann Reed, Bram & Co, Cléo | Ann Reed partner Bram & Co 95 95 | Cléo owes> Ann Reed -5 5 secret");
                QCOMPARE(import.scenario.find("007")->traits,
                         (std::map<std::string, float>{{"greed", 10}, {"group-the-mill", 100}}));
                QCOMPARE(import.scenario.find("c")->traits.at("greed"), 80);
                VERIFY_CONTAINS(import.report, "to the same person");
            }
        }
        QCOMPARE(ImportOf("edges.graphml", "source,target\na,b\n").gist(), "a, b | a friend b 47 47");
    }

    void dotDefaultsHoldFromWhereTheyStandAndWithinTheirSubgraph()
    {
        QCOMPARE(
            ImportOf("f.dot", "graph { a -- b; edge [label=rival]; { edge [label=family]; b -- c } c -- a }").gist(),
            "a, b, c | a friend b 47 47 | b family c 47 47 | c rival a -47 -47");
        QCOMPARE(ImportOf("f.dot", "graph { a; node [label=\"Dr \\N\"]; a -- b }").gist(),
                 "Dr b, a | a friend Dr b 47 47");
        QCOMPARE(
            ImportOf("f.dot", "STRICT DiGraph { {a b} -> c:port:n -> d, e; a -> c }").scenario.relationships.size(),
            4U);
        QCOMPARE(ImportOf("f.dot", "digraph { a -> b [label=owes dir=back] }").gist(), "a, b | b owes> a -5 5");
    }

    void aRecordIsNamedByItsFirstField()
    {
        QCOMPARE(
            ImportOf("f.dot", R"(graph { a [label="{<n> Ann Weir | miller}"]; a [shape=Mrecord]; b [label="{B}"] })")
                .gist(),
            "Ann Weir, {B}");
    }

    void jsonLinksGoByIdByNameOrByPosition()
    {
        const std::string wanted = "A, B, C | A friend C 47 47";
        for (
            const char* json :
            {R"({"nodes": [{"name": "A"}, {"name": "B"}, {"name": "C"}], "links": [{"source": 0, "target": 2}]})",
             R"({"links": [{"source": 0, "target": 2}], "nodes": [{"id": "A"}, {"id": "B"}, {"id": "C"}]})",
             R"({"nodes": [{"id": 2, "name": "A"}, {"id": 1, "name": "B"}, {"id": 0, "name": "C"}], "edges": [{"source": 2, "target": 0}]})",
             R"({"nodes": [{"id": 1, "name": "A"}, {"id": 2, "name": "B"}, {"id": 3, "name": "C"}], "links": [{"source": 0, "target": 2}]})",
             R"({"nodes": [{"id": 7, "name": "A"}, {"id": 8, "name": "B"}, {"id": 9, "name": "C"}], "links": [{"source": "A", "target": "C"}]})",
             R"({"nodes": ["A", "B", "C"], "links": [{"source": {"index": 0, "id": "A"}, "target": {"id": "C", "x": 1}}]})"})
            QCOMPARE(ImportOf("f.json", json).gist(), wanted);
    }

    void theOrderOfJsonKeysMakesNoDifference()
    {
        std::array<std::string, 3> parts{R"("directed": true)",
                                         R"("links": [{"source": "a", "target": "b", "kind": "owes"}])",
                                         R"("nodes": ["a", "b"])"};
        for (int order = 0; order < 6; ++order, std::ranges::next_permutation(parts)) {
            const ImportOf import("f.json", '{' + parts[0] + ',' + parts[1] + ',' + parts[2] + '}');
            QCOMPARE(import.gist(), "a, b | a owes> b -5 5");
        }
    }

    void anyCastComesBackFromEachExport()
    {
        Scenario start = example("village");
        start.people.edit(0).surname = "\"Red\" <Reed> &amp; Co\\";
        start.people.edit(1).forename = "=1+1";
        start.people.edit(2).forename = "'@x, 二世; \\N";
        edits::changeId(start, start.people[3].id, "-> \"END\" \\");
        QVERIFY(holdsForRandom(12, [&](Random random) {
            Scenario cast = start;
            for (int i = 0; i < 30; ++i)
                editAtRandom(cast, random);
            return std::ranges::all_of(std::array{"f.csv", "f.graphml", "f.dot", "f.json"}, [&](const char* name) {
                return ImportOf(name, castFormatFor(name)->write(cast)).gist() == ImportOf::gistOf(cast);
            });
        }));
    }

    void aFaultIsNamedWithItsLine()
    {
        for (const auto& [name, text, message] :
             {std::tuple("f.dot", "graph {\n a -- \n}", "f.dot:3: expected a node, an edge or"),
              {"f.dot", "graph {\r a [label=\"x]\r}", "f.dot:2: this quote is never closed"},
              {"f.graphml", "<graphml>\n<graph>\n<edge source='a'/>", R"(f.graphml:3: this <edge> has no "target")"},
              {"f.gexf", "<gexf>\n<edge source='a' target='b' weight='lots'/></gexf>",
               R"(f.gexf:2: "lots" under "weight" is not a number)"},
              {"f.gexf", "<gexf>\n\n<node id='a & b'/></gexf>", "f.gexf:3: this is not valid XML"},
              {"f.json", "{\"nodes\": [\n{\"id\": }]}", "f.json:2: this is not valid JSON"},
              {"f.json", R"({"nodes": ["a"], "links": [{"source": 0, "target": 4}]})",
               "f.json: links[0]: no node has the id or the position 4"}})
            VERIFY_CONTAINS(ImportOf(name, text).error, message);
    }

    void limitsHoldWhileReading()
    {
        std::string laughs = "<!DOCTYPE graphml [<!ENTITY e0 '" + repeated("ha", 5000) + "'>";
        for (int i = 1; i < 9; ++i)
            laughs += "<!ENTITY e" + std::to_string(i) + " '" + repeated("&e" + std::to_string(i - 1) + ';', 10) + "'>";
        std::string crowd;
        for (int i = 0; i <= 200'000; ++i)
            crowd += 'n' + std::to_string(i) + ' ';
        const std::string many = '{' + crowd.substr(0, crowd.find("n5000 ")) + '}';
        for (const auto& [name, text, limit] : {std::tuple("f.graphml", laughs + "]><graphml>&e8;</graphml>", "256 MB"),
                                                {"f.gexf", "<gexf>" + repeated("<nodes>", 70), "64 levels"},
                                                {"f.dot", "graph " + repeated("{", 70), "64 levels"},
                                                {"f.json", "{\"nodes\": " + repeated("[", 70), "64 levels"},
                                                {"f.dot", "graph {" + crowd + '}', "200,000 beings"},
                                                {"f.dot", "graph {" + many + " -- " + many + '}', "20,000,000 edges"}})
            VERIFY_CONTAINS(ImportOf(name, text).error, limit);
    }

    void aDamagedFileIsRefusedByNameOrGivesAValidScenario()
    {
        int survivors = 0;
        QVERIFY(holdsForRandom(700, [&](Random random) {
            const std::string name = random.oneOf(std::array{"mill.graphml", "mill.gexf", "mill.dot", "mill.json",
                                                             "yard.tmx", "yard.tmj", "version-1.recording"});
            std::string text = sample(name);
            const std::size_t at = random.below(text.size());
            text.replace(at, random.chance(0.7F) ? 1 : random.below(40), 1,
                         random.oneOf(std::string_view("0189-e\"<>/[]{},= az")));
            const std::string error = ImportOf(name, text).error;
            survivors += error.empty() ? 1 : 0;
            return error.empty() || error.starts_with(name + ':');
        }));
        VERIFY_BETWEEN(survivors, 50, 650);
    }
};

const Suite<NetworksTest, QCoreApplication> suite;

} // namespace networksTest

#include "NetworksTest.moc"
