#include "running/Acting.h"

#include <algorithm>

namespace hearsay {

const Staging& stagingOf(Clip clip)
{
    using enum Mood;
    static constexpr std::array<Staging, clipNames.size()> stagings{{
        {4.0, Calm, Calm, 1.3F},      // talk
        {4.0, Sly, Shocked, 0.85F},   // whisper
        {4.0, Loving, Loving, 0.78F}, // kiss
        {4.0, Glad, Glad, 0.55F},     // hug
        {4.0, Angry, Angry, 1.35F},   // quarrel
        {4.0, Angry, Shocked, 1.15F}, // strike
        {3.0, Sly, Calm, 0.85F},      // steal
        {3.5, Calm, Glad, 1.25F},     // give
        {4.5, Sad},                   // weep
        {5.0, Sly},                   // spy
        {5.0, Glad},                  // eat
        {6.0, Calm},                  // sleep
        {4.0, Shocked},               // fall
        {3.5, Shocked},               // gasp
        {3.5, Glad, Worried, 1.4F},   // laugh
        {4.5, Angry},                 // sulk
        {4.0, Worried, Calm, 1.25F},  // plead
        {3.5, Glad},                  // cheer
        {4.5, Sly},                   // scheme
        {4.0, Angry, Sad, 1.35F},     // snub
        {4.0, Worried},               // wonder
        {4.5, Loving},                // pine
    }};
    return stagings[static_cast<std::size_t>(clip)];
}

Mood moodIn(const Cue& cue)
{
    const Staging& staging = stagingOf(cue.clip);
    return cue.part == Cue::Part::Lead      ? staging.mood
           : cue.part == Cue::Part::Partner ? staging.partnersMood
                                            : Mood::Shocked;
}

Seconds timeToRead(std::string_view words)
{
    constexpr double lettersASecond = 16; // As for subtitles.
    return std::clamp(1.6 + static_cast<double>(words.size()) / lettersASecond, 3.0, 12.0);
}

} // namespace hearsay
