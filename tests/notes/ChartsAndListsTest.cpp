#include "support/Checks.h"
#include "support/Imports.h"
#include "support/Sketch.h"
#include "support/Suite.h"
#include "support/Vault.h"

namespace chartsAndListsTest {

using namespace hearsay;
using namespace hearsay::test;

std::string tiesIn(const std::string& name, const std::string& text)
{
    const ImportOf import(name, text);
    return import.error.empty() ? meaningsOf(import.scenario) : import.error;
}

const std::string canvas =
    R"({"nodes": [)"
    R"({"id": "g", "type": "group", "label": "Reds", "x": -20, "y": -20, "width": 700, "height": 250},)"
    R"({"id": "1", "type": "file", "file": "Cast/Ann.md", "x": 0, "y": 0, "width": 240, "height": 180},)"
    R"({"id": "2", "type": "text", "text": "**Pip** (9)\nGender: m", "x": 300, "y": 0, "width": 240, "height": 180},)"
    R"({"id": "3", "type": "text", "text": "[[Bo]]", "x": 0, "y": 600, "width": 240, "height": 180},)"
    R"({"id": "4", "type": "text", "text": "Remember to end the act here.", "x": 0, "y": 900, "width": 240, "height": 180},)"
    R"({"id": "5", "type": "file", "file": "Places/Mill.md"}, {"id": "6", "type": "file", "file": "map.png"}],)"
    R"("edges": [{"id": "a", "fromNode": "1", "toNode": "2", "label": "mother"}, {"id": "b", "fromNode": "1", "toNode": "5"},)"
    R"({"id": "c", "fromNode": "1", "toNode": "3", "fromEnd": "arrow", "toEnd": "none", "label": "fears"}]})";

class ChartsAndListsTest : public QObject {
    Q_OBJECT

private slots:
    void aCanvasKeepsItsGroupsAndPositions()
    {
        const Scenario cast = ImportOf("map.json", canvas).scenario;
        QCOMPARE(fullNamesIn(cast), "Ann, Bo, Pip");
        QCOMPARE(meaningsOf(cast), "Ann parent> Pip | Bo fears> Ann");
        const Person& pip = *cast.find("Pip");
        QVERIFY(pip.age == 9 && pip.pronouns == Pronouns::He && pip.groups == Texts{"reds"}
                && cast.find("Bo")->groups.empty());
        QVERIFY((pip.graph == Vec2{140, 30}));
    }

    void everyFormOfAMermaidLinkIsRead()
    {
        for (const char* chart :
             {"graph LR\n a[Ann] -->|owes| b([Bo])", "flowchart TD; a((\"Ann\")) -- owes --> b{Bo};",
              "graph TD\nAnn-.owes.->Bo",
              "%%{init: {\n'a': 1}}%%\ngraph BT\nAnn == \"owes\" ==> Bo:::x %% so\nclassDef x fill:#f00\nAnn ~~~ Bo",
              ("---\ntitle: Debts\n---\nflowchart LR\n a@{ shape: rect, label: \"Ann\" } e1@--> |owes| "
               "b[\"`**Bo**<br>carter`\"]")}) {
            QCOMPARE(tiesIn("chart.txt", chart), "Ann owes> Bo");
            QCOMPARE(tiesIn("chart.md", "# Debts, and so on\n```mermaid\n" + std::string(chart) + "\n```\n"),
                     "Ann owes> Bo");
        }
        QCOMPARE(tiesIn("a.mmd", "graph TD\nAnn & Bo -->|parent of| Cy ---|twin| Dov"),
                 "Ann parent> Cy | Bo parent> Cy | Cy sibling Dov");
        QCOMPARE(tiesIn("a.mmd", "graph TD\nAnn --- m(( ))\nBo --- m\nm --> Cy"), "Ann parent> Cy | Bo parent> Cy");
        QCOMPARE(tiesIn("a.mmd", "graph TD\nsubgraph Locations\nParis\nend\nAnn --> Paris\nAnn <-->|fears| Bo"),
                 "Ann fears> Bo | Bo fears> Ann");
        const Scenario mutual = ImportOf("a.mmd", "graph TD\nAnn <-->|fears| Bo").scenario;
        for (const Relationship& tie : mutual.relationships)
            QVERIFY(tie.strength < 0.0F && tie.strength && tie.strength == tie.strengthBack);
    }

    void aMindMapOrAFlowchartIsNoCast()
    {
        for (const char* chart :
             {"Start --> Load --> End", "a[Camp] --> b[Defensive positions] & c[Development] & d[Storage]",
              "Ready -->|yes| Launch\nReady -->|no| Wait"})
            VERIFY_CONTAINS(tiesIn("a.mmd", std::string("graph TD\n") + chart), "this is no cast");
        const auto namesIn = [](const std::string& chart) {
            return fullNamesIn(ImportOf("a.mmd", "graph TD\n" + chart).scenario);
        };
        QCOMPARE(namesIn("Clement --> b[Ann's dad] --> c[The miller] --> d[old tom]"),
                 "Ann's dad, Clement, The miller, old tom");
        QCOMPARE(namesIn("Start --> a[Find clues] --> b[Search rooms] --> Cellar --> End\nAnn -->|rival| Bo -->|met in "
                         "Rome| Cy"),
                 "Ann, Bo, Cy");
    }

