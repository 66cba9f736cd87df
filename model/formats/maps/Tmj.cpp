#include "formats/files/Files.h"
#include "formats/json/JsonField.h"
#include "formats/maps/MapReaders.h"
#include "formats/maps/TiledMap.h"

namespace hearsay {
namespace {

double numberOf(JsonField& object, std::string_view key)
{
    const std::optional<JsonField> field = object.find(key);
    return field ? field->number() : 0;
}

Vec2 pairOf(JsonField& object, std::string_view x, std::string_view y)
{
    const auto bounded = [&](std::string_view key) {
        return static_cast<float>(std::clamp(numberOf(object, key), -1e9, 1e9));
    };
    return {bounded(x), bounded(y)};
}

std::uint32_t idOf(JsonField& object, std::string_view key)
{
    const std::optional<JsonField> field = object.find(key);
    return field ? static_cast<std::uint32_t>(field->count()) : 0;
}

/// Any plain value, as it is spelt. Empty if there is none.
std::string textOf(JsonField& object, std::string_view key)
{
    const std::optional<JsonField> field = object.find(key);
    return field ? field->spelling() : "";
}

void forEachIn(JsonField& object, std::string_view key, const auto& visit)
{
    const std::optional<JsonField> list = object.find(key);
    for (std::size_t i = 0; list && i < list->listSize(); ++i) {
        JsonField entry = (*list)[i];
        visit(entry);
    }
}

void takeProperties(const JsonField& properties, TiledMarks& marks)
{
    if (!properties.isList()) { // Before Tiled 1.2 they were an object.
        for (const auto& [name, value] : properties.members())
            marks.takeProperty(name, value.spelling());
    }
    for (std::size_t i = 0; properties.isList() && i < properties.listSize(); ++i) {
        JsonField property = properties[i];
        marks.takeProperty(textOf(property, "name"), textOf(property, "value"));
    }
}

TiledMarks marksOf(JsonField& object)
{
    TiledMarks marks;
    marks.takeName(textOf(object, "class"));
    marks.takeName(textOf(object, "type"));
    if (const std::optional<JsonField> properties = object.find("properties"))
        takeProperties(*properties, marks);
    return marks;
}

void readTileset(JsonField& tileset, std::uint32_t firstId, TiledMap& map)
{
    if (const std::optional<JsonField> older = tileset.find("tileproperties")) {
        for (const auto& [id, properties] : older->members())
            takeProperties(properties,
                           map.tiles[firstId + static_cast<std::uint32_t>(std::strtoul(id.c_str(), nullptr, 10))]);
    }
    if (const std::optional<JsonField> tiles = tileset.find("tiles"); !tiles || !tiles->isList())
        return;
    forEachIn(tileset, "tiles", [&](JsonField& tile) {
        map.tiles[firstId + idOf(tile, "id")] |= marksOf(tile);
        if (std::optional<JsonField> shapes = tile.find("objectgroup"))
            forEachIn(*shapes, "objects", [&](JsonField&) { map.tilesWithShapes.insert(firstId + idOf(tile, "id")); });
    });
}

TiledObject objectOf(JsonField& field)
{
    using enum TiledObject::Form;
    const TiledObject::Form form = field.find("polygon")                ? Polygon
                                   : field.find("polyline")             ? Polyline
                                   : field.find("text")                 ? Text
                                   : textOf(field, "ellipse") == "true" ? Ellipse
                                                                        : Box;
    TiledObject object{textOf(field, "name"),
                       form,
                       pairOf(field, "x", "y"),
                       pairOf(field, "width", "height"),
                       pairOf(field, "rotation", "").x,
                       idOf(field, "gid"),
                       {},
                       marksOf(field)};
    forEachIn(field, form == Polygon ? "polygon" : "polyline",
              [&](JsonField& point) { object.points.push_back(pairOf(point, "x", "y")); });
    return object;
}

void readLayer(JsonField& field, const TiledLayer& group, TiledMap& map)
{
    TiledLayer layer{textOf(field, "name"), group.offset + pairOf(field, "offsetx", "offsety"), group.marks};
    (layer.marks |= marksOf(field)).takeName(layer.name);
    forEachIn(field, "layers", [&](JsonField& inner) { readLayer(inner, layer, map); });
    const auto readChunk = [&](JsonField& holder) {
        const JsonField data = holder.required("data");
        TiledChunk chunk = map.chunkAt(numberOf(holder, "x"), numberOf(holder, "y"), numberOf(holder, "width"),
                                       numberOf(holder, "height"), holder.location());
        if (data.isList())
            forEachIn(holder, "data",
                      [&](JsonField& tile) { chunk.tiles.push_back(static_cast<std::uint32_t>(tile.count())); });
        else
            TiledMap::decode(chunk, data.text(), "base64", textOf(field, "compression"), data.location());
        TiledMap::requireFull(chunk, data.location());
        layer.chunks.push_back(std::move(chunk));
    };
    if (field.find("data"))
        readChunk(field);
    forEachIn(field, "chunks", readChunk);
    forEachIn(field, "objects", [&](JsonField& object) { layer.objects.push_back(objectOf(object)); });
    map.layers.push_back(std::move(layer));
}

} // namespace

void readTsj(std::string_view bytes, const std::string& file, std::uint32_t firstId, TiledMap& map)
{
    const Location where{file};
    const nlohmann::json json = parseJson(decodeText(bytes, file), where);
    JsonField tileset(json, where);
    readTileset(tileset, firstId, map);
}

Scenario parseTmj(std::string_view bytes, const Import& import)
{
    const Location where{import.file()};
    const nlohmann::json json = parseJson(decodeText(bytes, import.file()), where);
    JsonField root(json, where);
    TiledMap map(import);
    map.setSize(numberOf(root, "width"), numberOf(root, "height"), textOf(root, "infinite") == "true",
                pairOf(root, "tilewidth", "tileheight"), textOf(root, "orientation"), where);
    forEachIn(root, "tilesets", [&](JsonField& tileset) {
        if (const std::string source = textOf(tileset, "source"); !source.empty())
            map.addExternalTileset(idOf(tileset, "firstgid"), source);
        readTileset(tileset, idOf(tileset, "firstgid"), map);
    });
    forEachIn(root, "layers", [&](JsonField& layer) { readLayer(layer, {}, map); });
    return map.toScenario();
}

} // namespace hearsay
