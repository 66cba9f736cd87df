// Universal VTT: a picture, with walls and portals in grid squares of the whole drawing that it was cut from.

#include "core/Limits.h"
#include "formats/files/Files.h"
#include "formats/json/JsonField.h"
#include "formats/maps/MapReaders.h"
#include "pictures/Pictures.h"
#include "scenario/editing/Enclosures.h"
#include "scenario/editing/WallEdits.h"

namespace hearsay {
namespace {

constexpr std::size_t mostWalls = 100'000;

Vec2 pointOf(JsonField field)
{
    constexpr float farthest = 1e5F;
    return {field.required("x").number(-farthest, farthest), field.required("y").number(-farthest, farthest)};
}

class VttStager {
public:
    VttStager(JsonField& root, const Import& import) : m_import(import)
    {
        JsonField resolution = root.required("resolution");
        const std::optional<JsonField> origin = resolution.find("map_origin");
        m_origin = origin ? pointOf(*origin) : Vec2();
        const Vec2 extent = inCentimetres(pointOf(resolution.required("map_size")) * metresInSquare);
        if (std::min(extent.x, extent.y) < 1)
            resolution.fail("a map is at least one square wide and high");
        if (std::max(extent.x, extent.y) > limits::stageSide)
            resolution.fail(numberText(std::max(extent.x, extent.y)) + " m is "
                            + overLimit(limits::stageSide, "m a side"));
        stage = {extent.x, extent.y};
        forEachIn(root, "line_of_sight", [&](const JsonField& line) { addWalls(line); });
        forEachIn(root, "portals", [&](JsonField portal) { addPortal(portal); });
        if (const auto windows = std::ranges::count(stage.obstacles, true, &Obstacle::isWindow); windows > 0)
            import.note("took "
                        + counted(static_cast<std::size_t>(windows), "narrow opening for a window",
                                  "narrow openings for windows")
                        + ". The format does not tell them from doors");
        addRooms();
        forEachIn(root, "objects_line_of_sight", [&](const JsonField& line) { addWalls(line); });
    }

    Stage stage;

private:
    static void forEachIn(JsonField& object, std::string_view key, const auto& visit)
    {
        const std::optional<JsonField> list = object.find(key);
        for (std::size_t i = 0; list && i < list->listSize(); ++i)
            visit((*list)[i]);
    }

    [[nodiscard]] Vec2 placed(const JsonField& point) const { return (pointOf(point) - m_origin) * metresInSquare; }
    [[nodiscard]] Box area() const { return Box{{}, stage.extent()}.grown(thinWall); }

    /// The part of a line that is on the stage, if any is.
    [[nodiscard]] std::optional<Segment> clipped(const Segment& line) const
    {
        const Box box = area();
        const Vec2 along = line.to - line.from;
        float first = 0, last = 1;
        for (float Vec2::* axis : {&Vec2::x, &Vec2::y}) {
            const float step = along.*axis == 0 ? 1e-9F : along.*axis;
            const auto [enters, leaves] =
                std::minmax({(box.low.*axis - line.from.*axis) / step, (box.high.*axis - line.from.*axis) / step});
            first = std::max(first, enters);
            last = std::min(last, leaves);
        }
        if ((last - first) * length(along) < 0.02F)
            return std::nullopt;
        return Segment{line.from + along * first, line.from + along * last};
    }

    /// Curves come as a great many short pieces, of which few are needed.
    void addWalls(const JsonField& line)
    {
        constexpr float shortest = 0.3F;
        for (std::size_t from = 0, to = 1; to < line.listSize(); ++to) {
            const Segment piece{placed(line[from]), placed(line[to])};
            if (isWithin(piece.from, piece.to, shortest) && to + 1 < line.listSize()
                && isWithin(piece.to, placed(line[to + 1]), shortest))
                continue;
            from = to;
            if (const std::optional<Segment> wall = clipped(piece))
                stage.obstacles.push_back({stripAlong(lengthened(*wall, thinWall / 2), thinWall), true, Look::Wall});
            if (stage.obstacles.size() > mostWalls)
                line.fail("this is " + overLimit(mostWalls, "walls"));
        }
    }

    /// The format does not tell a window from a door. One is narrow, and lets light through.
    void addPortal(JsonField& portal)
    {
        const JsonField bounds = portal.required("bounds");
        if (bounds.listSize() != 2)
            bounds.fail("a portal has two ends");
        const std::optional<Segment> span = clipped({placed(bounds[0]), placed(bounds[1])});
        if (!span)
            return;
        const std::optional<JsonField> closed = portal.find("closed");
        const float squares = distance(placed(bounds[0]), placed(bounds[1])) / metresInSquare;
        if (squares < 0.55F || (squares < 0.9F && closed && !closed->flag()))
            stage.obstacles.push_back({stripAlong(*span, thinWall), false, Look::Wall, true});
        else
            stage.doors.push_back({inCentimetres(span->from), inCentimetres(span->to)});
        if (stage.doors.size() > limits::doors)
            portal.fail("this is " + overLimit(limits::doors, "doors"));
    }

    /// What has no door is solid, unless the map has no doors at all.
    void addRooms()
    {
        std::vector<Outline> rooms = enclosuresOf(stage);
        std::erase_if(rooms, [&](const Outline& room) {
            const Box near = boundsOf(room).grown(1);
            return !stage.doors.empty() && std::ranges::none_of(stage.doors, [&](const Door& door) {
                const Vec2 middle = mix(door.from, door.to, 0.5F);
                return near.contains(middle) && isWithin(middle, nearestInside(room, middle), 0.5F);
            });
        });
        rooms.resize(std::min(rooms.size(), limits::rooms));
        for (Outline& outline : rooms) {
            const std::string number = std::to_string(stage.places.size() + 1);
            stage.places.push_back({"room" + number, "room " + number});
            stage.places.back().setOutline(std::move(outline));
        }
        if (!rooms.empty())
            m_import.note("found " + counted(rooms.size(), "room", "rooms")
                          + ". The format has no names, so they are numbered");
    }

    const Import& m_import;
    Vec2 m_origin;
};

} // namespace

Scenario parseUniversalVtt(std::string_view bytes, const Import& import)
{
    const Location where{import.file()};
    const nlohmann::json json = parseJson(decodeText(bytes, import.file()), where);
    JsonField root(json, where);
    Scenario scenario;
    scenario.stage = VttStager(root, import).stage;
    const std::optional<JsonField> image = root.find("image");
    const std::string text = image ? image->text() : "";
    const std::string_view base64 = std::string_view(text).substr(text.starts_with("data:") ? text.find(',') + 1 : 0);
    if (base64.empty()) {
        import.note("the map has no picture, so only its walls are drawn");
        return scenario;
    }
    const QByteArray file = QByteArray::fromBase64(QByteArray::fromRawData(base64.data(), std::ssize(base64)));
    scenario.backdrop = {backdropFrom(decodeImage({file.data(), static_cast<std::size_t>(file.size())}, import.file())),
                         {},
                         scenario.stage->extent(),
                         metresInSquare,
                         false};
    return scenario;
}

} // namespace hearsay
