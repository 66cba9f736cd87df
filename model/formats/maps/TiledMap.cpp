#include "formats/maps/TiledMap.h"

#include "core/Limits.h"
#include "core/Text.h"
#include "formats/files/Files.h"
#include "formats/syntax/Compression.h"

#include <QDir>
#include <QtEndian>
#include <charconv>

namespace hearsay {

void TiledMarks::takeName(std::string_view name)
{
    const std::string word = lowercase(name);
    const auto has = [&](std::string_view part) { return word.find(part) != std::string::npos; };
    const bool isDenied = has("non") || word.starts_with("no") || word.starts_with("un");
    blocks = blocks || has("impassable")
             || (!isDenied && (has("colli") || has("obstacle") || has("solid") || word.starts_with("block")));
    isWater = isWater || word == "water";
    isCalledWall = isCalledWall || word.starts_with("wall") || word.ends_with("walls");
}

void TiledMarks::takeProperty(std::string_view name, std::string_view value)
{
    const std::string key = lowercase(name);
    const std::string answer = lowercase(value);
    if (answer == "true" || answer == "1")
        takeName(key);
    else if (answer == "false" || answer == "0")
        blocks = blocks || key == "walkable" || key == "passable";
    isSeenThrough = isSeenThrough || (key == "blockssight" && answer == "false");
}

TiledMarks& TiledMarks::operator|=(const TiledMarks& other)
{
    return *this = {blocks || other.blocks, isWater || other.isWater, isCalledWall || other.isCalledWall,
                    isSeenThrough || other.isSeenThrough};
}

void TiledMap::setSize(double width, double height, bool isInfinite, Vec2 tileSize, std::string_view orientation,
                       const Location& where)
{
    if (!isInfinite && std::max(width, height) > limits::stageSide)
        throw InputError(where,
                         numberText(std::max(width, height)) + " tiles is " + overLimit(limits::stageSide, "m a side"));
    if ((!isInfinite && std::min(width, height) < 1) || !(std::min(tileSize.x, tileSize.y) >= 1))
        throw InputError(where, "a map needs a width, a height and a size for its tiles");
    m_extent =
        isInfinite ? Vec2() : Vec2{static_cast<float>(std::floor(width)), static_cast<float>(std::floor(height))};
    m_tileSize = tileSize;
    m_isInfinite = isInfinite;
    m_isIsometric = orientation == "isometric";
    if (!orientation.empty() && orientation != "orthogonal")
        m_import.note("the map is " + std::string(orientation.substr(0, 20))
                      + ", and its tiles are laid out as a square grid");
}

TiledChunk TiledMap::chunkAt(double x, double y, double width, double height, const Location& where)
{
    if (std::max(width, height) > limits::stageSide)
        throw InputError(where,
                         numberText(std::max(width, height)) + " tiles is " + overLimit(limits::stageSide, "m a side"));
    if (std::min(width, height) < 0 || std::max(std::abs(x), std::abs(y)) > 1e6)
        throw InputError(where, "this layer's place or size is out of all range");
    const TiledChunk chunk{static_cast<int>(x), static_cast<int>(y), static_cast<int>(width), static_cast<int>(height)};
    m_bytes += sizeof(std::uint32_t) * static_cast<std::size_t>(chunk.width * chunk.height);
    if (m_bytes > limits::fileMegabytes << 20)
        throw InputError(where, "once decompressed, the layers are " + overLimit(limits::fileMegabytes, "MB"));
    return chunk;
}

void TiledMap::decode(TiledChunk& chunk, std::string_view text, std::string_view encoding, std::string_view compression,
                      const Location& where)
{
    const auto count = static_cast<std::size_t>(chunk.width * chunk.height);
    if (encoding == "csv") {
        constexpr std::string_view between = ", \t\r\n";
        for (std::size_t at = 0;
             (at = text.find_first_not_of(between, at)) != std::string_view::npos && chunk.tiles.size() <= count;) {
            const auto [end, error] =
                std::from_chars(text.data() + at, text.data() + text.size(), chunk.tiles.emplace_back());
            if (error != std::errc())
                throw InputError(where, inQuotes(text.substr(at, text.find_first_of(between, at) - at))
                                            + " is not the number of a tile");
            at = static_cast<std::size_t>(end - text.data());
        }
    } else if (encoding == "base64") {
        std::string bytes =
            QByteArray::fromBase64(QByteArray::fromRawData(text.data(), std::ssize(text))).toStdString();
        if (compression == "zlib" || compression == "gzip" || compression == "zstd")
            bytes = decompressed(bytes, sizeof(std::uint32_t) * (count + 1), where);
        else if (!compression.empty())
            throw InputError(where, "the compression " + inQuotes(compression) + " is none of zlib, gzip and zstd");
        chunk.tiles.resize(bytes.size() / sizeof(std::uint32_t));
        if (!chunk.tiles.empty())
            qFromLittleEndian<std::uint32_t>(bytes.data(), std::ssize(chunk.tiles), chunk.tiles.data());
    } else {
        throw InputError(where, "the encoding " + inQuotes(encoding) + " is neither csv nor base64");
    }
}

void TiledMap::requireFull(const TiledChunk& chunk, const Location& where)
{
    const auto count = static_cast<std::size_t>(chunk.width * chunk.height);
    if (chunk.tiles.size() != count)
        throw InputError(
            where,
            "this layer has "
                + (chunk.tiles.size() > count ? "more than" : withThousands(chunk.tiles.size()) + " tiles, and not")
                + " the " + withThousands(count) + " tiles that its size calls for");
}

void TiledMap::addExternalTileset(std::uint32_t firstId, const std::string& source)
{
    const QFileInfo beside(QFileInfo(QString::fromStdString(m_import.file())).dir(), QString::fromStdString(source));
    const std::string path = beside.filePath().toStdString();
    if (!beside.isFile())
        return m_import.note("the tileset " + inQuotes(source)
                             + " is not there, so any collisions that it marks are left out");
    const std::string bytes = readBytes(path);
    m_bytes += bytes.size();
    if (m_bytes > limits::fileMegabytes << 20)
        throw InputError({m_import.file()}, "with its tilesets, the map is " + overLimit(limits::fileMegabytes, "MB"));
    (bytes.find('<') < bytes.find('{') ? readTsx : readTsj)(bytes, path, firstId, *this);
}

} // namespace hearsay
