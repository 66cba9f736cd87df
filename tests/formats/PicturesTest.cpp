#include "pictures/Pictures.h"
#include "formats/catalogue/CastFormats.h"
#include "formats/files/Files.h"
#include "formats/files/OutputFile.h"
#include "formats/pages/CastSvg.h"
#include "formats/scenarios/ScenarioFile.h"
#include "numbering/StateHash.h"
#include "pictures/Sitters.h"
#include "support/Checks.h"
#include "support/Images.h"
#include "support/Imports.h"
#include "support/Sketch.h"
#include "support/Suite.h"

#include <QTemporaryDir>
#include <nlohmann/json.hpp>

namespace picturesTest {

using namespace hearsay;
using namespace hearsay::test;

nlohmann::json twoRooms(const std::string& picture = halved({100, 60}, red, blue, "WEBP"))
{
    nlohmann::json map = nlohmann::json::parse(readText(PROJECT_ROOT "/tests/formats/samples/two-rooms.uvtt"));
    map["image"] = QByteArray::fromStdString(picture).toBase64().toStdString();
    return map;
}

class PicturesTest : public QObject {
    Q_OBJECT

private slots:
    void aSheetsPortraitsAreKeptAtTheSizeNeededAndShownInExports()
    {
        const ImportOf import(
            {{"cast.csv", "Name;Age;PORTRAIT\nAnn;40;ann.png\nBo;40;gone.png\nCy;40;torn.jpg\nDi;40;\n"},
             {"ann.png", halved({900, 900}, red, blue)},
             {"torn.jpg", halved({300, 300}, red, blue, "JPEG").substr(0, 700)}});
        const Scenario& cast = import.scenario;
        QCOMPARE(std::ranges::count(cast.people, Picture(), &Person::portrait), 3);
        const QImage face = imageOf(cast.people[0].portrait);
        QVERIFY(face.size() == QSize(256, 256) && hasColour(face, {0.2, 0.5}, red));
        VERIFY_CONTAINS(import.report, "\"gone.png\", as there is no such file");
        VERIFY_CONTAINS(castSvg(cast), cast.people[0].portrait.uri());
    }

    void aSheetCannotTakePicturesFromElsewhere()
    {
        const QTemporaryDir elsewhere;
        const std::string path = elsewhere.filePath("private.png").toStdString();
        writeWhole(path, halved({8, 8}, red, red));
        for (const std::string& cell :
             {path, "../" + QDir(elsewhere.path()).dirName().toStdString() + "/private.png"}) {
            const ImportOf import("cast.csv", "Name,Age,Portrait\nAnn,40," + cell + "\nBo,40,\n");
            QVERIFY(!import.scenario.people[0].portrait);
            VERIFY_CONTAINS(import.report, "not in the sheet's folder");
        }
    }

    void aDamagedOrVastPictureIsRefusedByName()
    {
        const std::string png = halved({64, 64}, red, blue);
        const auto refusalOf = [](const std::string& bytes) {
            return errorFrom([&] { std::ignore = decodeImage(bytes, "map.png"); });
        };
        QCOMPARE(refusalOf(png), "");
        VERIFY_CONTAINS(refusalOf(png.substr(0, png.size() / 2)), "map.png: the picture is damaged");
        VERIFY_CONTAINS(refusalOf("<svg/>"), "map.png: this is not a PNG");
        std::string bitmap = halved({4, 4}, red, blue, "BMP");
        bitmap.replace(18, 8, std::string("\xb0\x36\0\0\xb0\x36\0\0", 8));
        VERIFY_CONTAINS(refusalOf(bitmap), "14,000 by 14,000 pixels");
    }

    void picturesAreNoPartOfARun()
    {
        Sketch couple = uneasyCouple();
        const std::uint64_t plain = stateHashOf(couple.play(20));
        const QImage image = decodeImage(halved({64, 64}, red, blue), "");
        couple.scenario.people.edit(0).portrait = portraitFrom(image);
        couple.scenario.backdrop = {backdropFrom(image), {}, {60, 30}};
        QCOMPARE(stateHashOf(couple.play(20)), plain);
    }

    void aPictureIsMatchedOnlyToWhomItMustMean()
    {
        Scenario cast;
        cast.people = {{.id = "a"}, {.id = "b"}, {.id = "c"}};
        for (std::size_t i = 0; const char* name : {"Captain Ysolde Marr", "Téo Marr", "Jun"})
            giveName(cast.people.edit(i++), name);
        const Sitters sitters(cast);
        for (const char* name :
             {"ysolde_marr", "YsoldeMarr", "03 - Ysolde (token)", "Marr, Ysolde", "captain ysolde marr"})
            QCOMPARE(sitters.of(name), 0);
        QCOMPARE(sitters.of("TÉO"), 1);
        for (const char* name : {"marr", "ysolde and jun", "juniper", ""})
            QCOMPARE(sitters.of(name), std::nullopt);
    }

