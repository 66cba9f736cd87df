// How a Tiled map becomes a stage, at a metre a tile.

#include "core/Limits.h"
#include "formats/importing/Tally.h"
#include "formats/maps/GridMap.h"
#include "formats/maps/TiledMap.h"
#include "scenario/FreeIds.h"

namespace hearsay {

class TiledStager {
public:
    explicit TiledStager(const TiledMap& map) : m_map(map), m_import(map.m_import) {}

    Stage stage()
    {
        frame();
        // A name or a shape that only suggests a collision counts if nothing says so outright.
        for (const bool guesses : {false, true}) {
            m_guesses = guesses;
            m_stage = {m_extent.x, m_extent.y};
            m_sources.clear();
            addTiles();
            addObjects();
            if (!m_stage.obstacles.empty())
                break;
        }
        m_import.note(m_sources.empty()
                          ? "found no collisions. Call a layer \"collisions\", or give tiles the property \"collides\""
                          : "took collisions from " + listed(std::vector(m_sources.begin(), m_sources.end())));
        m_unused.report(m_import);
        return std::move(m_stage);
    }

private:
    static constexpr std::uint32_t withoutFlips = 0x0fffffff;

    [[nodiscard]] bool blocks(const TiledMarks& marks) const
    {
        return marks.blocks || (m_guesses && marks.isCalledWall);
    }

    [[nodiscard]] Vec2 inTiles(Vec2 pixels) const
    {
        return {pixels.x / (m_map.m_isIsometric ? m_map.m_tileSize.y : m_map.m_tileSize.x),
                pixels.y / m_map.m_tileSize.y};
    }

    [[nodiscard]] TiledMarks marksOf(std::uint32_t tile) const
    {
        const auto found = m_map.tiles.find(tile & withoutFlips);
        TiledMarks marks = found == m_map.tiles.end() ? TiledMarks() : found->second;
        marks.blocks = marks.blocks || (m_guesses && m_map.tilesWithShapes.contains(tile & withoutFlips));
        return marks;
    }

    void forEachTile(const auto& visit) const
    {
        for (const TiledLayer& layer : m_map.layers) {
            const Vec2 shift{std::round(inTiles(layer.offset).x), std::round(inTiles(layer.offset).y)};
            for (const TiledChunk& chunk : layer.chunks) {
                for (int i = 0; i < std::ssize(chunk.tiles); ++i) {
                    const int row = chunk.y + i / chunk.width;
                    if ((chunk.tiles[i] & withoutFlips) != 0)
                        visit(layer, chunk.tiles[i],
                              Vec2{static_cast<float>(chunk.x + i % chunk.width), static_cast<float>(row)} + shift
                                  - m_origin);
                }
            }
        }
    }

    /// An infinite map is as large as what is drawn on it.
    void frame()
    {
        m_extent = m_map.m_extent;
        if (!m_map.m_isInfinite)
            return;
        Outline corners;
        forEachTile([&](const TiledLayer&, std::uint32_t, Vec2 at) {
            corners.push_back(at);
            if (const Box bounds = boundsOf(corners); corners.size() > 2)
                corners = {bounds.low, bounds.high};
        });
        m_origin = boundsOf(corners).low;
        m_extent = boundsOf(corners).size() + Vec2{1, 1};
        if (std::max(m_extent.x, m_extent.y) > limits::stageSide)
            throw InputError({m_import.file()}, numberText(std::max(m_extent.x, m_extent.y)) + " tiles is "
                                                    + overLimit(limits::stageSide, "m a side"));
    }

    void addTiles()
    {
        std::vector<std::string> rows(static_cast<std::size_t>(m_extent.y),
                                      std::string(static_cast<std::size_t>(m_extent.x), '.'));
        std::set<const TiledLayer*> blockingLayers;
        bool hasBlockingTiles = false;
        forEachTile([&](const TiledLayer& layer, std::uint32_t tile, Vec2 at) {
            if (!Box{{}, m_extent - Vec2{1, 1}}.contains(at))
                return;
            TiledMarks marks = marksOf(tile);
            marks |= layer.marks;
            char& cell = rows[static_cast<std::size_t>(at.y)][static_cast<std::size_t>(at.x)];
            if (blocks(marks)) {
                cell = marks.isSeenThrough && cell != '@' ? 'F' : '@';
                blocks(layer.marks) ? void(blockingLayers.insert(&layer)) : void(hasBlockingTiles = true);
            } else if (marks.isWater && cell == '.') {
                cell = 'S';
            }
        });
        for (const TiledLayer* layer : blockingLayers)
            m_sources.insert("the layer " + inQuotes(layer->name));
        if (hasBlockingTiles)
            m_sources.insert("the tiles that their tileset marks");
        for (Outline& box : boxesOver(rows, "@"))
            m_stage.obstacles.push_back({std::move(box), true, Look::Wall});
        for (Outline& box : boxesOver(rows, "F"))
            m_stage.obstacles.push_back({std::move(box), false, Look::Fence});
        for (Outline& box : boxesOver(rows, "S"))
            m_stage.water.push_back({std::move(box)});
    }