    void aCardFromAnotherFolderThanThePeoplesIsNoneOfThem()
    {
        const ImportOf import(
            "map.canvas",
            R"({"nodes": [{"id": "1", "type": "file", "file": "Cast/Ann.md"},)"
            R"({"id": "2", "type": "file", "file": "Abroad/Ireland.md"}, {"id": "3", "type": "file", "file": "Inbox/Bo.md"},)"
            R"({"id": "4", "type": "text", "text": "# Main Characters"}, {"id": "5", "type": "text", "text": "Cy"}],)"
            R"("edges": [{"fromNode": "1", "toNode": "2"}, {"fromNode": "1", "toNode": "3", "label": "fears"},)"
            R"({"fromNode": "4", "toNode": "1"}, {"fromNode": "5", "toNode": "1"}]})");
        QCOMPARE(fullNamesIn(import.scenario), "Ann, Bo, Cy");
    }

    void aChartThatCannotBeReadSaysWhy()
    {
        VERIFY_CONTAINS(tiesIn("a.mmd", "sequenceDiagram\n a->>b: hi"), "\"sequenceDiagram\", which is not read");
        VERIFY_CONTAINS(tiesIn("a.md", "Text\n```mermaid\ngraph TD\n a --> b\n Ann Weir --> b\n```"),
                        "a.md:5: expected a link");
        VERIFY_CONTAINS(tiesIn("a.mmd", "graph TD\n a[Ann --> b"), "a.mmd:2: nothing closes");
    }

    void aListOfPeopleHasManyShapes()
    {
        for (
            const auto& [name, text] : std::vector<std::pair<std::string, std::string>>{
                {"a.json", R"([{"name": "Ann", "children": ["Pip"]}, {"name": "Pip"}])"},
                {"a.json",
                 R"({"version": 1, "people": {"a": {"name": "Ann"}, "p": {"name": "Pip", "motherId": "a", "links": []}}})"},
                {"a.json",
                 R"({"data": {"npc_list": [{"id": 1, "name": "Ann"}, {"id": 2, "name": "Pip", "parents": [1]}]}, "items": [{"name": "Key"}]})"},
                {"a.json",
                 R"({"characters": ["Ann", "Pip"], "relationships": [{"from": "Ann", "to": "Pip", "type": "mother"}]})"},
                {"a.yaml", "Ann:\n  age: 40\nPip:\n  relationships:\n    Ann: mother\n"},
                {"a.yml", "- name: Ann\n  relations: {son: Pip}\n- name: Pip\n"},
                {"a.yaml", "base: &b {age: 9}\ncast:\n- {name: Ann, age: 40}\n- <<: *b\n  name: Pip\n  relationships: "
                           "[{target: Ann, type: child}]\n"},
                {"a.yaml", "name: Ann\n---\nname: Pip\nfamily: [Ann (mother)]\n"}}) {
            QCOMPARE(text + tiesIn(name, text), text + "Ann parent> Pip");
            QCOMPARE(fullNamesIn(ImportOf(name, text).scenario), "Ann, Pip");
        }
    }

    void anIdWithAPointIsTheSameId()
    {
        QCOMPARE(
            tiesIn("a.json", R"([{"id": 1, "name": "Ann", "mother": null}, {"id": 2, "name": "Pip", "mother": 1.0}])"),
            "Ann parent> Pip");
    }

    void aSpaceThatCannotBeSeenIsNamed()
    {
        VERIFY_CONTAINS(tiesIn("a.yaml", "Ann:\n\tage: 40\n"),
                        "a.yaml:2: this is not valid YAML: it is indented with a tab");
        VERIFY_CONTAINS(tiesIn("a.yaml", "Ann:\n  age: 40\n  role:\u00a0miller\n  sex: f\n"),
                        "a.yaml:3: this is not valid YAML: a no-break space");
    }

    void aPetsAgeIsNotItsOwners()
    {
        const Scenario cast =
            ImportOf("a.yaml", "- name: Pip\n  pet: {name: Tortoise, age: 90}\n  private: {secret: broke the vase}\n")
                .scenario;
        QVERIFY(cast.people[0].isAgeUnknown && cast.secrets.at(0).text == "{A} broke the vase");
    }

    void aMothersAgeIsNotHerChilds()
    {
        const Scenario cast =
            ImportOf("a.yaml", "- {name: Bo, age: 30, groups: none}\n- {name: Pip, mother: {age: 70}, groups: [Reds]}")
                .scenario;
        QVERIFY(cast.people[1].isAgeUnknown && cast.people[1].groups == Texts{"reds"});
        QVERIFY(ImportOf("Pip.md", "- Mother: [[Ann]]\n  - age:: 70").scenario.people[0].isAgeUnknown);
    }

    void aliasesAndDepthCannotSwellAFile()
    {
        std::string swelling = "a0: &a0 [Ann, Bo]\n";
        std::string deepening = "a0: &a0 x\n";
        for (int i = 1; i < 80; ++i) {
            const std::string name = 'a' + std::to_string(i);
            const std::string last = "*a" + std::to_string(i - 1);
            swelling += name + ": &" + name + " [" + last + ", " + last + "]\n";
            deepening += name + ": &" + name + " [" + last + "]\n";
        }
        VERIFY_CONTAINS(tiesIn("a.yaml", swelling), "aliases make it over the limit");
        VERIFY_CONTAINS(tiesIn("a.yaml", deepening), "64 levels");
        VERIFY_CONTAINS(tiesIn("a.yaml", "a: " + std::string(100'000, '[')), "64 levels");
        VERIFY_CONTAINS(tiesIn("a.yaml", "a: &a [*a]"), "no anchor");
        Vault vault({{"Cast/Ann.md", "---\nage: 4\n" + swelling + "---\n"}});
        QVERIFY(vault.read().people[0].age == 4);
        VERIFY_CONTAINS(vault.report, "aliases");
    }
};

const Suite<ChartsAndListsTest> suite;

} // namespace chartsAndListsTest

#include "ChartsAndListsTest.moc"
