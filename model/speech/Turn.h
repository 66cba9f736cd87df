#pragma once

#include "story/telling/Story.h"

namespace hearsay {

/// One thing that somebody says.
struct Turn {
    enum class Part : std::uint8_t { Greeting, News, Reply, Question, Story };

    Speech speech;
    PersonId to;
    Part part = Part::Greeting;
    std::optional<Claim> claim; ///< That it passes on.
    std::size_t story = 0;      ///< Whose rule has them say it.
    Seconds t = 0;
};

/// A talk, or something told outside one.
struct Dialogue {
    Seconds t = 0;
    std::vector<PersonId> people;
    std::vector<PersonId> hearers; ///< Others who are within earshot of any of it, in cast order.
    std::string place;             ///< Its id, if it is in one.
    std::vector<Turn> turns;
    std::vector<EventId> events;
};

} // namespace hearsay
