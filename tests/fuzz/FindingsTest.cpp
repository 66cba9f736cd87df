#include "formats/files/Files.h"
#include "fuzz/LegalPlay.h"
#include "fuzz/LegalRules.h"
#include "fuzz/Targets.h"
#include "support/Checks.h"
#include "support/Suite.h"

#include <QDir>

namespace findingsTest {

using namespace hearsay;
using namespace hearsay::test;

bool passes(const std::function<void(const std::string&)>& check, Random random)
{
    const std::string rules = legalRules([&](std::size_t count) { return random.below(count); });
    try {
        check(rules);
    } catch (const std::exception& fault) {
        qWarning("%s", fault.what());
        return false;
    }
    return true;
}

/// Keeps the fuzz targets working, and what they have found mended.
class FindingsTest : public QObject {
    Q_OBJECT

private slots:
    void everySampleIsAccepted()
    {
        for (const FuzzTarget& target : fuzzTargets()) {
            QVERIFY(!target.samples().empty());
            for (const std::string& sample : target.samples())
                QCOMPARE(QString::fromStdString(errorFrom([&] { target.use(sample); })), "");
        }
    }

    void anyLegalRulesAreAccepted()
    {
        QVERIFY(holdsForRandom(1000, [&](Random random) { return passes(checkAccepted, random); }));
    }

    void anyLegalRulesPlotsAndLinesPlayAsTheManualSays()
    {
        Reach all;
        const auto play = [&](const std::string& rules) {
            const Reach reach = playLegal(rules);
            all = {all.beats + reach.beats, all.endings + reach.endings, all.lines + reach.lines};
        };
        QVERIFY(holdsForRandom(150, [&](Random random) { return passes(play, random); }));
        QVERIFY2(all.beats > 25 && all.endings > 10 && all.lines > 20, "too little was drawn that fires");
    }

    void aSampleWithAPieceCutOutIsReadOrRefused()
    {
        for (const FuzzTarget& target : fuzzTargets()) {
            QVERIFY(holdsForRandom(25, [&](Random random) {
                std::string bytes = readBytes(random.oneOf(target.samples()));
                const std::size_t start = random.below(bytes.size());
                target.feed(bytes.erase(start, 1 + random.below(30)));
                return true; // It throws at a fault.
            }));
        }
    }
};

const Suite<FindingsTest, QCoreApplication> suite;

} // namespace findingsTest

#include "FindingsTest.moc"
