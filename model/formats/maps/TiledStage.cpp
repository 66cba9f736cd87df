// How a Tiled map becomes a stage, at a metre a tile.

#include "core/Limits.h"
#include "formats/importing/Tally.h"
#include "formats/maps/GridMap.h"
#include "formats/maps/TiledPainter.h"
#include "formats/maps/TiledShapes.h"
#include "scenario/editing/FreeIds.h"

#include <utility>

namespace hearsay {

class TiledStager {
public:
    explicit TiledStager(const TiledMap& map) : m_map(map), m_grid(map.m_grid), m_import(map.m_import) {}

    Stage stage()
    {
        frame();
        // A layer that is only called "walls" counts if nothing says so outright.
        lay();
        if (!m_hasOutright && m_hasSuggestion) {
            m_guesses = true;
            lay();
        }
        m_import.note(m_sources.empty()
                          ? "found no collisions. Call a layer \"collisions\", or give tiles the property \"collides\""
                          : "took collisions from " + listed(std::vector(m_sources.begin(), m_sources.end())));
        if (m_hasUnusedShapes)
            m_import.note("left out the collision shapes of other tiles, as the map has a layer of collisions");
        if (m_takesWholeTiles)
            m_import.note("took each tile with a collision shape as a whole tile, as there are so many");
        m_unused.report(m_import);
        m_machinery.report(m_import);
        return std::move(m_stage);
    }

    [[nodiscard]] Box area() const { return {m_origin, m_origin + m_extent}; }

private:
    static constexpr std::size_t mostCornersInCells = 200'000;
    static constexpr std::size_t mostCornersOfObjects = 4'000'000;

    /// What one tile does wherever it lies in one layer.
    struct TileUse {
        char cell = '.';
        std::vector<TiledShape> shapes; ///< If it blocks something other than its cell.
        std::size_t corners = 0;
    };

    void lay()
    {
        m_stage = {m_extent.x, m_extent.y};
        m_sources.clear();
        if (!addTiles()) {
            m_takesWholeTiles = true;
            m_stage.obstacles.clear();
            addTiles();
        }
        addObjects();
    }

    void forEachTile(const TiledLayer& layer, const auto& visit) const
    {
        const Vec2 offset = m_grid.pictureStepInTiles(layer.offset);
        const Vec2 shift = Vec2{std::round(offset.x), std::round(offset.y)} - m_origin;
        for (const TiledChunk& chunk : layer.chunks) {
            for (int i = 0; i < std::ssize(chunk.tiles); ++i) {
                const int row = chunk.y + i / chunk.width;
                if ((chunk.tiles[i] & withoutFlips) != 0)
                    visit(chunk.tiles[i],
                          Vec2{static_cast<float>(chunk.x + i % chunk.width), static_cast<float>(row)} + shift);
            }
        }
    }

    [[nodiscard]] PlacedTile tileOf(const TiledObject& object) const
    {
        return {object.tile, object.hasOwnTile ? m_map.tilesets : object.original->tilesets};
    }

    static void stretch(std::optional<Box>& bounds, const Box& more)
    {
        bounds = bounds ? boundsOf(std::array{bounds->low, bounds->high, more.low, more.high}) : more;
    }

    [[nodiscard]] std::optional<Box> boundsOfObjects() const
    {
        std::optional<Box> bounds;
        for (const TiledLayer& layer : m_map.layers) {
            for (const TiledObject& object : layer.objects) {
                PlacedTile picture = tileOf(object);
                picture.tile = nullptr; // Its shapes lie within it, and may be many.
                stretch(bounds, boundsOf(shapesOf(object, picture, layer.offset, m_grid).whole.outline));
            }
        }
        if (!bounds)
            return bounds;
        return Box{{std::floor(bounds->low.x), std::floor(bounds->low.y)},
                   {std::ceil(bounds->high.x), std::ceil(bounds->high.y)}};
    }

    /// An infinite map is as large as what is drawn on it.
    void frame()
    {
        m_extent = m_map.m_extent;
        if (!m_map.m_isInfinite)
            return;
        const auto sideOf = [](const Box& box) { return std::max(box.size().x, box.size().y); };
        std::optional<Box> bounds;
        for (const TiledLayer& layer : m_map.layers)
            forEachTile(layer, [&](std::uint32_t, Vec2 at) { stretch(bounds, {at, at + Vec2{1, 1}}); });
        if (std::optional<Box> wider = boundsOfObjects()) {
            if (!bounds) { // With room to walk round them, and at the positions that the map gives if they are near.
                constexpr float margin = 2;
                bounds = wider->grown(margin);
                if (Box{{}, {100, 100}}.contains(wider->low))
                    bounds->low = {};
            }
            stretch(wider, *bounds);
            bounds = sideOf(*wider) <= limits::stageSide ? wider : bounds;
        }
        const Box box = bounds.value_or(Box{{}, {1, 1}});
        if (!(sideOf(box) <= limits::stageSide))
            throw InputError({m_import.file()},
                             numberText(sideOf(box)) + " tiles is " + overLimit(limits::stageSide, "m a side"));
        m_origin = box.low;
        m_extent = {std::max(box.size().x, 1.0F), std::max(box.size().y, 1.0F)};
    }

