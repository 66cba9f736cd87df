#include "navigation/MeshBuilder.h"

#include "core/Diagnostics.h"
#include "core/Grid.h"

#include <recastnavigation/DetourNavMesh.h>
#include <recastnavigation/DetourNavMeshBuilder.h>
#include <recastnavigation/Recast.h>
#include <tbb/parallel_for.h>

#include <bit>
#include <cstring>
#include <ranges>

namespace hearsay {
namespace {

// One untiled mesh silently loses rooms of a large map, and coarser cells cut through walls.
constexpr float cellSize = 0.25F;
constexpr int tileCells = 64;
constexpr int borderCells = 4;
constexpr int rasterCells = tileCells + 2 * borderCells;
constexpr float tileSize = tileCells * cellSize;
constexpr float borderSize = borderCells * cellSize;

// A cell is open if its centre is this far from every obstacle, so the thinnest wall holds and a 1 m door stays open.
constexpr float clearance = 0.24F;

using Raster = std::array<std::array<bool, rasterCells>, rasterCells>; ///< Whether a cell is open, by row and column.

struct TileData {
    unsigned char* bytes = nullptr;
    int size = 0;
};

template <typename T>
std::unique_ptr<T, void (*)(T*)> owned(T* object, void (*release)(T*))
{
    return {object, release};
}

void require(bool built)
{
    if (!built)
        throw InputError({.field = "stage.obstacles"},
                         "the obstacles are too intricate to find ways between. Simplify them");
}

Box boundsOfTile(int column, int row)
{
    const Vec2 low = Vec2{static_cast<float>(column), static_cast<float>(row)} * tileSize;
    return {low, low + Vec2{tileSize, tileSize}};
}

Raster rasterise(const Stage& stage, std::span<const std::uint32_t> obstacles, const Box& bounds)
{
    const Grid cells(bounds.size() - Vec2{cellSize, cellSize} / 2, cellSize);
    const Box ground = Box{{}, stage.extent()}.grown(-clearance);
    Raster open;
    const auto keepOpen = [&](const Box& region, const auto& isOpen) {
        cells.forCellsIn({region.low - bounds.low, region.high - bounds.low}, [&](int column, int row) {
            open[row][column] = open[row][column] && isOpen(bounds.low + cells.centreOf(column, row));
        });
    };
    std::memset(open.data(), 1, sizeof(open));
    keepOpen(bounds, [&](Vec2 centre) { return ground.contains(centre); });
    for (const std::uint32_t index : obstacles) {
        const Outline& outline = stage.obstacles[index].outline;
        keepOpen(boundsOf(outline), [&](Vec2 centre) { return !encloses(outline, centre); });
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const Segment edge = edgeOf(outline, i);
            keepOpen(edge.bounds().grown(clearance),
                     [&](Vec2 centre) { return !isWithin(centre, edge.nearestTo(centre), clearance); });
        }
    }
    return open;
}

void traceRegions(const Raster& open, const Box& bounds, rcPolyMesh& polygons)
{
    rcContext context(false);
    const std::array low{bounds.low.x, 0.0F, bounds.low.y};
    const std::array high{bounds.high.x, 4.0F, bounds.high.y};
    const auto field = owned(rcAllocHeightfield(), rcFreeHeightField);
    require(
        rcCreateHeightfield(&context, *field, rasterCells, rasterCells, low.data(), high.data(), cellSize, cellSize));
    for (int row = 0; row < rasterCells; ++row) {
        for (int column = 0; column < rasterCells; ++column) {
            if (open[row][column])
                require(rcAddSpan(&context, *field, column, row, 0, 1, RC_WALKABLE_AREA, 1));
        }
    }
    constexpr int smallestMergedRegion = 400;
    constexpr float outlineError = 0.8F; // In cells: enough to straighten a staircase.
    const auto compact = owned(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    const auto contours = owned(rcAllocContourSet(), rcFreeContourSet);
    require(rcBuildCompactHeightfield(&context, 3, 1, *field, *compact) && rcBuildDistanceField(&context, *compact)
            && rcBuildRegions(&context, *compact, borderCells, 0, smallestMergedRegion)
            && rcBuildContours(&context, *compact, outlineError, 0, *contours)
            && rcBuildPolyMesh(&context, *contours, DT_VERTS_PER_POLYGON, polygons));
}

TileData packTile(const rcPolyMesh& polygons, int column, int row)
{
    TileData tile;
    if (polygons.npolys == 0)
        return tile;
    const Box bounds = boundsOfTile(column, row);
    const std::vector<unsigned short> walkable(polygons.npolys, 1);
    dtNavMeshCreateParams parameters{
        .verts = polygons.verts,
        .vertCount = polygons.nverts,
        .polys = polygons.polys,
        .polyFlags = walkable.data(),
        .polyAreas = polygons.areas,
        .polyCount = polygons.npolys,
        .nvp = polygons.nvp,
        .tileX = column,
        .tileY = row,
        .bmin = {bounds.low.x, -cellSize, bounds.low.y}, // Puts the ground, one cell up, at height 0.
        .bmax = {bounds.high.x, 4, bounds.high.y},
        .walkableHeight = 2,
        .walkableClimb = 1,
        .cs = cellSize,
        .ch = cellSize,
    };
    require(dtCreateNavMeshData(&parameters, &tile.bytes, &tile.size));
    return tile;
}

Box reachOf(const Obstacle& obstacle)
{
    return boundsOf(obstacle.outline).grown(borderSize + clearance);
}

/// By tile: whether an obstacle has come to it or gone from it.
std::vector<bool> tilesTouched(const Grid& grid, std::span<const Obstacle> before, std::span<const Obstacle> after)
{
    const auto firstUnlike = [](const auto& a, const auto& b) {
        return std::ranges::mismatch(a, b, {}, &Obstacle::outline, &Obstacle::outline).in1 - a.begin();
    };
    const auto head = firstUnlike(before, after);
    const auto tail =
        firstUnlike(before.subspan(head) | std::views::reverse, after.subspan(head) | std::views::reverse);
    std::vector<bool> isTouched(grid.cellCount());
    for (const std::span<const Obstacle> obstacles : {before, after}) {
        for (const Obstacle& obstacle : obstacles.subspan(head, obstacles.size() - head - tail))
            grid.forCellsIn(reachOf(obstacle), [&](int column, int row) { isTouched[grid.cell(column, row)] = true; });
    }
    return isTouched;
}

/// Detour writes a tile's links into its bytes, so two meshes cannot share them.
TileData copyOf(const dtMeshTile* tile)
{
    if (tile == nullptr)
        return {};
    const TileData copy{static_cast<unsigned char*>(dtAlloc(tile->dataSize, DT_ALLOC_PERM)), tile->dataSize};
    if (copy.bytes == nullptr)
        throw std::bad_alloc();
    std::memcpy(copy.bytes, tile->data, copy.size);
    return copy;
}

std::vector<TileData> buildTiles(const Stage& stage, const std::optional<BuiltMesh>& earlier)
{
    const Grid grid(stage.extent(), tileSize);
    Buckets obstacles;
    obstacles.fill(grid.cellCount(), [&](const auto& put) {
        for (std::size_t i = 0; i < stage.obstacles.size(); ++i) {
            grid.forCellsIn(reachOf(stage.obstacles[i]), [&](int column, int row) { put(grid.cell(column, row), i); });
        }
    });

    // Most tiles of a large stage are bare, and can share one tracing.
    Raster bare;
    std::memset(bare.data(), 1, sizeof(bare));
    const auto barePolygons = owned(rcAllocPolyMesh(), rcFreePolyMesh);
    traceRegions(bare, boundsOfTile(0, 0).grown(borderSize), *barePolygons);

    const std::vector<bool> isTouched = earlier && earlier->stage.extent() == stage.extent()
                                            ? tilesTouched(grid, earlier->stage.obstacles, stage.obstacles)
                                            : std::vector(grid.cellCount(), true);
    std::vector<TileData> tiles(grid.cellCount());
    const auto buildRow = [&](int row) {
        for (int column = 0; column <= grid.column(stage.width); ++column) {
            if (!isTouched[grid.cell(column, row)]) {
                tiles[grid.cell(column, row)] = copyOf(earlier->mesh.getTileAt(column, row, 0));
                continue;
            }
            const Box bounds = boundsOfTile(column, row).grown(borderSize);
            const Raster open = rasterise(stage, obstacles.inCell(grid.cell(column, row)), bounds);
            const auto polygons = owned(rcAllocPolyMesh(), rcFreePolyMesh);
            if (open != bare)
                traceRegions(open, bounds, *polygons);
            tiles[grid.cell(column, row)] = packTile(open == bare ? *barePolygons : *polygons, column, row);
        }
    };
    constexpr std::size_t notWorthAThread = 16;
    const int rows = grid.row(stage.height) + 1;
    if (grid.cellCount() <= notWorthAThread)
        std::ranges::for_each(std::views::iota(0, rows), buildRow);
    else
        tbb::parallel_for(0, rows, buildRow);
    return tiles;
}

} // namespace

std::shared_ptr<const dtNavMesh> buildDetourMesh(const Stage& stage, const std::optional<BuiltMesh>& earlier)
{
    constexpr unsigned references = 1U << 22; // What Detour has to share between tiles and their polygons.
    const std::vector<TileData> tiles = buildTiles(stage, earlier);
    const unsigned tileSlots = std::bit_ceil(std::max(static_cast<unsigned>(tiles.size()), 128U));
    const dtNavMeshParams parameters{
        {}, tileSize, tileSize, static_cast<int>(tileSlots), static_cast<int>(references / tileSlots)};
    const std::shared_ptr<dtNavMesh> mesh(dtAllocNavMesh(), dtFreeNavMesh);
    require(dtStatusSucceed(mesh->init(&parameters)));
    for (const TileData& tile : tiles) {
        if (tile.bytes != nullptr) {
            require(reinterpret_cast<const dtMeshHeader*>(tile.bytes)->polyCount <= parameters.maxPolys
                    && dtStatusSucceed(mesh->addTile(tile.bytes, tile.size, DT_TILE_FREE_DATA, 0, nullptr)));
        }
    }
    return mesh;
}

} // namespace hearsay
