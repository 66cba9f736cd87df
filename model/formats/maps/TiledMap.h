#pragma once

#include "formats/importing/Import.h"

#include <set>

namespace hearsay {

/// What a layer, an object or a tile says of itself, by its name, its class or its properties.
struct TiledMarks {
    bool blocks = false;
    bool isWater = false;
    bool isCalledWall = false;
    bool isSeenThrough = false;

    void takeName(std::string_view name);
    void takeProperty(std::string_view name, std::string_view value);
    TiledMarks& operator|=(const TiledMarks& other);
};

/// A rectangle of tiles: a whole layer, or one chunk of an infinite map.
struct TiledChunk {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    std::vector<std::uint32_t> tiles; ///< Global ids, with their flip bits.
};

/// In pixels.
struct TiledObject {
    enum class Form : std::uint8_t { Box, Ellipse, Polygon, Polyline, Text };

    std::string name;
    Form form = Form::Box;
    Vec2 at;
    Vec2 size;
    float rotation = 0; ///< Degrees, clockwise.
    std::uint32_t tile = 0;
    Outline points;
    TiledMarks marks;
};

struct TiledLayer {
    std::string name;
    Vec2 offset; ///< In pixels, with its groups'.
    TiledMarks marks;
    std::vector<TiledChunk> chunks;
    std::vector<TiledObject> objects;
};

/// What matters of a Tiled map, whichever of its two formats it came in.
class TiledMap {
public:
    explicit TiledMap(const Import& import) : m_import(import) {}

    /// Throws `InputError` past the limit of a stage.
    void setSize(double width, double height, bool isInfinite, Vec2 tileSize, std::string_view orientation,
                 const Location& where);
    /// An empty one, which counts towards the limit on size.
    [[nodiscard]] TiledChunk chunkAt(double x, double y, double width, double height, const Location& where);
    /// From CSV, or from base64 that may be compressed with zlib, gzip or zstd.
    static void decode(TiledChunk& chunk, std::string_view text, std::string_view encoding,
                       std::string_view compression, const Location& where);
    static void requireFull(const TiledChunk& chunk, const Location& where);
    /// Reads it from beside the map, or warns that it cannot.
    void addExternalTileset(std::uint32_t firstId, const std::string& source);

    [[nodiscard]] Scenario toScenario() const;

    std::vector<TiledLayer> layers;
    std::map<std::uint32_t, TiledMarks> tiles; ///< By global id.
    std::set<std::uint32_t> tilesWithShapes;

private:
    friend class TiledStager;

    const Import& m_import;
    Vec2 m_extent;
    Vec2 m_tileSize{1, 1};
    bool m_isInfinite = false;
    bool m_isIsometric = false;
    std::size_t m_bytes = 0;
};

/// Adds the tiles of a tileset file to a map.
void readTsx(std::string_view bytes, const std::string& file, std::uint32_t firstId, TiledMap& map);
void readTsj(std::string_view bytes, const std::string& file, std::uint32_t firstId, TiledMap& map);

} // namespace hearsay