    [[nodiscard]] bool blocks(const TiledMarks& marks)
    {
        m_hasOutright = m_hasOutright || marks.blocks == true;
        m_hasSuggestion = m_hasSuggestion || marks.isCalledWall;
        return marks.blocks.value_or(m_guesses && marks.isCalledWall);
    }

    static bool fillsCell(const TiledShape& shape)
    {
        const Box cell{{}, {1, 1}};
        const Box bounds = boundsOf(shape.outline);
        return !shape.isLine && areaOf(shape.outline) > 0.85F && cell.grown(0.1F).contains(bounds.low)
               && cell.grown(0.1F).contains(bounds.high);
    }

    TileUse useOf(const PlacedTile& tile, const TiledLayer& layer, bool hasCollisionLayer)
    {
        // Any tile may be painted on a layer of collisions, so the layer has the last word.
        const TiledMarks marks = tile.marks().under(layer.marks);
        const bool isWall = blocks(marks);
        const bool isShaped = tile.hasShapes() && marks.blocks != false && layer.marks.blocks != true;
        m_hasUnusedShapes = m_hasUnusedShapes || (isShaped && !isWall && hasCollisionLayer);
        const char ground = marks.isWater == true ? 'S' : '.';
        if (!isWall && (!isShaped || hasCollisionLayer))
            return {ground};
        TileUse use{marks.isSeenThrough == true ? 'F' : '@'};
        if (isShaped && !m_takesWholeTiles && m_grid.orientation == TiledGrid::Orientation::Orthogonal) {
            std::vector<TiledShape> shapes = shapesInCell(tile, m_grid);
            if (shapes.empty() && !isWall)
                return {ground};
            for (TiledShape& shape : shapes) {
                shape.isSeenThrough = shape.isSeenThrough || marks.isSeenThrough == true;
                use.corners += shape.outline.size();
            }
            if (shapes.size() == 1 && fillsCell(shapes.front()))
                use = {shapes.front().isSeenThrough ? 'F' : '@'};
            else if (!shapes.empty())
                use = {ground, std::move(shapes), use.corners};
        }
        m_sources.insert(blocks(layer.marks) ? "the layer " + inQuotes(layer.name)
                                             : "the tiles that their tileset marks");
        return use;
    }

    /// False if the tiles' own shapes are too many.
    bool addTiles()
    {
        std::vector<std::string> rows(static_cast<std::size_t>(m_extent.y),
                                      std::string(static_cast<std::size_t>(m_extent.x), '.'));
        const bool hasCollisionLayer = std::ranges::any_of(
            m_map.layers, [](const TiledLayer& layer) { return layer.marks.blocks == true && !layer.chunks.empty(); });
        std::size_t corners = 0;
        for (const TiledLayer& layer : m_map.layers) {
            std::unordered_map<std::uint32_t, TileUse> uses;
            std::uint32_t previous = 0;
            TileUse* latest = nullptr;
            forEachTile(layer, [&](std::uint32_t tile, Vec2 at) {
                if (!Box{{}, m_extent - Vec2{1, 1}}.contains(at) || corners > mostCornersInCells)
                    return;
                if (std::exchange(previous, tile) != tile) { // Most tiles come in runs.
                    const PlacedTile placed(tile, m_map.tilesets);
                    const auto [known, isNew] = uses.try_emplace(placed.tile != nullptr ? tile : 0);
                    latest = &known->second;
                    if (isNew)
                        *latest = useOf(placed, layer, hasCollisionLayer);
                }
                const TileUse& use = *latest;
                char& cell = rows[static_cast<std::size_t>(at.y)][static_cast<std::size_t>(at.x)];
                if (use.cell == '@' || cell == '.' || (use.cell == 'F' && cell == 'S'))
                    cell = use.cell;
                corners += use.corners;
                for (const TiledShape& shape : use.shapes)
                    addObstacle(moved(shape.outline, at), shape.isLine, shape.isSeenThrough);
            });
        }
        if (corners > mostCornersInCells)
            return false;
        for (Outline& box : boxesOver(rows, "@"))
            m_stage.obstacles.push_back({std::move(box), true, Look::Wall});
        for (Outline& box : boxesOver(rows, "F"))
            m_stage.obstacles.push_back({std::move(box), false, Look::Fence});
        for (Outline& box : boxesOver(rows, "S"))
            m_stage.water.push_back({std::move(box)});
        return true;
    }

