#include "support/Checks.h"
#include "support/Suite.h"

namespace sharedListTest {

using namespace hearsay;
using namespace hearsay::test;

using List = SharedList<Relationship>;
using Plain = std::vector<Relationship>;

std::string anyId(Random& random)
{
    return 'p' + std::to_string(random.below(2000));
}

/// Does the same to both.
void alter(List& list, Plain& plain, Random& random)
{
    const Relationship entry{anyId(random), anyId(random)};
    const auto at = static_cast<int>(random.below(plain.size()));
    const auto isUnwanted = [&](const Relationship& each) { return each.from.ends_with("77"); };
    switch (random.below(6)) {
    case 0: list.edit(at) = plain[at] = entry; break;
    case 1:
        list.insert(at, entry);
        plain.insert(plain.begin() + at, entry);
        break;
    case 2:
        list.erase(at);
        plain.erase(plain.begin() + at);
        break;
    case 3:
        list.eraseIf(isUnwanted);
        std::erase_if(plain, isUnwanted);
        break;
    case 4: // Enough to empty a page, if there are more to spare.
        for (int i = 0; i < 280 && plain.size() > 200 && at < std::ssize(plain); ++i) {
            list.erase(at);
            plain.erase(plain.begin() + at);
        }
        break;
    default: list.push_back(plain.emplace_back(entry));
    }
}

bool agree(const List& list, const Plain& plain, const std::set<std::string>& keys)
{
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < plain.size(); ++i) {
        if (keys.contains(plain[i].from) || keys.contains(plain[i].to))
            found.push_back(i);
    }
    return std::ranges::equal(list, plain) && list.indicesOf(keys) == found;
}

class SharedListTest : public QObject {
    Q_OBJECT

private slots:
    void everyCopyBehavesAsAVectorWould()
    {
        QVERIFY(holdsForRandom(10, [](Random random) {
            std::vector<std::pair<List, Plain>> copies(1);
            for (int i = 0; i < 1022; ++i) // Four pages, nearly.
                copies[0].first.push_back(copies[0].second.emplace_back(Relationship{anyId(random), anyId(random)}));
            for (int i = 0; i < 40; ++i) {
                copies.push_back(random.oneOf(copies));
                auto& [list, plain] = copies[random.below(copies.size())];
                alter(list, plain, random);
            }
            return std::ranges::all_of(copies, [&](const auto& each) {
                const auto& [otherList, otherPlain] = random.oneOf(copies);
                return agree(each.first, each.second, {anyId(random), random.oneOf(each.second).to})
                       && (each.first == otherList) == (each.second == otherPlain);
            });
        }));
    }

    void aDeletionAndItsUndoingLeaveOtherPagesShared()
    {
        Scenario before;
        for (int i = 0; i < 2000; ++i)
            before.people.push_back({.id = 'p' + std::to_string(i)});
        before.close();
        Scenario after = before;
        after.people.erase(300);
        const Edit edit = editBetween(before, after);
        QCOMPARE(edit.size(), 1U);
        QCOMPARE(&after.people.back(), &before.people.back());
        applyEdit(inverseOf(edit), after);
        QVERIFY(after == before);
        QCOMPARE(&after.people.back(), &before.people.back());
    }

    void aReferenceTakenBeforeACopyChangesOnlyTheOriginal()
    {
        List list{{"ann", "bram"}};
        Relationship& entry = list.edit(0);
        const List copy = list;
        entry.to = "cleo";
        QCOMPARE(copy.front().to, "bram");
        QCOMPARE(list.indicesOf(std::set<std::string>{"cleo"}).size(), 1U);
    }

    void aCopyOfACopySharesItsEntries()
    {
        const List written{{"ann", "bram"}};
        const std::vector<List> first(1, written);
        const std::vector<List> second(1, first[0]);
        QCOMPARE(&second[0].front(), &first[0].front());
    }
};

const Suite<SharedListTest> suite;

} // namespace sharedListTest

#include "SharedListTest.moc"
