#include "core/Text.h"
#include "formats/files/Files.h"
#include "formats/json/JsonField.h"
#include "formats/recordings/InputScript.h"
#include "simulation/RunHistory.h"
#include "support/Checks.h"
#include "support/Imports.h"
#include "support/RandomEdits.h"
#include "support/Suite.h"

namespace recordingTest {

using namespace hearsay;
using namespace hearsay::test;

std::uint64_t replayed(const Recording& recording)
{
    RunHistory history(setupOf(recording.scenario), recording.inputs);
    while (history.run().now() < recording.length)
        history.step();
    return stateHashOf(history.run());
}

class RecordingTest : public QObject {
    Q_OBJECT

private slots:
    void versionOneOpensWholeAndLosesNothingWhenSaved()
    {
        const std::string frozen = readText(PROJECT_ROOT "/tests/formats/samples/version-1.recording");
        Diagnostics diagnostics;
        const Recording recording = parseRecording(frozen, "f", diagnostics);
        QCOMPARE(recording.inputs.size(), 8U);
        QCOMPARE(ImportOf::gistOf(recording.finalScenario()), "Ann, Bram, Cleo | Bram affair Cleo 85 85 secret");
        // Its scenario is migrated, which respells its edits.
        const std::string saved = recordingText(recording);
        const Recording again = parseRecording(saved, "f", diagnostics);
        QVERIFY(again.scenario == recording.scenario && again.finalScenario() == recording.finalScenario());
        QVERIFY(again.finalScenario().society.sight == 5 && !again.finalScenario().stage);
        QCOMPARE(recordingText(again), saved);
        for (const char* input :
             {R"({"tick": 0, "lure": {"at": [12.5, 8]}})", R"({"tick": 30, "lure": {"only": ["ann"]}})",
              R"({"tick": 120, "set": {"who": "ann", "stress": 90}})",
              R"({"tick": 120, "tie": {"from": "ann", "to": "bram", "strength": -20}})",
              R"({"tick": 150, "tie": {"from": "ann", "to": "bram", "kind": "partner"}})",
              R"({"tick": 180, "place": {"who": "bram", "at": [3, 4]}})"})
            VERIFY_CONTAINS(saved, input);
    }

    void versionsThreeAndFourAreTheSameRun()
    {
        const std::string frozen = readText(PROJECT_ROOT "/tests/formats/samples/version-4.recording");
        Diagnostics diagnostics;
        const Recording earlier =
            parseRecording(readText(PROJECT_ROOT "/tests/formats/samples/version-3.recording"), "f", diagnostics);
        const Recording later = parseRecording(frozen, "f", diagnostics);
        QCOMPARE(later.inputs.size(), earlier.inputs.size());
        QCOMPARE(replayed(later), replayed(earlier));
        const auto inputsOf = [](const std::string& text) {
            return text.substr(text.find("\"inputs\""), text.find("\"stories\"") - text.find("\"inputs\""));
        };
        QCOMPARE(inputsOf(recordingText(earlier)), inputsOf(frozen));
    }

