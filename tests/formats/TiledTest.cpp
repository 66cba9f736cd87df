#include "formats/files/Files.h"
#include "support/Checks.h"
#include "support/Imports.h"

using namespace hearsay;
using namespace hearsay::test;

namespace {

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

} // namespace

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

QTEST_GUILESS_MAIN(TiledTest)
#include "TiledTest.moc"