    /// To the millimetre.
    [[nodiscard]] static Outline moved(Outline outline, Vec2 by)
    {
        static constexpr float farthest = 1e4F;
        const auto tidy = [](float metres) {
            return std::isnan(metres) ? 0 : std::round(std::clamp(metres, -farthest, farthest) * 1000) / 1000;
        };
        for (Vec2& point : outline)
            point = {tidy(point.x + by.x), tidy(point.y + by.y)};
        return outline;
    }

    void addObjects()
    {
        FreeIds ids(std::vector<std::string>{});
        m_unused = m_machinery = {};
        m_corners = 0;
        for (const TiledLayer& layer : m_map.layers) {
            const std::size_t earlier = m_stage.obstacles.size();
            for (const TiledObject& object : layer.objects)
                addObject(object, layer, ids);
            if (m_stage.obstacles.size() > earlier)
                m_sources.insert("the objects of " + inQuotes(layer.name));
        }
    }

    void addObject(const TiledObject& object, const TiledLayer& layer, FreeIds& ids)
    {
        const PlacedTile tile = tileOf(object);
        for (std::size_t i = 0; tile.hasShapes() && i < tile.tile->shapes.size(); ++i)
            m_corners += std::max<std::size_t>(tile.tile->shapes[i].points.size(), 4);
        if (m_corners > mostCornersOfObjects)
            throw InputError({m_import.file()}, "its tiles' shapes are " + overLimit(mostCornersOfObjects, "corners"));
        const TiledMarks own = object.marks();
        const TiledMarks marks = tile.marks().under(layer.marks).under(own);
        auto [whole, ofTile] = shapesOf(object, tile, layer.offset, m_grid);
        Outline outline = moved(std::move(whole.outline), Vec2() - m_origin);
        const bool hasArea = object.form != TiledObject::Form::Text && areaOf(outline) > 0;
        const bool isWall = (hasArea || whole.isLine) && (blocks(marks) || (own.isCalledWall && marks.blocks != false));
        const bool isShaped = !ofTile.empty() && marks.blocks.value_or(!marks.isSprite);
        for (std::size_t i = 0; isShaped && i < ofTile.size(); ++i)
            addObstacle(moved(ofTile[i].outline, Vec2() - m_origin), ofTile[i].isLine,
                        marks.isSeenThrough.value_or(ofTile[i].isSeenThrough));
        if (isWall) {
            if (!isShaped)
                addObstacle(std::move(outline), whole.isLine, marks.isSeenThrough == true);
        } else if (marks.isWater == true && hasArea) {
            m_stage.water.push_back({outline});
        } else if (marks.isMachinery || marks.isSprite || (whole.isLine && !object.name.empty())) {
            m_machinery.add(0, [&] {
                return "left out "
                       + (object.name.empty() ? "an object of " + inQuotes(layer.name) : inQuotes(object.name))
                       + ", as a sprite, a route, a warp, a trigger or a spawn point is no place";
            });
        } else if (!object.name.empty() && (!own.blocks || !TiledMarks::ofObjectName(object.name).blocks)) {
            const Box bounds = boundsOf(outline);
            m_stage.places.push_back(
                {ids.take(idFrom(object.name)), object.name, bounds.centre(),
                 std::clamp(std::round((bounds.size().x + bounds.size().y) * 25) / 100, 1.0F, 1000.0F)});
        } else if (!isShaped) {
            m_unused.add(0, [&] {
                return "left out an object of " + inQuotes(layer.name) + " that has no name and is no collision";
            });
        }
    }

    void addObstacle(Outline outline, bool isLine, bool isSeenThrough)
    {
        const Look look = isSeenThrough ? Look::Fence : Look::Wall;
        if (!isLine) {
            if (areaOf(outline) > 0)
                m_stage.obstacles.push_back({std::move(outline), !isSeenThrough, look});
            return;
        }
        for (std::size_t i = 1; i < outline.size(); ++i) {
            const Vec2 side = rightOf(direction(outline[i] - outline[i - 1])) * 0.1F;
            m_stage.obstacles.push_back(
                {{outline[i - 1] - side, outline[i] - side, outline[i] + side, outline[i - 1] + side},
                 !isSeenThrough,
                 look});
        }
    }

    const TiledMap& m_map;
    const TiledGrid& m_grid;
    const Import& m_import;
    Vec2 m_origin;
    Vec2 m_extent;
    bool m_hasOutright = false;
    bool m_hasSuggestion = false;
    bool m_guesses = false;
    bool m_takesWholeTiles = false;
    bool m_hasUnusedShapes = false;
    std::size_t m_corners = 0;
    Stage m_stage;
    std::set<std::string> m_sources;
    Tally m_unused, m_machinery;
};

Scenario TiledMap::toScenario() const
{
    TiledStager stager(*this);
    Scenario scenario;
    scenario.stage = stager.stage();
    scenario.backdrop = TiledPainter(*this, stager.area()).backdrop();
    return scenario;
}

} // namespace hearsay