    void aFileOfInputsTakesWhatTheLibraryDoes()
    {
        const RunSetup setup =
            setupOf(Sketch().standing("ann", {5, 5}).standing("bram", {6, 5}).with({.id = "pip", .age = 9}).scenario);
        const auto read = [&](const std::string& lines) {
            Diagnostics diagnostics;
            Simulation rehearsal(setup);
            return InputScript(inputLinesOf(lines, "in"), rehearsal, {}, diagnostics).inputs();
        };
        RunHistory history(setup,
                           read(R"({"t": 2, "tie": {"from": "zed", "to": "ann", "kind": "rival", "strength": -40}}
{"t": 1, "add": {"people": [{"id": "zed"}]}}
{"t": 2, "set": {"who": "zed", "stress": 80}}
{"t": 2, "believe": {"holder": "ann", "claim": {"kind": "theft", "about": ["zed", "bram"]}}}
{"t": 2, "lure": {"at": [3, 3]}}
{"t": 3, "remove": {"who": "pip"}})"));
        while (history.run().now() < ticksIn(4))
            history.step();
        const Society& society = history.run().society();
        const auto [ann, zed] = std::pair(society.cast().find("ann"), society.cast().find("zed"));
        QCOMPARE(society.relationships().strength(zed, ann), -40);
        QCOMPARE(society.cast().number(zed, words::stress), 80);
        QVERIFY(society.stance(ann, {society.lexicon().find("theft"), zed}).isHeld()
                && !history.run().scenario().find("pip"));

        for (const auto& [line, message] :
             {std::pair(R"({"t": 0, "tie": {"from": "ann", "to": "pip", "kind": "affair"}})", "kept from romance"),
              {R"({"t": 0, "add": {"people": [{"id": "ann"}]}})", "already the id"},
              {R"({"t": 0, "tie": {"from": "ann", "to": "bram", "kind": "owns"}})", "owns_"},
              {R"({"t": 0, "moves": [0, 1, 1]})", "an input has one of"}}) {
            const std::string error = errorFrom([&, line = line] { std::ignore = read(std::string("\n") + line); });
            QVERIFY2(error.starts_with("in:2") && error.find(message) != std::string::npos, error.c_str());
        }
    }

    void versionTwoOpensWholeAndSavesTheSameInputs()
    {
        const std::string frozen = readText(PROJECT_ROOT "/tests/formats/samples/version-2.recording");
        Diagnostics diagnostics;
        const Recording recording = parseRecording(frozen, "f", diagnostics);
        QCOMPARE(recording.inputs.size(), 14U);
        const std::string saved = recordingText(recording);
        QCOMPARE(saved.substr(saved.find("\"scenario\"")),
                 asCurrentVersion(frozen.substr(frozen.find("\"scenario\""))));
    }

    void anyRunReplaysFromItsFileToTheSameBytes()
    {
        const RunSetup village = setupOf(example("village"));
        QVERIFY(holdsForRandom(8, [&](Random random) {
            RunHistory history(village);
            for (int turn = 0; turn < 30; ++turn) {
                for (std::size_t ticks = random.below(120); ticks > 0; --ticks)
                    history.step();
                Scenario edited = history.run().scenario();
                editAtRandom(edited, random);
                const Vec2 point{random.between(0, 40), random.between(0, 25)};
                history.take(random.oneOf(std::array<Input, 12>{
                    editBetween(history.run().scenario(), edited), editBetween(history.run().scenario(), edited),
                    PointerMove{point}, PointerMove{point, {"ann"}}, Placement{"bram", point},
                    NumberNudge{"ann", "stress", point.x}, StrengthNudge{"ann", "bram", -point.y},
                    TieNudge{"ann", "dov", "affair", true, true}, BeliefNudge{{"dov", {"theft", {"ann", "bram"}}}},
                    Message{Verb::Ask, {"ann", "dov", "bram"}}, Message{Verb::Play, {"cleo"}},
                    Message{Verb::Do, {"bram", "ann"}, "theft", {"harm"}, {}, Discretion::Slyly}}));
            }
            Diagnostics diagnostics;
            const Recording read = parseRecording(
                recordingText({*village.scenario, history.inputs(), history.run().now()}), "f", diagnostics);
            return replayed(read) == stateHashOf(history.run()) && read.finalScenario() == history.run().scenario();
        }));
    }

    void aLaterVersionAndAnImpossibleEditAreRefused()
    {
        const QString frozen =
            QString::fromStdString(readText(PROJECT_ROOT "/tests/formats/samples/version-1.recording"));
        for (const auto& [was, is, message] :
             {std::tuple("recording\", \"version\": 1", "recording\", \"version\": 99", "is of version 99"),
              {"\"at\": 2", "\"at\": 7", "there is no entry 7"},
              {"{\"id\":\"cleo\"", "{\"id\":\"ann\"", "after this edit"}})
            VERIFY_CONTAINS(ImportOf("f.recording", QString(frozen).replace(was, is).toStdString()).error, message);
    }
};

const Suite<RecordingTest, QCoreApplication> suite;

} // namespace recordingTest

#include "RecordingTest.moc"
