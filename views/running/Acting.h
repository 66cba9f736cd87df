#pragma once

#include "art/Drawings.h"
#include "core/Time.h"
#include "society/Claim.h"
#include "story/forms/Clip.h"

namespace hearsay {

/// Somebody plays a clip.
struct Cue {
    enum class Part : std::uint8_t { Onlooker, Partner, Lead }; ///< The later outranks the earlier.

    PersonId person;
    Clip clip = Clip::Talk;
    Part part = Part::Lead;
    PersonId other; ///< To whom it is done, or who does it.
    Seconds since = 0;
    Seconds until = 0;
    bool isOfStory = false;
};

/// What somebody says, or thinks.
struct Bubble {
    PersonId person;
    std::string words;
    Seconds since = 0;
    Seconds until = 0;
    bool isOfStory = false;
    bool isThought = false;
};

/// A story, as something to point a camera at.
struct Highlight {
    std::size_t story = 0;
    std::size_t thread = 0;
    Seconds t = 0;
    Seconds length = 0;
    float worth = 0;
    std::vector<PersonId> people; ///< Those of its people who are at the spot.
    std::string caption;
    std::string irony; ///< What the audience knows, and they do not.
    PlaceId place;     ///< Where the caption says that they are, if it does.
};

/// How a clip is played, apart from its poses.
struct Staging {
    Seconds length = 3.5;
    Mood mood = Mood::Calm;
    Mood partnersMood = Mood::Calm;
    float gap = 0; ///< Metres between the two. With none, the other plays no part in it.
};

[[nodiscard]] const Staging& stagingOf(Clip clip);
/// What the face shows.
[[nodiscard]] Mood moodIn(const Cue& cue);
[[nodiscard]] Seconds timeToRead(std::string_view words);

} // namespace hearsay
