#include "formats/files/Files.h"
#include "fuzz/Targets.h"
#include "support/Checks.h"
#include "support/Suite.h"

#include <QDir>

namespace findingsTest {

using namespace hearsay;
using namespace hearsay::test;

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

    void anyLegalRulesAreAcceptedAndPlayed()
    {
        const FuzzTarget& target = *std::ranges::find(fuzzTargets(), "legal-rules", &FuzzTarget::name);
        QVERIFY(holdsForRandom(1500, [&](Random random) {
            std::string choices(300, 0);
            std::ranges::generate(choices, [&] { return static_cast<char>(random.bits()); });
            const std::string fault = errorFrom([&] { target.feed(choices); });
            if (!fault.empty())
                qWarning("%s", fault.c_str());
            return fault.empty();
        }));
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
