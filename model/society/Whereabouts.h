#pragma once

#include "core/Time.h"
#include "scenario/Scenario.h"
#include "society/Relationships.h"

namespace hearsay {

enum class Sense : std::uint8_t { Sight, Hearing };

/// Somewhere a story sends someone. It outranks the lure for a bounded time.
struct Errand {
    enum class Kind : std::uint8_t { Seek, MeetInPrivate, Follow, Avoid, GoHome, GoTo };

    Kind kind = Kind::Seek;
    PersonId who;
    PersonId whom;
    std::string place;
    std::optional<Seconds> duration;
    MomentId cause;
};

inline constexpr std::array<std::string_view, 6> errandNames{"seeks",  "meets",     "follows",
                                                             "avoids", "goes home", "goes to"};

/// All that minds and rules know of the stage. As it stands it is no stage at all, which is how a log is sifted.
class Whereabouts {
public:
    virtual ~Whereabouts() = default;

    [[nodiscard]] virtual bool hasStage() const { return false; }
    [[nodiscard]] virtual std::optional<Vec2> positionOf(PersonId) const { return std::nullopt; }

    /// In range, with no wall between. It holds both ways.
    [[nodiscard]] virtual bool perceives(PersonId, PersonId, Sense) const { return false; }

    /// Appends everybody else who perceives the person, in any order.
    virtual void gatherAround(PersonId, Sense, std::vector<PersonId>&) const {}

    /// The nearest place, however far.
    [[nodiscard]] virtual const Place* placeNear(PersonId) const { return nullptr; }
    [[nodiscard]] virtual bool isAt(PersonId, std::string_view) const { return false; }

    virtual void send(const Errand&) {}
};

} // namespace hearsay
