#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace hearsay {

/// A piece of acting. It is only shown, and has no bearing on a run.
enum class Clip : std::uint8_t {
    Talk,
    Whisper,
    Kiss,
    Hug,
    Quarrel,
    Strike,
    Steal,
    Give,
    Weep,
    Spy,
    Eat,
    Sleep,
    Fall,
    Gasp,
    Laugh,
    Sulk,
    Plead,
    Cheer,
    Scheme,
    Snub,
    Wonder,
    Pine
};
inline constexpr std::array<std::string_view, 22> clipNames{
    "talk",  "whisper", "kiss", "hug",   "quarrel", "strike", "steal", "give",   "weep", "spy",    "eat",
    "sleep", "fall",    "gasp", "laugh", "sulk",    "plead",  "cheer", "scheme", "snub", "wonder", "pine"};
/// As an `act` line has them.
inline constexpr std::array<std::string_view, clipNames.size()> clipVerbs{
    "talks",  "whispers", "kisses", "hugs",   "quarrels", "strikes", "steals", "gives",   "weeps", "spies",   "eats",
    "sleeps", "falls",    "gasps",  "laughs", "sulks",    "pleads",  "cheers", "schemes", "snubs", "wonders", "pines"};

/// Somebody plays a clip, perhaps to or about somebody else. A rule names them by slot, and a story by id.
template <typename Who>
struct Gesture {
    Who who{};
    Clip clip = Clip::Talk;
    Who toward{};
};

/// Words that go with it are thought, and not said.
[[nodiscard]] constexpr bool isInward(Clip clip)
{
    return clip == Clip::Spy || clip == Clip::Sulk || clip == Clip::Scheme || clip == Clip::Wonder
           || clip == Clip::Pine;
}

} // namespace hearsay
