#include "society/Deeds.h"
#include "support/Checks.h"
#include "support/Suite.h"

namespace deedsTest {

using namespace hearsay;
using namespace hearsay::test;

constexpr std::size_t people = 5;

struct Happening {
    Claim deed;
    MomentId moment;
};

/// Some kinds share a bit in the index of actors, and some subjects are things or are missing.
Claim randomClaim(Random& random, float chanceOfSubject)
{
    const auto subject = [&](float chance) {
        return !random.chance(chance)
                   ? SubjectId()
                   : subjectId(random.chance(0.8F) ? Sort::Person : Sort::Thing, random.below(people));
    };
    return {Word(random.oneOf(std::array<std::size_t, 3>{40, 41, 72})), subject(chanceOfSubject),
            subject(chanceOfSubject), subject(0.3F)};
}

bool answers(const Claim& deed, const Claim& question)
{
    return deed.kind == question.kind
           && std::ranges::equal(deed.subjects(), question.subjects(),
                                 [](SubjectId done, SubjectId asked) { return !asked || done == asked; });
}

bool agrees(const Deeds& deeds, const std::vector<Happening>& past, const Claim& question)
{
    std::size_t times = 0;
    MomentId latest;
    for (const Happening& happening : past) {
        if (answers(happening.deed, question)) {
            ++times;
            latest = happening.moment;
        }
    }
    return deeds.count(question) == times && deeds.find(question).value_or(Deed()).latest == latest;
}

class DeedsTest : public QObject {
    Q_OBJECT

private slots:
    void everyQuestionIsAnsweredAsAListOfAllThatHappenedWould()
    {
        QVERIFY(holdsForRandom(40, [](Random random) {
            Deeds deeds;
            for (std::size_t person = 0; person < people; ++person)
                deeds.addPerson();
            std::vector<Happening> past;
            for (std::size_t moment = 0; moment < 150; ++moment) {
                past.push_back({randomClaim(random, 0.9F), MomentId(moment)});
                deeds.record(past.back().deed, false, MomentId(moment), static_cast<Seconds>(moment));
            }
            Deeds restored;
            restored.restore(deeds.listing());
            for (int asked = 0; asked < 100; ++asked) {
                const Claim question = randomClaim(random, 0.5F);
                if (!agrees(deeds, past, question) || !agrees(restored, past, question))
                    return false;
            }
            return true;
        }));
    }

    void aMutualDeedCountsInEitherOrder()
    {
        Deeds deeds;
        deeds.addPerson();
        deeds.addPerson();
        const Claim hug{Word(40), PersonId(0), PersonId(1)};
        QVERIFY(deeds.record(hug, true, MomentId(0), 0));
        QVERIFY(!deeds.record(hug.reversed(), true, MomentId(1), 1));
        QCOMPARE(deeds.count(hug), std::size_t{2});
        QCOMPARE(deeds.count({hug.kind, {}, hug.a}), std::size_t{2});
        QCOMPARE(deeds.count({hug.kind}), std::size_t{2});
    }
};

const Suite<DeedsTest> suite;

} // namespace deedsTest

#include "DeedsTest.moc"
