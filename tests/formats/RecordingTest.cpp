#include "core/Text.h"
#include "formats/files/Files.h"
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
        for (const std::string_view line : linesOf(frozen)) {
            if (line.starts_with("  {\"tick\"") && line.find("\"edit\"") == std::string_view::npos)
                VERIFY_CONTAINS(saved, std::string(line));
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
                    Message{Message::Verb::Ask, {"ann", "dov", "bram"}}, Message{Message::Verb::Play, {"cleo"}},
                    Message{Message::Verb::Do, {"bram", "ann"}, "theft", {"harm"}, {}, Discretion::Slyly}}));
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
             {std::tuple("recording\", \"version\": 1", "recording\", \"version\": 4", "is of version 4"),
              {"\"at\": 2", "\"at\": 7", "there is no entry 7"},
              {"{\"id\":\"cleo\"", "{\"id\":\"ann\"", "after this edit"}})
            VERIFY_CONTAINS(ImportOf("f.recording", QString(frozen).replace(was, is).toStdString()).error, message);
    }
};

const Suite<RecordingTest, QCoreApplication> suite;

} // namespace recordingTest

#include "RecordingTest.moc"
