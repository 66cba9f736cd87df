#include "scenario/editing/StandIn.h"
#include "scenario/SettingWords.h"
#include "scenario/editing/StageEdits.h"
#include "support/Checks.h"
#include "support/Imports.h"
#include "support/Sketch.h"
#include "support/Suite.h"

namespace standInTest {

using namespace hearsay;
using namespace hearsay::test;

Scenario changed(const Scenario& before, const std::function<void(Scenario&)>& alter)
{
    Scenario after = before;
    alter(after);
    edits::keepStandIn(before, after);
    return after;
}

void addFaction(Scenario& world)
{
    world.groups.push_back({"crew" + std::to_string(world.groups.size()), "the Stokers"});
}

Scenario newStarship()
{
    Scenario ship;
    ship.people = {{.id = "ann"}};
    ship.setting = "starship";
    ship.stage = *standInFor(ship);
    return ship;
}

class StandInTest : public QObject {
    Q_OBJECT

private slots:
    void everyPlaceOfAStandInCanBeReached()
    {
        QVERIFY(holdsForRandom(25, [](Random random) {
            Scenario world;
            world.setting = random.oneOf(settingNames);
            for (std::size_t left = random.below(10); left > 0; --left)
                addFaction(world);
            for (std::size_t left = random.below(100); left > 0; --left)
                world.people.push_back({.id = std::to_string(left)});
            world.stage = *standInFor(world);
            const RunSetup setup = setupOf(world);
            const NavMesh& mesh = setup.terrain->mesh();
            return world.stage->places.size() == 4 + world.groups.size()
                   && std::ranges::all_of(world.stage->places, [&](const Place& place) {
                          return mesh.islandAt(place.at) == mesh.mainland()
                                 && place.contains(mesh.nearest(place.at).at);
                      });
        }));
    }

    void itFollowsTheFactionsAndTheSetting()
    {
        const Scenario ship = changed(newStarship(), addFaction);
        QCOMPARE(ship.stage->places.back().name, "the Stokers' quarters");
        QCOMPARE(changed(ship, [](Scenario& world) { world.setting = "court"; }).stage->places[0].name,
                 "the great hall");
    }

    void itStaysOnceTheAuthorHasAlteredItOrReliesOnIt()
    {
        const std::vector<std::function<void(Scenario&)>> deeds{
            [](Scenario& world) { world.stage.edit().places[0].name = "the keel"; },
            [](Scenario& world) { world.people.edit(0).start = Vec2{3, 3}; },
            [](Scenario& world) { world.people.edit(0).home = "mess"; },
            [](Scenario& world) { world.rules = {"rule eats", "when at(A, mess)"}; }};
        for (const auto& deed : deeds) {
            const Scenario own = changed(newStarship(), deed);
            QVERIFY(changed(own, [](Scenario& world) { world.setting = "court"; }).stage == own.stage);
        }
        Scenario edited = newStarship(); // In a text editor.
        edited.stage.edit().places[0].name = "the keel";
        QVERIFY(changed(edited, addFaction).stage == edited.stage);
    }

    void anImportedCastPlaysOnOneThatGivesWayToAMap()
    {
        const std::pair<std::string, std::string> sheet{"cast.csv", "Name,Age,Faction\nAnn,40,Wardens\nBo,40,Cult\n"};
        const Scenario cast = ImportOf({sheet}).scenario;
        QVERIFY(cast.stage->isStandIn && cast.stage->places.size() == 6);
        const std::pair<std::string, std::string> map{"a.map", "type octile\nheight 2\nwidth 3\nmap\n...\n...\n"};
        for (const ImportOf& both : {ImportOf({sheet, map}), ImportOf({{"cast.hearsay", scenarioText(cast)}, map})})
            QVERIFY(both.scenario.stage->width == 3 && !both.scenario.stage->isStandIn);
    }
};

const Suite<StandInTest, QCoreApplication> suite;

} // namespace standInTest

#include "StandInTest.moc"
#include "formats/scenarios/ScenarioFile.h"
