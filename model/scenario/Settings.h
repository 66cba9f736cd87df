#pragma once

#include "scenario/Person.h"
#include "scenario/Tuning.h"

namespace hearsay {

enum class Arrival : std::uint8_t { Gradual, AtOnce };
inline constexpr std::array<std::string_view, 2> arrivalNames{"gradual", "at-once"};

struct CrowdSettings {
    std::size_t extras = 0;
    Arrival arrival = Arrival::Gradual;
    Steering steering = Steering::Natural;
    bool avoidance = true;
    UnknownKeys unknown;

    bool operator==(const CrowdSettings&) const = default;
};

/// What brings people together.
enum class Contacts : std::uint8_t { Space, Ties };
inline constexpr std::array<std::string_view, 2> contactsNames{"space", "ties"};

struct SocietySettings {
    float sight = 12;
    float earshot = 3;
    bool gossip = true;
    bool romance = true;
    Contacts contacts = Contacts::Space;
    Tuning tuning;
    std::map<std::string, float> interest; ///< By kind, in place of what its `claim` line says.
    UnknownKeys unknown;

    bool operator==(const SocietySettings&) const = default;
};

} // namespace hearsay