    [[nodiscard]] Outline outlineOf(const TiledObject& object, const TiledLayer& layer) const
    {
        Outline outline = object.points;
        if (object.form == TiledObject::Form::Ellipse) {
            constexpr int corners = 16;
            for (int i = 0; i < corners; ++i) {
                const Vec2 outward = atAngle(fullTurn * static_cast<float>(i) / corners);
                outline.push_back(Vec2{(1 + outward.x) * object.size.x, (1 + outward.y) * object.size.y} / 2);
            }
        } else if (outline.empty()) { // A tile hangs from its bottom left corner, and all else from its top left.
            const Vec2 top{0, object.tile != 0 ? -object.size.y : 0};
            outline = Box{top, top + object.size}.outline();
        }
        const Vec2 across = atAngle(object.rotation * fullTurn / 360);
        for (Vec2& point : outline) {
            point = inTiles(layer.offset + object.at + across * point.x + rightOf(across) * point.y) - m_origin;
            static constexpr float farthest = 1e4F;
            const auto tidy = [](float metres) {
                return std::isnan(metres) ? 0 : std::round(std::clamp(metres, -farthest, farthest) * 1000) / 1000;
            };
            point = {tidy(point.x), tidy(point.y)};
        }
        return outline;
    }

    void addObjects()
    {
        FreeIds ids(std::vector<std::string>{});
        m_unused = {};
        for (const TiledLayer& layer : m_map.layers) {
            for (const TiledObject& object : layer.objects) {
                TiledMarks marks = marksOf(object.tile);
                (marks |= object.marks) |= layer.marks;
                const Outline outline = outlineOf(object, layer);
                const Box bounds = boundsOf(outline);
                const bool hasArea = object.form != TiledObject::Form::Text && areaOf(outline) > 0;
                if (blocks(marks) && (hasArea || object.form == TiledObject::Form::Polyline))
                    addObstacle(object, outline, marks, layer);
                else if (marks.isWater && hasArea)
                    m_stage.water.push_back({outline});
                else if (!object.name.empty())
                    m_stage.places.push_back(
                        {ids.take(idFrom(object.name)), object.name, bounds.centre(),
                         std::clamp(std::round((bounds.size().x + bounds.size().y) * 25) / 100, 1.0F, 1000.0F)});
                else
                    m_unused.add(0, [&] {
                        return "left out an object of " + inQuotes(layer.name)
                               + " that has no name and is no collision";
                    });
            }
        }
    }

    void addObstacle(const TiledObject& object, const Outline& outline, const TiledMarks& marks,
                     const TiledLayer& layer)
    {
        m_sources.insert("the objects of " + inQuotes(layer.name));
        const Look look = marks.isSeenThrough ? Look::Fence : Look::Wall;
        if (object.form != TiledObject::Form::Polyline)
            m_stage.obstacles.push_back({outline, !marks.isSeenThrough, look});
        for (std::size_t i = 1; object.form == TiledObject::Form::Polyline && i < outline.size(); ++i) {
            const Vec2 side = rightOf(direction(outline[i] - outline[i - 1])) * 0.1F;
            m_stage.obstacles.push_back(
                {{outline[i - 1] - side, outline[i] - side, outline[i] + side, outline[i - 1] + side},
                 !marks.isSeenThrough,
                 look});
        }
    }

    const TiledMap& m_map;
    const Import& m_import;
    Vec2 m_origin;
    Vec2 m_extent;
    bool m_guesses = false;
    Stage m_stage;
    std::set<std::string> m_sources;
    Tally m_unused;
};

Scenario TiledMap::toScenario() const
{
    return {.stage = TiledStager(*this).stage()};
}

} // namespace hearsay
