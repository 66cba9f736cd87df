#include "support/Checks.h"

using namespace hearsay;
using namespace hearsay::test;

namespace {

std::string toldOf(const std::string& forename, const std::string& wording)
{
    Sketch sketch = Sketch(10, 10).with({.id = "ann", .forename = forename, .pronouns = Pronouns::She});
    sketch.scenario.stage->places.push_back({"mill", "the mill", {5, 5}});
    return storiesOf(sketch.rules("rule r\nwhen stress(A) = 0\ntell “" + wording + "”").play(0.1)).at(0);
}

} // namespace

class WordingTest : public QObject {
    Q_OBJECT

private slots:
    void whateverOpensASentenceHasACapital()
    {
        QCOMPARE(toldOf("Ann", "{place} is dark. {place} creaks at {place}! {A.they} runs."),
                 "The mill is dark. The mill creaks at the mill! She runs.");
        QCOMPARE(toldOf("l'étranger", "{A} waits. \"{place} is shut.\" {A} sighs."),
                 "L'étranger waits. \"The mill is shut.\" L'étranger sighs.");
    }

    void nothingElseDoes()
    {
        QCOMPARE(toldOf("Ann", "\"Go!\" {A.they} says... {place}, e.g. {place}."),
                 "\"Go!\" she says... the mill, e.g. the mill.");
        QCOMPARE(toldOf("ann", "{A} is only an id."), "ann is only an id.");
    }

    void aNameNeverTurnsItsLine()
    {
        QCOMPARE(toldOf("דוד", "{A} waves."), "\u2068דוד\u2069 waves.");
        QCOMPARE(toldOf("Ann", "{A} מחייכת."), "\u2068Ann\u2069 מחייכת.");
        QCOMPARE(toldOf("דוד", "{A} מחייך."), "דוד מחייך.");
    }
};

QTEST_APPLESS_MAIN(WordingTest)
#include "WordingTest.moc"
