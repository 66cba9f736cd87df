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
};

struct StrengthNudge {
    std::string from;
    std::string to;
    float value = 0;
};

struct TieNudge {
    std::string from;
    std::string to;
    std::string kind;
    bool holds = true;
    bool isSecret = false;
};

/// What is left unset stays as it is.
struct GroupNudge {
    std::string person;
    std::string group;
    std::optional<bool> belongs;
    std::optional<bool> leads;
    std::optional<float> standing;
};

struct Placement {
    std::string person;
    Vec2 at;
};

/// Somebody comes to believe something, as the author says.
struct BeliefNudge {
    PriorBelief belief;
};

/// A change to the run that leaves the scenario alone. One that names nobody in the cast does nothing.
using Nudge = std::variant<NumberNudge, StrengthNudge, TieNudge, Placement, BeliefNudge, GroupNudge>;

/// How far a host has moved somebody, in steps of its grid.
struct Shift {
    BeingId being;
    std::int32_t x = 0;
    std::int32_t y = 0;
};

using Shifts = std::vector<Shift>;

/// All that can reach a run from outside.
using Input = std::variant<PointerMove, Edit, Nudge, Message, Shifts>;

struct TimedInput {
    Seconds t = 0;
    Input input;
};

} // namespace hearsay