    void aUniversalVttMapBringsPictureWallsDoorsAndRooms()
    {
        for (const char* name : {"a.dd2vtt", "a.df2vtt", "a.json"}) {
            const ImportOf import(name, twoRooms().dump());
            QCOMPARE(import.error, "");
            const Stage& stage = *import.scenario.stage;
            QVERIFY(isWithin(stage.extent(), {15.24F, 9.14F}, 0.01F));
            QCOMPARE(stage.obstacles.size(), 8);
            QCOMPARE(std::ranges::count(stage.obstacles, true, &Obstacle::isWindow), 1);
            QVERIFY(stage.doors.size() == 1 && isWithin(stage.doors[0].from, Vec2{5, 2} * metresInSquare, 0.01F));
            QCOMPARE(stage.places.size(), 2);
            VERIFY_BETWEEN(areaOf(stage.places[0].outline), 33, 37.2);
            QVERIFY(hasColour(imageOf(import.scenario.backdrop->picture), {0.8, 0.5}, blue));
        }
        VERIFY_CONTAINS(ImportOf("a.uvtt", twoRooms("no picture").dump()).error, "a.uvtt: this is not a PNG");
    }

    void whereAMapWasCutFromMakesNoDifference()
    {
        const Stage plain = *ImportOf("a.uvtt", twoRooms("").dump()).scenario.stage;
        QVERIFY(holdsForRandom(8, [&](Random random) {
            nlohmann::json flat = twoRooms("").flatten();
            for (const char* axis : {"/x", "/y"}) {
                const int shift = static_cast<int>(random.below(200)) - 100;
                for (const auto& entry : flat.items()) {
                    if (entry.key().ends_with(axis) && entry.key().find("map_size") == std::string::npos)
                        entry.value() = entry.value().get<double>() + shift;
                }
            }
            return *ImportOf("a.uvtt", flat.unflatten().dump()).scenario.stage == plain;
        }));
    }

    void twoMapsLieSideBySideUntilAPassageJoinsThem()
    {
        nlohmann::json upstairs = twoRooms(halved({100, 60}, blue, red));
        upstairs["portals"].erase(1);
        Sketch house;
        house.scenario = ImportOf({{"a.uvtt", twoRooms().dump()}, {"b.uvtt", upstairs.dump()}}).scenario;
        QCOMPARE(house.scenario.stage->places.size(), 3);
        QVERIFY(hasColour(imageOf(house.scenario.backdrop->picture), {0.9, 0.5}, red));
        house.scenario.crowd.arrival = Arrival::AtOnce;
        house.with({.id = "ann", .start = Vec2{4, 4}});
        const Vec2 far = house.scenario.stage->places[2].at + Vec2{3, 0};
        QVERIFY(positionOf(house.play(25, far), "ann").x < 15);
        house.scenario.stage.edit().passages.push_back({{3, 6}, far - Vec2{6, 0}});
        QVERIFY(positionOf(house.play(25, far), "ann").x > 18);
    }

    void aTiledMapsTilesBecomeItsBackdrop()
    {
        const std::string tmx = R"(<map width="3" height="1" tilewidth="8" tileheight="8">
            <tileset firstgid="1" tilewidth="8" tileheight="8"><image source="sheet.png"/></tileset>
            <tileset firstgid="9"><tile id="0"><image source="one.png" width="8" height="8"/></tile></tileset>
            <layer width="3" height="1"><data encoding="csv">2,1,2147483657</data></layer>
            <layer visible="0" width="3" height="1"><data encoding="csv">1,2,1</data></layer></map>)";
        const std::string tmj = R"({"width": 3, "height": 1, "tilewidth": 8, "tileheight": 8, "tilesets": [
            {"firstgid": 1, "tilewidth": 8, "tileheight": 8, "image": "sheet.png"},
            {"firstgid": 9, "tiles": [{"id": 0, "image": "one.png", "imagewidth": 8, "imageheight": 8}]}], "layers": [
            {"width": 3, "height": 1, "data": [2, 1, 2147483657]},
            {"visible": false, "width": 3, "height": 1, "data": [1, 2, 1]}]})";
        for (const std::string& map : {tmx, tmj}) {
            const ImportOf import(
                {{"map", map}, {"sheet.png", halved({16, 8}, red, blue)}, {"one.png", halved({8, 8}, red, blue)}});
            const QImage image = imageOf(import.scenario.backdrop.value().picture);
            for (const auto& [across, colour] : {std::pair(0.17, blue), {0.5, red}, {0.75, blue}, {0.92, red}})
                QVERIFY(hasColour(image, {across, 0.5}, colour));
            const ImportOf bare("map", map);
            QVERIFY(bare.scenario.stage && !bare.scenario.backdrop);
            VERIFY_CONTAINS(bare.report, "sheet.png");
        }
    }

    void theFrozenSampleOpensWhole()
    {
        const std::string path = PROJECT_ROOT "/tests/formats/samples/version-3-looks.hearsay";
        Diagnostics diagnostics;
        const Scenario scenario = loadScenario(path, diagnostics);
        QCOMPARE(scenarioText(scenario), readText(path));
        QVERIFY(diagnostics.warnings().empty());
        QVERIFY(hasColour(imageOf(scenario.people[0].portrait), {0, 0}, red));
        QVERIFY(scenario.tokens && scenario.backdrop && scenario.stage->passages.size() == 1
                && scenario.stickyNotes.size() == 1);
    }
};

const Suite<PicturesTest, QCoreApplication> suite;

} // namespace picturesTest

#include "PicturesTest.moc"
