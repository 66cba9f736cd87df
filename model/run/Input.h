#pragma once

#include "core/Time.h"
#include "life/Message.h"
#include "scenario/Edit.h"

namespace hearsay {

/// The pointer's place on the stage, or none once it has left.
struct PointerMove {
    std::optional<Vec2> to;
    std::vector<std::string> only; ///< The ids of those whom it lures. Empty for everybody.

    bool operator==(const PointerMove&) const = default;
};

struct NumberNudge {
    std::string person;
    std::string name;
    float value = 0;

    bool operator==(const NumberNudge&) const = default;
};

struct StrengthNudge {
    std::string from;
    std::string to;
    float value = 0;

    bool operator==(const StrengthNudge&) const = default;
};

struct TieNudge {
    std::string from;
    std::string to;
    std::string kind;
    bool holds = true;
    bool isSecret = false;

    bool operator==(const TieNudge&) const = default;
};

/// What is left unset stays as it is.
struct GroupNudge {
    std::string person;
    std::string group;
    std::optional<bool> belongs;
    std::optional<bool> leads;
    std::optional<float> standing;

    bool operator==(const GroupNudge&) const = default;
};

struct Placement {
    std::string person;
    Vec2 at;

    bool operator==(const Placement&) const = default;
};

/// Somebody comes to believe something, as the author says.
struct BeliefNudge {
    PriorBelief belief;

    bool operator==(const BeliefNudge&) const = default;
};

/// Somebody says the next line of one of the author's sets.
struct Saying {
    std::string set;
    std::vector<std::string> about;

    bool operator==(const Saying&) const = default;
};

/// A change to the run that leaves the scenario alone. One that names nobody in the cast does nothing.
using Nudge = std::variant<NumberNudge, StrengthNudge, TieNudge, Placement, BeliefNudge, GroupNudge, Saying>;

/// How far a host has moved somebody, in steps of its grid.
struct Shift {
    BeingId being;
    std::int32_t x = 0;
    std::int32_t y = 0;

    bool operator==(const Shift&) const = default;
};

using Shifts = std::vector<Shift>;

/// All whom a host leaves to Hearsay to move, from now on.
struct Unplaced {
    std::vector<BeingId> beings; ///< In order.

    bool operator==(const Unplaced&) const = default;
};

/// The ticks that come next pass quickly, and with no bodies. It takes the place of a skip that is under way.
struct Skip {
    Tick length = 0;

    bool operator==(const Skip&) const = default;
};

/// All that can reach a run from outside.
using Input = std::variant<PointerMove, Edit, Nudge, Message, Shifts, Unplaced, Skip>;

struct TimedInput {
    Seconds t = 0;
    Input input;

    bool operator==(const TimedInput&) const = default;
};

/// Another way for a run to go.
struct Course {
    std::vector<TimedInput> inputs; ///< All of them, from the start.
    Tick playhead = 0;
    Tick end = 0;      ///< It is played as far as this, before it goes to the playhead.
    Tick promised = 0; ///< Until then the pointer leaves it alone.
};

} // namespace hearsay
