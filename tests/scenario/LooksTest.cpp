#include "art/Drawings.h"
#include "builtin/BuiltIn.h"
#include "formats/scenarios/ScenarioFile.h"
#include "generation/Town.h"
#include "scenario/WordLists.h"
#include "support/Checks.h"
#include "support/Suite.h"

namespace looksTest {

using namespace hearsay;
using namespace hearsay::test;

bool hasTwoAlike(const Scenario& scenario)
{
    const Wardrobe wardrobe(scenario);
    std::vector<Looks> seen;
    return std::ranges::any_of(scenario.people, [&](const Person& person) {
        const Looks looks = wardrobe.of(person);
        const bool isDouble = std::ranges::any_of(seen, [&](const Looks& other) { return areAlike(looks, other); });
        seen.push_back(looks);
        return isDouble;
    });
}

Looks looksOf(const Person& person)
{
    return Wardrobe({.people = {person}}).of(person);
}

class LooksTest : public QObject {
    Q_OBJECT

private slots:
    void noTwoOfFiftyAreAlike()
    {
        QVERIFY(holdsForRandom(20, [](Random random) {
            Scenario cooks{.seed = random.bits() % 1000};
            for (int i = 0; i < 50; ++i) {
                cooks.people.push_back({.id = std::to_string(i), .pronouns = Pronouns::He});
                cooks.people.editLast().role = "cook";
            }
            return !hasTwoAlike(cooks) && !hasTwoAlike(generateTown(50, cooks.seed, builtIn::names()));
        }));
    }

    void twoGreensDoNotTellPeopleApart()
    {
        const auto faceWith = [](const char* skin, const char* hair) {
            Person person{.id = "ann"};
            person.looks = {{"skin", skin}, {"hair", hair}, {"accessory", "flower"}};
            return looksOf(person);
        };
        QVERIFY(areAlike(faceWith("#93dc6a", "bun"), faceWith("#4fb58b", "none")));
        QVERIFY(!areAlike(faceWith("#93dc6a", "bun"), faceWith("#d873b4", "none")));
    }

    void whatIsWrittenIsKeptEvenForTwins()
    {
        Scenario twins{.people = {{.id = "ann"}, {.id = "bea"}}};
        for (Person& twin : twins.people.editAll())
            twin.looks = {{"head", "pear"},      {"antennae", "stars"}, {"hair", "bun"},
                          {"accessory", "none"}, {"skin", "#102030"},   {"hairColour", "#ffffff"}};
        Diagnostics diagnostics;
        const Scenario read = parseScenario(scenarioText(twins), "twins", diagnostics);
        QVERIFY(hasTwoAlike(read));
        const Looks looks = Wardrobe(read).of(read.people[1]);
        QVERIFY(looks[Feature::Hair] == "bun" && looks[Dye::Skin] == 0x102030);
    }

    void ageAndRoleShow()
    {
        Person person{.id = "ann"};
        const Looks grown = looksOf(person);
        person.age = 7;
        QVERIFY(looksOf(person).stature < 0.8F * grown.stature);
        person.age = 85;
        QVERIFY(grown.stoop == 0 && looksOf(person).stoop > 0.5F);
        person.role = "Head Cook";
        QVERIFY(looksOf(person)[Feature::Hair] == "toque");
    }

    void everyStyleHasADrawing()
    {
        for (std::size_t part = 0; part < featureNames.size(); ++part) {
            for (const std::string_view style : stylesOf(static_cast<Feature>(part))) {
                Looks looks;
                looks.styles[part] = style;
                const std::string name = looks.drawingOf(static_cast<Feature>(part));
                QVERIFY2(style == "none" || style == "bald" || !drawingOf(name).empty(), name.c_str());
            }
        }
    }
};

const Suite<LooksTest, QCoreApplication> suite;

} // namespace looksTest

#include "LooksTest.moc"
