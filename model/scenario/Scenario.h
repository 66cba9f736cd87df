#pragma once

#include "core/Geometry.h"

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What the author wrote. Whatever is left unset is drawn from the seed when a run starts.

namespace hearsay {

/// Keys that this release does not know, each with its value as JSON text. They survive a save.
using UnknownKeys = std::map<std::string, std::string>;

enum class Steering : std::uint8_t { Direct, Natural, Meander, Nervous, Hurried, Tipsy };
inline constexpr std::array<std::string_view, 6> steeringNames{"direct",  "natural", "meander",
                                                               "nervous", "hurried", "tipsy"};

enum class Arrival : std::uint8_t { Gradual, AtOnce };
inline constexpr std::array<std::string_view, 2> arrivalNames{"gradual", "at-once"};

enum class Pronouns : std::uint8_t { They, She, He, It };
inline constexpr std::array<std::string_view, 4> pronounNames{"they", "she", "he", "it"};

/// How a piece of evidence came to someone.
enum class How : std::uint8_t { Own, Seen, Heard, Overheard, Inferred, Imagined };
inline constexpr std::array<std::string_view, 6> howNames{"own", "seen", "heard", "overheard", "inferred", "imagined"};

inline constexpr std::array<std::string_view, 5> builtInTraits{"suspicion", "gossip", "honesty", "temper", "charm"};
inline constexpr std::array<std::string_view, 7> commonKinds{"friend", "partner", "family",   "rival",
                                                             "affair", "crush",   "colleague"};

/// How the scene draws an obstacle. Left unset, its shape decides.
enum class Look : std::uint8_t { House, Wall, Fence, Tree };
inline constexpr std::array<std::string_view, 4> lookNames{"house", "wall", "fence", "tree"};

struct Obstacle {
    Outline outline;
    bool blocksSight = true;
    std::optional<Look> look;
    UnknownKeys unknown;

    bool operator==(const Obstacle&) const = default;
};

struct Water {
    Outline outline;
    UnknownKeys unknown;

    bool operator==(const Water&) const = default;
};

struct Place {
    std::string id;
    std::string name; ///< As it reads in a sentence: "the mill".
    Vec2 at;
    float radius = 3;
    UnknownKeys unknown;

    [[nodiscard]] const std::string& shownName() const { return name.empty() ? id : name; }
    bool operator==(const Place&) const = default;
};

struct Stage {
    float width = 40;
    float height = 25;
    std::vector<Obstacle> obstacles;
    std::vector<Water> water;
    std::vector<Place> places;
    UnknownKeys unknown;

    [[nodiscard]] Vec2 extent() const { return {width, height}; }
    bool operator==(const Stage&) const = default;
};

/// Speeds in metres a second, distances in metres.
struct Body {
    std::optional<float> size;
    std::optional<float> walkSpeed;
    std::optional<float> jogSpeed;
    std::optional<float> runSpeed;
    std::optional<float> idleDist;
    std::optional<float> walkDist;
    std::optional<float> jogDist;
    std::optional<float> runDist;
    UnknownKeys unknown;

    bool operator==(const Body&) const = default;
};

struct Person {
    std::string id;
    std::optional<std::string> forename;
    std::string surname;
    Pronouns pronouns = Pronouns::They;
    std::optional<float> stress;
    std::map<std::string, float> traits;
    std::string home; ///< A place's id.
    std::optional<Vec2> start;
    bool stays = false;
    std::optional<Steering> steering;
    Body body;
    std::optional<Vec2> graph; ///< Where the relationship graph shows them.
    bool graphPinned = false;  ///< Tidying leaves them there.
    UnknownKeys unknown;

    [[nodiscard]] std::string shortName() const;
    [[nodiscard]] std::string fullName() const;
    bool operator==(const Person&) const = default;
};

struct Relationship {
    std::string from;
    std::string to;
    std::string kind;
    std::optional<float> strength;     ///< From `from` to `to`; on a two-way kind, back as well unless that is set.
    std::optional<float> strengthBack; ///< Only ever set together with `strength`.
    bool secret = false;
    UnknownKeys unknown;

    bool operator==(const Relationship&) const = default;
};

struct WrittenClaim {
    std::string kind;
    std::vector<std::string> about; ///< One or two ids.
    bool negated = false;
    UnknownKeys unknown;

    bool operator==(const WrittenClaim&) const = default;
};

/// Something that happened before the run.
struct PastEvent {
    std::string type;
    std::string actor;
    std::string target;
    std::vector<std::string> tags;
    std::vector<std::string> witnesses;
    bool settled = false; ///< It counts as a deed, but nobody learns of it or reacts.
    UnknownKeys unknown;

    bool operator==(const PastEvent&) const = default;
};

struct PriorBelief {
    std::string holder;
    WrittenClaim claim;
    float confidence = 60;
    How how = How::Imagined;
    std::string from;
    std::optional<bool> founded; ///< Whether it rests on something that somebody saw. Left unset, `how` decides.
    bool settled = false;        ///< The holder has long known it, and does not react.
    UnknownKeys unknown;

    bool operator==(const PriorBelief&) const = default;
};

struct CrowdSettings {
    std::size_t extras = 0;
    Arrival arrival = Arrival::Gradual;
    Steering steering = Steering::Natural;
    bool avoidance = true;
    UnknownKeys unknown;

    bool operator==(const CrowdSettings&) const = default;
};

struct SocietySettings {
    float sight = 12;
    float earshot = 3;
    bool gossip = true;
    UnknownKeys unknown;

    bool operator==(const SocietySettings&) const = default;
};

struct KindSettings {
    bool oneWay = false;
    UnknownKeys unknown;

    bool operator==(const KindSettings&) const = default;
};

struct Scenario {
    std::string title;
    std::uint64_t seed = 1;
    std::optional<Stage> stage;
    CrowdSettings crowd;
    SocietySettings society;
    std::map<std::string, KindSettings> kinds;
    std::vector<Person> people;
    std::vector<Relationship> relationships;
    std::vector<PastEvent> history;
    std::vector<PriorBelief> beliefs;
    std::optional<std::vector<std::string>> packs; ///< Unset means all.
    std::vector<std::string> rules;
    std::vector<std::string> rulesOff; ///< Names of built-in rules.
    UnknownKeys unknown;

    [[nodiscard]] bool isOneWay(const std::string& kind) const;

    /// The strength from `to` to `from` that an entry sets, if it sets one.
    [[nodiscard]] std::optional<float> strengthBackOf(const Relationship& relationship) const;

    /// The stage as written, or else an open one that fits the crowd.
    [[nodiscard]] Stage stageInUse() const;
    [[nodiscard]] std::optional<std::size_t> indexOf(std::string_view id) const;
    /// Null if nobody has the id.
    [[nodiscard]] const Person* find(std::string_view id) const
    {
        const std::optional<std::size_t> index = indexOf(id);
        return index ? &people[*index] : nullptr;
    }

    bool operator==(const Scenario&) const = default;
};

[[nodiscard]] std::string extraId(std::size_t index);
[[nodiscard]] bool isExtraId(std::string_view id);

} // namespace hearsay
