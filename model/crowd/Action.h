#pragma once

#include "core/Time.h"
#include "space/Mover.h"

#include <array>
#include <cstdint>
#include <string_view>

namespace hearsay {

enum class Action : std::uint8_t {
    Offstage,
    Walk,
    Jog,
    Run,
    Stutter,
    Look,
    Sit,
    Kneel,
    Jump,
    Juggle,
    Butterfly,
    Shake,
    Talk,
    Sleep,
    Dead,
};

inline constexpr std::array<std::string_view, 15> actionNames{"offstage",  "walk",  "jog",   "run",   "stutter",
                                                              "look",      "sit",   "kneel", "jump",  "juggle",
                                                              "butterfly", "shake", "talk",  "sleep", "dead"};

[[nodiscard]] constexpr bool isOnTheMove(Action action)
{
    return action >= Action::Walk && action <= Action::Stutter;
}

struct Doing {
    Action action = Action::Offstage;
    bool isWet = false;
    bool isWading = false;
    Tick since = 0;
    Tick until = 0;
    Posture posture = Posture::Free;
};

} // namespace hearsay
