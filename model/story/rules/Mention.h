#pragma once

#include "core/Diagnostics.h"

#include <cstdint>

namespace hearsay {

/// A word that a rule relies on, kept so that a slip can be pointed out once all rules are known.
struct Mention {
    enum class Kind : std::uint8_t { Claim, Event, Trait, Tag, Place, Person, Variable, Group, ThingTag, Clock };

    Kind kind = Kind::Claim;
    std::string word;
    Location where;
    bool produces = false;
};

} // namespace hearsay
