#include "core/Text.h"
#include "formats/files/Files.h"
#include "support/Checks.h"
#include "support/Imports.h"
#include "support/Suite.h"

namespace tiledTest {

using namespace hearsay;
using namespace hearsay::test;

/// A row of text for each row of tiles: # for an obstacle, ~ for water.
std::string planOf(const ImportOf& import)
{
    if (!import.error.empty())
        return import.error;
    const Stage& stage = *import.scenario.stage;
    std::string plan;
    for (int row = 0; row < static_cast<int>(stage.height); ++row, plan += '/') {
        for (int column = 0; column < static_cast<int>(stage.width); ++column) {
            const auto covers = [&](const auto& shape) {
                return encloses(shape.outline, {static_cast<float>(column) + 0.5F, static_cast<float>(row) + 0.5F});
            };
            plan += std::ranges::any_of(stage.obstacles, covers) ? '#'
                    : std::ranges::any_of(stage.water, covers)   ? '~'
                                                                 : '.';
        }
    }
    return plan;
}

std::string mapWith(const std::string& inside, const std::string& size = "width='3' height='2'")
{
    return "<map " + size + " tilewidth='16' tileheight='16'>" + inside + "</map>";
}

std::string layerWith(const std::string& data)
{
    return mapWith("<layer name='Collisions' width='3' height='2'>\n" + data + "</layer>");
}

std::string placesOf(const ImportOf& import)
{
    Texts places;
    const Stage stage = import.scenario.stage ? *import.scenario.stage : Stage();
    for (const Place& place : stage.places)
        places.push_back(place.name + ' ' + numberText(place.at.x) + ' ' + numberText(place.at.y));
    return import.error + joined(places, ", ");
}

class TiledTest : public QObject {
    Q_OBJECT

private slots:
    void bothFormatsGiveTheSameStage()
    {
        for (const std::string name : {"yard.tmx", "yard.tmj"}) {
            const ImportOf import("misleading.json", readBytes(PROJECT_ROOT "/tests/formats/samples/" + name));
            QCOMPARE(planOf(import), "#...##/.#..../~..#../~..#.#/");
            QVERIFY(import.scenario.stage->places
                    == (std::vector<Place>{{"well", "Well", {2, 1}, 1}, {"well2", "Well", {5, 2}, 1}}));
        }
    }

    /// Each holds 1, 0, 0, 0, 0 and a flipped 1.
    void everyEncodingIsRead()
    {
        for (const char* data :
             {"<data encoding='csv'>1,0,0,\n0,0,2147483649</data>",
              "<data><tile gid='1'/><tile/><tile/><tile/><tile/><tile gid='2147483649'/></data>",
              "<data encoding='base64'> AQAAAAAAAAAAAAAAAAAAAAAAAAABAACA </data>",
              "<data encoding='base64' compression='zlib'>eJxjZMAEjAwMDQAAtACD</data>",
              "<data encoding='base64' compression='gzip'>H4sIAAAAAAACA2NkwASMDAwNAEJL4HcYAAAA</data>",
              "<data encoding='base64' compression='zstd'>KLUv/QRYZQAAMAEAAQAAgAEAHsACdyA6yg==</data>"})
            QCOMPARE(planOf({"f.tmx", layerWith(data)}), "#../..#/");
    }

    void anInfiniteMapIsAsLargeAsWhatIsOnIt()
    {
        const std::string chunks =
            "<layer name='solid'><data encoding='csv'><chunk x='-2' y='-2' width='2' height='2'>0,0,0,1</chunk>"
            "<chunk x='0' y='0' width='2' height='2'>0,1,0,0</chunk></data></layer>";
        QCOMPARE(planOf({"f.tmx", mapWith(chunks, "infinite='1' width='9000' height='1'")}), "#../..#/");
    }

    void aTilesetBesideTheMapIsReadAndAMissingOneIsReported()
    {
        const std::string map = mapWith("<tileset firstgid='5' source='t.tsx'/><layer width='3' height='2'><data "
                                        "encoding='csv'>6,5,5,5,5,6</data></layer>");
        const std::string tileset =
            "<tileset><tile id='1'><properties><property name='Collides' value='true'/></properties></tile></tileset>";
        QCOMPARE(planOf(ImportOf({{"f.tmx", map}, {"t.tsx", tileset}})), "#../..#/");
        VERIFY_CONTAINS(ImportOf("f.tmx", map).report, "the tileset \"t.tsx\" is not there");
    }

    void aTileBlocksOnlyItsOwnShape()
    {
        QCOMPARE(planOf({"f.tmx", readBytes(PROJECT_ROOT "/tests/formats/samples/orchard.tmx")}), "..../.#../..#./");
    }

