#include "core/Letters.h"
#include "core/Maths.h"
#include "support/Checks.h"
#include "support/Suite.h"

namespace coreTest {

using namespace hearsay;
using namespace hearsay::test;

class CoreTest : public QObject {
    Q_OBJECT

private slots:
    void ownArithmeticAgreesWithThePlatforms()
    {
        QVERIFY(holdsForRandom(2000, [](Random random) {
            const double x = random.between(-50, 50);
            return std::abs(sine(x) - std::sin(x)) < 1e-13 && std::abs(cosine(x) - std::cos(x)) < 1e-13
                   && std::abs(logarithm(std::exp(x)) - x) < 1e-13
                   && std::abs(exponential(x) / std::exp(x) - 1) < 1e-13;
        }));
        QVERIFY(sine(0) == 0 && binaryLogarithm(8) == 3 && logarithm(1) == 0);
        QCOMPARE(atAngle(0), (Vec2{1, 0}));
    }

    void lettersOfAnyScriptTakeACapitalAndAreFound()
    {
        QCOMPARE(capitalised("église"), "Église");
        QCOMPARE(capitalised("мельница"), "Мельница");
        QCOMPARE(capitalised("\xff"), "\xff");
        QCOMPARE(folded("ΟΔΥΣΣΕΥΣ " + isolated("דוד")), folded("οδυσσευς דוד"));
        QCOMPARE(firstLetters("Zoë Reed", 3), "Zoë");
    }
};

const Suite<CoreTest> suite;

} // namespace coreTest

#include "CoreTest.moc"
