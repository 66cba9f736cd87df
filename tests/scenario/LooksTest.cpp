#include "art/Drawings.h"
#include "builtin/BuiltIn.h"
#include "formats/scenarios/ScenarioFile.h"
#include "generation/Town.h"
#include "scenario/Decor.h"
#include "scenario/SettingWords.h"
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
    Scenario alone;
    alone.people = {person};
    return Wardrobe(alone).of(person);
}

class LooksTest : public QObject {
    Q_OBJECT

private slots:
    void noTwoOfFiftyAreAlike()
    {
        QVERIFY(holdsForRandom(20, [](Random random) {
            Scenario cooks;
            cooks.seed = random.bits() % 1000;
            cooks.setting = random.oneOf(settingNames);
            for (int i = 0; i < 50; ++i) {
                cooks.people.push_back({.id = std::to_string(cooks.seed + i), .pronouns = Pronouns::He});
                cooks.people.editLast().role = "cook";
            }
            return !hasTwoAlike(cooks) && !hasTwoAlike(generateTown(50, cooks.seed, builtIn::names()));
        }));
    }

    void twoGreensDoNotTellPeopleApart()
    {
        const auto faceWith = [](const char* skin, const char* hair) {
            Person person{.id = "ann"};
            person.looks = {{"skin", skin}, {"hair", hair}, {"accessory", "flower"}, {"figure", "alien"}};
            return looksOf(person);
        };
        QVERIFY(areAlike(faceWith("#93dc6a", "bun"), faceWith("#4fb58b", "none")));
        QVERIFY(!areAlike(faceWith("#93dc6a", "bun"), faceWith("#d873b4", "none")));
    }

    void whatIsWrittenIsKeptEvenForTwins()
    {
        Scenario twins;
        twins.people = {{.id = "ann"}, {.id = "bea"}};
        for (Person& twin : twins.people.editAll())
            twin.looks = {{"head", "pear"},      {"antennae", "stars"}, {"hair", "bun"},
                          {"accessory", "none"}, {"skin", "#102030"},   {"hairColour", "#ffffff"}};
        Diagnostics diagnostics;
        const Scenario read = parseScenario(scenarioText(twins), "twins", diagnostics);
        QVERIFY(hasTwoAlike(read));
        const Looks looks = Wardrobe(read).of(read.people[1]);
        QVERIFY(looks[Feature::Hair] == "bun" && looks[Dye::Skin] == 0x102030);
    }

    void peopleLookTheSameInAnotherRun()
    {
        Scenario town = generateTown(20, 1, builtIn::names());
        const Looks before = Wardrobe(town).of(town.people[7]);
        town.seed = 77;
        const Looks after = Wardrobe(town).of(town.people[7]);
        QVERIFY(after.styles == before.styles && after.colours == before.colours);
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

    void aSettingDressesByRoleInTheFactionsColour()
    {
        Scenario world;
        world.people = {{.id = "ann"}, {.id = "bo"}};
        world.groups = {{.id = "crew"}};
        world.groups[0].colour = 0xff0000;
        world.people.edit(0).role = "Captain";
        world.people.edit(0).groups = {"crew"};
        world.people.edit(1).looks = {{"figure", "alien"}};
        const auto lookIn = [&](const char* setting, std::size_t person) {
            world.setting = setting;
            return Wardrobe(world).of(world.people[person]);
        };
        QVERIFY(lookIn("starship", 0)[Feature::Clothes] == "uniform"
                && lookIn("court", 0)[Feature::Clothes] == "armour");
        QVERIFY(lookIn("starship", 0)[Feature::Antennae] == "none"
                && lookIn("starship", 1)[Feature::Antennae] != "none");
        QVERIFY(lookIn("", 0).isHuman() && !lookIn("village", 0).isHuman());
        QVERIFY(lookIn("court", 0)[Dye::Clothes] > 0xc00000 && (lookIn("court", 0)[Dye::Clothes] & 0xffffU) == 0);
    }

    void allThatIsDrawnByLuckIsAStyleAndHumansComeInEverySkinAndBuild()
    {
        for (const std::string_view setting : settingNames) {
            Scenario town = generateTown(200, 3, builtIn::names());
            std::tie(town.setting, town.figures) = std::pair(setting, "human");
            const Wardrobe wardrobe(town);
            std::set<std::uint32_t> skins;
            std::set<float> girths;
            for (const Person& person : town.people) {
                const Looks looks = wardrobe.of(person);
                skins.insert(looks[Dye::Skin]);
                girths.insert(looks.girth());
                for (std::size_t part = 0; part < featureNames.size(); ++part)
                    QVERIFY(std::ranges::count(stylesOf(static_cast<Feature>(part)), looks.styles[part]) == 1);
            }
            QCOMPARE(skins.size(), humanSkins.size());
            QCOMPARE(girths.size(), 4);
        }
    }

    void everyPieceOfFurnitureHasADrawing()
    {
        for (const std::string_view setting : settingNames) {
            const std::string own = setting == "plain" ? "" : std::string(setting) + ' ';
            for (const std::string_view room : furnishingNames) {
                for (const std::string& list :
                     {own + "furniture " + std::string(room), "middle " + std::string(room), own + "walls"}) {
                    for (const std::string_view piece : wordsUnder(list))
                        QVERIFY2(!drawingOf(piece).empty(), list.c_str());
                }
                QVERIFY(room == "bare" || !wordsUnder("furniture " + std::string(room)).empty());
            }
        }
    }

    void everyStyleHasADrawing()
    {
        for (std::size_t part = 0; part < static_cast<std::size_t>(Feature::Figure); ++part) {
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
