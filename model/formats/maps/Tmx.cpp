#include "core/Text.h"
#include "formats/maps/MapReaders.h"
#include "formats/maps/TiledMap.h"
#include "formats/syntax/Xml.h"

#include <sstream>
#include <utility>

namespace hearsay {
namespace {

class TmxReader final : public XmlReader {
public:
    TmxReader(const std::string& file, TiledMap& map, std::uint32_t firstId)
        : XmlReader(file), m_map(map), m_firstId(firstId)
    {
    }

private:
    [[nodiscard]] Vec2 pair(std::string_view x, std::string_view y) const
    {
        const auto bounded = [&](std::string_view name) {
            return static_cast<float>(std::clamp(number(name), -1e9, 1e9));
        };
        return {bounded(x), bounded(y)};
    }

    [[nodiscard]] std::uint32_t id(std::string_view name) const
    {
        return static_cast<std::uint32_t>(std::clamp(number(name), 0.0, 4294967295.0));
    }

    [[nodiscard]] TiledMarks marksOfClass() const
    {
        TiledMarks marks;
        marks.takeName(attribute("class"));
        marks.takeName(attribute("type"));
        return marks;
    }

    void open(std::string_view element) override
    {
        if (element == "tileset" || m_isInTileset) {
            openInTileset(element);
        } else if (element == "map") {
            m_map.setSize(number("width"), number("height"), attribute("infinite") == "1",
                          pair("tilewidth", "tileheight"), attribute("orientation"), where());
        } else if (element == "layer" || element == "objectgroup" || element == "group") {
            TiledLayer layer{std::string(attribute("name")), m_layers.back().offset + pair("offsetx", "offsety"),
                             m_layers.back().marks};
            (layer.marks |= marksOfClass()).takeName(layer.name);
            m_layers.push_back(std::move(layer));
            m_size = pair("width", "height");
        } else if (element == "data" && parent() == "layer") {
            m_encoding = attribute("encoding");
            m_compression = attribute("compression");
            m_chunk.reset();
            m_hasChunks = false;
        } else if (element == "chunk" && parent() == "data") {
            m_chunk = m_map.chunkAt(number("x"), number("y"), number("width"), number("height"), where());
            m_hasChunks = true;
        } else if (element == "tile" && (parent() == "data" || parent() == "chunk")) {
            chunk().tiles.push_back(id("gid"));
        } else if (element == "object" && parent() == "objectgroup") {
            m_layers.back().objects.push_back({std::string(attribute("name")),
                                               {},
                                               pair("x", "y"),
                                               pair("width", "height"),
                                               pair("rotation", "").x,
                                               id("gid"),
                                               {},
                                               marksOfClass()});
        } else if (parent() == "object" && !m_layers.back().objects.empty()) {
            shape(m_layers.back().objects.back(), element);
        } else if (element == "property" && parent(2) == "object" && !m_layers.back().objects.empty()) {
            m_layers.back().objects.back().marks.takeProperty(attribute("name"), attribute("value"));
        } else if (element == "property"
                   && (parent(2) == "layer" || parent(2) == "objectgroup" || parent(2) == "group")) {
            m_layers.back().marks.takeProperty(attribute("name"), attribute("value"));
        }
    }

    void openInTileset(std::string_view element)
    {
        if (element == "tileset") {
            m_isInTileset = true;
            if (parent() != "map")
                return;
            m_firstId = id("firstgid");
            if (!attribute("source").empty())
                m_map.addExternalTileset(m_firstId, std::string(attribute("source")));
        } else if (element == "tile") {
            m_tile = m_firstId + id("id");
            m_map.tiles[m_tile] = marksOfClass();
        } else if (element == "property" && parent(2) == "tile") {
            m_map.tiles[m_tile].takeProperty(attribute("name"), attribute("value"));
        } else if (element == "object") {
            m_map.tilesWithShapes.insert(m_tile);
        }
    }

    void shape(TiledObject& object, std::string_view element) const
    {
        constexpr std::array<std::string_view, 5> forms{"", "ellipse", "polygon", "polyline", "text"};
        object.form = named<TiledObject::Form>(element, forms).value_or(object.form);
        std::istringstream points{std::string(attribute("points"))};
        for (std::string point; points >> point;) {
            const std::size_t comma = std::min(point.find(','), point.size() - 1);
            const std::optional<double> x = numberIn(point.substr(0, comma));
            const std::optional<double> y = numberIn(point.substr(comma + 1));
            if (!x || !y || std::max(std::abs(*x), std::abs(*y)) > 1e9)
                throw InputError(where(), inQuotes(point) + " is not a point");
            object.points.push_back({static_cast<float>(*x), static_cast<float>(*y)});
        }
    }

    TiledChunk& chunk()
    {
        if (!m_chunk)
            m_chunk = m_map.chunkAt(0, 0, m_size.x, m_size.y, where());
        return *m_chunk;
    }

    void close(std::string_view element, std::string_view text) override
    {
        if (m_isInTileset) {
            m_isInTileset = element != "tileset";
        } else if ((element == "chunk" && parent() == "data")
                   || (element == "data" && parent() == "layer" && !m_hasChunks
                       && (m_chunk || !trimmed(text).empty()))) {
            if (!m_encoding.empty())
                TiledMap::decode(chunk(), text, m_encoding, m_compression, where());
            TiledMap::requireFull(chunk(), where());
            m_layers.back().chunks.push_back(*std::exchange(m_chunk, std::nullopt));
        } else if ((element == "layer" || element == "objectgroup" || element == "group") && m_layers.size() > 1) {
            m_map.layers.push_back(std::move(m_layers.back()));
            m_layers.pop_back();
        }
    }

    TiledMap& m_map;
    std::uint32_t m_firstId;
    std::uint32_t m_tile = 0;
    bool m_isInTileset = false;
    std::vector<TiledLayer> m_layers{1}; ///< The map, then the groups and the layer that are open.
    Vec2 m_size;
    std::string m_encoding;
    std::string m_compression;
    std::optional<TiledChunk> m_chunk;
    bool m_hasChunks = false;
};

} // namespace

void readTsx(std::string_view bytes, const std::string& file, std::uint32_t firstId, TiledMap& map)
{
    TmxReader(file, map, firstId).read(bytes, "tileset");
}

Scenario parseTmx(std::string_view bytes, const Import& import)
{
    TiledMap map(import);
    TmxReader(import.file(), map, 1).read(bytes, "map");
    return map.toScenario();
}

} // namespace hearsay
