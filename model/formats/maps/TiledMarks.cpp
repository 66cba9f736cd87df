#include "formats/maps/TiledMarks.h"

#include "core/Text.h"

#include <cstdint>

namespace hearsay {
namespace {

using Words = std::vector<std::string>;

/// In lower case, and without numbers: "treeCollision_2" has two.
Words wordsOf(std::string_view name)
{
    Words words;
    words.reserve(name.empty() ? 0 : 4);
    unsigned char before = ' ';
    const auto isUpper = [](unsigned char letter) { return letter >= 'A' && letter <= 'Z'; };
    const auto isLower = [](unsigned char letter) { return letter >= 'a' && letter <= 'z'; };
    const auto isLetter = [&](unsigned char letter) { return letter >= 0x80 || isLower(letter) || isUpper(letter); };
    for (const unsigned char letter : name.substr(0, 200)) {
        if (isLetter(letter) && (!isLetter(before) || (isLower(before) && isUpper(letter))))
            words.emplace_back();
        if (isLetter(letter))
            words.back() += static_cast<char>(isUpper(letter) ? letter - 'A' + 'a' : letter);
        before = letter;
    }
    return words;
}

/// The list has a space round each word. Every object's name is looked up, so a sieve turns most words away.
class WordList {
public:
    consteval WordList(const char* spaced) : m_spaced(spaced)
    {
        for (std::string_view rest = spaced + 1; !rest.empty(); rest.remove_prefix(rest.find(' ') + 1))
            m_sieve |= bitOf(rest.substr(0, rest.find(' ')));
    }

    [[nodiscard]] bool has(std::string_view word) const
    {
        return !word.empty() && (m_sieve & bitOf(word)) != 0
               && m_spaced.find(' ' + std::string(word) + ' ') != std::string_view::npos;
    }

private:
    static constexpr std::uint64_t bitOf(std::string_view word)
    {
        return std::uint64_t{1} << (7 * word.size() + static_cast<unsigned char>(word.front())) % 64;
    }

    std::string_view m_spaced;
    std::uint64_t m_sieve = 0;
};

bool isOneOf(std::string_view word, const WordList& list)
{
    return list.has(word);
}

bool hasOneOf(const Words& words, const WordList& list)
{
    return std::ranges::any_of(words, [&](const std::string& word) { return isOneOf(word, list); });
}

constexpr WordList blockingWords = " collision collisions collide collides collider colliders collidable "
                                   "obstacle obstacles solid blocked blocker blocking impassable unwalkable ";
constexpr WordList passingWords = " walkable passable ";
constexpr WordList denials = " no non not un without ignore ";
constexpr WordList machineryWords = " warp warps trigger triggers spawn spawns spawner spawners spawnpoint "
                                    "spawnpoints respawn playerspawn playerstart teleport teleports teleporter "
                                    "portal portals checkpoint checkpoints transition transitions ";
constexpr WordList routeWords = " path paths route routes patrol patrols waypoint waypoints ";
constexpr WordList spriteWords = " npc npcs character characters player players actor actors people villager villagers "
                                 "enemy enemies monster monsters mob mobs creature creatures sprite sprites pickup "
                                 "pickups collectible collectibles item items ";

/// Whether the words speak of blocking, and if so for or against.
std::optional<bool> blockingIn(const Words& words)
{
    bool isDenied = false;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string_view word = words[i];
        if (isOneOf(word, " impassable unpassable unwalkable nonwalkable ")
            || (isDenied && isOneOf(word, passingWords)))
            return true;
        for (const std::string_view stem : {"collis", "collid", "obstacle", "solid", "block"}) {
            const std::size_t at = word.find(stem);
            if (at == std::string_view::npos)
                continue;
            if (isDenied || isOneOf(word.substr(0, at), denials) || (i + 1 < words.size() && words[i + 1] == "free"))
                return false;
            if (stem == "block" ? at == 0 && (i == 0 || isOneOf(word, blockingWords)) : !word.starts_with("consolid"))
                return true;
        }
        isDenied = isOneOf(word, denials);
    }
    return std::nullopt;
}

} // namespace

TiledMarks TiledMarks::ofLabel(std::string_view label)
{
    const Words words = wordsOf(label);
    if (words.empty())
        return {};
    return {.blocks = blockingIn(words),
            .isWater = words == Words{"water"} ? std::optional(true) : std::nullopt,
            .isCalledWall = words.front().starts_with("wall") || words.back().ends_with("walls"),
            .isMachinery = (hasOneOf(words, machineryWords) || isOneOf(words.back(), routeWords))
                           && !hasOneOf(words, " places locations "),
            .isSprite = isOneOf(words.back(), spriteWords)}; // "NPC homes" are places.
}

TiledMarks TiledMarks::ofObjectName(std::string_view name)
{
    Words words = wordsOf(name);
    std::erase_if(words, [](const std::string& word) {
        return isOneOf(word, " box area zone shape point north south east west left right top bottom ");
    });
    if (words.empty())
        return {};
    const std::string_view first = words.front();
    const bool isOfBlocking = isOneOf(words.back(), blockingWords) || isOneOf(first, " collision collider obstacle ");
    return {.blocks = isOfBlocking ? blockingIn(words) : std::nullopt,
            .isWater = words == Words{"water"} ? std::optional(true) : std::nullopt,
            .isCalledWall = words.size() == 1 && isOneOf(first, " wall walls "),
            .isMachinery = isOneOf(words.back(), machineryWords) || isOneOf(first, " warp trigger spawn teleport ")
                           || (words.size() > 1 && isOneOf(first, machineryWords) && words[1] == "to")
                           || words == Words{"player", "start"} || hasOneOf(words, " patrol waypoint "),
            .isSprite = isOneOf(words.back(), " npc player ") || first == "npc"};
}

void TiledMarks::takeProperty(std::string_view name, std::string_view value)
{
    Words words = wordsOf(name);
    std::erase_if(words, [](const std::string& word) { return isOneOf(word, " is has can movement "); });
    const std::string key = joined(words, "");
    const std::string answer = lowercase(value);
    const bool isTrue = answer == "true" || answer == "1";
    const bool isFalse = answer == "false" || answer == "0";
    if (!isFalse && !answer.empty())
        isMachinery = isMachinery || hasOneOf(words, " warp teleport ") || isOneOf(key, " destmap targetmap ")
                      || (isTrue && isOneOf(key, machineryWords));
    if (!isTrue && !isFalse)
        return;
    // A false "blocksBullets" says nothing of people.
    const std::optional<bool> said = isOneOf(key, passingWords) ? std::optional(isFalse)
                                     : isTrue                   ? blockingIn(words)
                                     : isOneOf(key, blockingWords) || isOneOf(key, " block blocks ")
                                         ? std::optional(false)
                                         : std::nullopt;
    if (said)
        blocks = *said || blocks == true;
    if (key == "water")
        isWater = isTrue;
    if (key == "blockssight")
        isSeenThrough = isFalse;
    isCalledWall = isCalledWall || (isTrue && key.starts_with("wall"));
}

TiledMarks TiledMarks::under(const TiledMarks& upper) const
{
    return {upper.blocks ? upper.blocks : blocks,
            upper.isWater ? upper.isWater : isWater,
            upper.isSeenThrough ? upper.isSeenThrough : isSeenThrough,
            isCalledWall || upper.isCalledWall,
            isMachinery || upper.isMachinery,
            isSprite || upper.isSprite};
}

} // namespace hearsay
