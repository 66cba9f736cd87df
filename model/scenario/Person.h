#pragma once

#include "core/Vec2.h"
#include "scenario/UnknownKeys.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace hearsay {

enum class Steering : std::uint8_t { Direct, Natural, Meander, Nervous, Hurried, Tipsy };
inline constexpr std::array<std::string_view, 6> steeringNames{"direct",  "natural", "meander",
                                                               "nervous", "hurried", "tipsy"};

enum class Pronouns : std::uint8_t { They, She, He, It };
inline constexpr std::array<std::string_view, 4> pronounNames{"they", "she", "he", "it"};

inline constexpr std::array<std::string_view, 5> builtInTraits{"suspicion", "gossip", "honesty", "temper", "charm"};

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

[[nodiscard]] std::string extraId(std::size_t index);
[[nodiscard]] bool isExtraId(std::string_view id);

} // namespace hearsay