    void anObjectTakesFromItsTemplateWhatItDoesNotSay()
    {
        const std::pair<std::string, std::string> tileset{
            "t.tsx", "<tileset objectalignment='topleft'><tile id='1' type='solid'/></tileset>"};
        const std::string xml = mapWith(
            "<objectgroup><object template='r.tx' width='32'/><object template='r.tx' name='Seat' x='32' y='16'>"
            "<properties><property name='solid' value='false'/></properties></object></objectgroup>");
        const std::string json =
            R"({"width": 3, "height": 2, "tilewidth": 16, "tileheight": 16, "layers": [{"objects": [
            {"template": "r.tj", "width": 32},
            {"template": "r.tj", "name": "Seat", "x": 32, "y": 16, "properties": [{"name": "solid", "value": false}]}]}]})";
        for (const ImportOf& import :
             {ImportOf({{"f.tmx", xml},
                        tileset,
                        {"r.tx", "<template><tileset firstgid='4' source='t.tsx'/><object name='Rock' gid='5' "
                                 "width='16' height='16'/></template>"}}),
              ImportOf({{"f.tmj", json}, tileset, {"r.tj", R"({"tileset": {"firstgid": 4, "source": "t.tsx"},
                  "object": {"name": "Rock", "gid": 5, "width": 16, "height": 16}})"}})}) {
            QCOMPARE(planOf(import), "##./.../");
            QCOMPARE(placesOf(import), "Seat 2.5 1.5");
        }
        VERIFY_CONTAINS(ImportOf("f.tmx", xml).report, "the template \"r.tx\" is not there");
    }

    void namesAreReadByTheirWords()
    {
        const auto planWith = [](const std::string& layer, const std::string& object) {
            return planOf({"f.tmx", mapWith("<objectgroup name='" + layer + "'><object name='" + object
                                                + "' width='16' height='16'/></objectgroup>",
                                            "width='1' height='1'")});
        };
        for (const char* layer : {"Northern collisions", "Cannon obstacles", "underSolid", "not walkable"})
            QCOMPARE(planWith(layer, ""), "#/");
        for (const char* layer : {"No collision", "nonSolid", "unblocked", "Collins"})
            QCOMPARE(planWith(layer, ""), "./");
        for (const char* object : {"tree_collider_2", "Wall"})
            QCOMPARE(planWith("", object), "#/");
        for (const char* object : {"Solid Oak Inn", "Wall Street", "Water mill", "Block A"})
            QCOMPARE(planWith("", object), "./");
    }

    void warpsTriggersAndSpawnPointsAreNoPlaces()
    {
        const ImportOf import("f.tmx", mapWith("<objectgroup><object name='Mill'/><object name='Cave' "
                                               "class='Warp'/><object name='playerSpawn1'/></objectgroup>"
                                               "<objectgroup name='Triggers'><object name='Ambush'/></objectgroup>"));
        QCOMPARE(placesOf(import), "Mill 0 0");
        VERIFY_CONTAINS(import.report, "is no place (and 2 more like it)");
    }

    void spritesAndRoutesAreNeitherPlacesNorWalls()
    {
        const ImportOf import(
            "f.tmx",
            mapWith("<tileset firstgid='1'><tile id='0' type='NPC'><objectgroup><object width='16' height='16'/>"
                    "</objectgroup></tile></tileset><objectgroup><object name='Baker' gid='1' y='16'/>"
                    "<object name='Round'><polyline points='0,0 32,0'/></object><object name='Forest Path'/>"
                    "</objectgroup><objectgroup name='Enemies'><object name='Wolf'/></objectgroup>"
                    "<objectgroup name='Patrol routes'><object name='North'/></objectgroup>"
                    "<objectgroup name='NPC homes'><object name='Bakery'/></objectgroup>"));
        QCOMPARE(placesOf(import), "Forest Path 0 0, Bakery 0 0");
        QCOMPARE(planOf(import), ".../.../");
    }

    void aTileThatIsDrawnAtTheGridsSizeBlocksOneCell()
    {
        const auto planWith = [](const std::string& size) {
            return planOf(
                {"f.tmx", mapWith("<tileset firstgid='1' tilewidth='32' tileheight='32' tilerendersize='" + size
                                  + "'><tile id='0'><objectgroup><object width='32' height='32'/></objectgroup>"
                                    "</tile></tileset><layer width='3' height='2'><data encoding='csv'>"
                                    "0,0,0,1,0,0</data></layer>")});
        };
        QCOMPARE(planWith("tile"), "##./##./");
        QCOMPARE(planWith("grid"), ".../#../");
    }

    void anInfiniteMapOfObjectsHoldsThemAll()
    {
        const ImportOf import(
            "f.tmx",
            mapWith("<objectgroup><object name='A' x='-160' y='-32'/><object name='B' x='480' y='64'/></objectgroup>",
                    "infinite='1'"));
        QCOMPARE(placesOf(import), "A 2 2, B 42 8");
        QVERIFY(import.scenario.stage->extent() == (Vec2{44, 10}));
    }

    /// Each is at the centre of the tile in column 2 and row 3.
    void aPlaceLiesOnItsTileInAStaggeredMap()
    {
        for (const auto& [grid, at] :
             {std::pair<std::string, std::string>("'staggered' staggeraxis='y' staggerindex='odd'", "x='48' y='32'"),
              {"'hexagonal' hexsidelength='8' staggeraxis='y' staggerindex='even'", "x='40' y='44'"},
              {"'hexagonal' hexsidelength='8' staggeraxis='x' staggerindex='even'", "x='32' y='64'"}})
            QCOMPARE(placesOf({"f.tmx", mapWith("<objectgroup><object name='A' " + at + "/></objectgroup>",
                                                "width='5' height='5' orientation=" + grid)}),
                     "A 2.5 3.5");
    }

    void faultsAndLimitsAreNamed()
    {
        const std::string bomb = qCompress(QByteArray(50 << 20, 0)).mid(4).toBase64().toStdString();
        for (const auto& [map, message] :
             {std::pair(layerWith("<data encoding='csv'>1,0</data>"), "f.tmx:2: this layer has 2 tiles"),
              {layerWith("<data encoding='csv'>1,x</data>"), "\"x\" is not the number of a tile"},
              {layerWith("<data encoding='base64' compression='zlib'>eJw=</data>"), "damaged or cut short"},
              {layerWith("<data encoding='base64' compression='zlib'>" + bomb + "</data>"), "more than the 6 tiles"},
              {mapWith("", "width='1001' height='2'"), "over the limit of 1,000 m a side"}})
            VERIFY_CONTAINS(ImportOf("f.tmx", map).error, message);
    }
};

const Suite<TiledTest, QCoreApplication> suite;

} // namespace tiledTest

#include "TiledTest.moc"
