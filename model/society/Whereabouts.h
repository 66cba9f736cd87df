#pragma once

#include "scenario/Stage.h"
#include "society/Claim.h"

namespace hearsay {

enum class Sense : std::uint8_t { Sight, Hearing };

/// All that minds and rules know of the stage. As it stands it is no stage at all, which is how a log is sifted.
class Whereabouts {
public:
    virtual ~Whereabouts() = default;

    [[nodiscard]] virtual std::optional<Vec2> positionOf(PersonId) const { return std::nullopt; }

    /// In range, with no wall between. It holds both ways.
    [[nodiscard]] virtual bool perceives(PersonId, PersonId, Sense) const { return false; }

    /// Appends everybody else who perceives the person, in any order.
    virtual void gatherAround(PersonId, Sense, std::vector<PersonId>&) const {}

    /// The nearest place, however far.
    [[nodiscard]] virtual const Place* placeNear(PersonId) const { return nullptr; }
    [[nodiscard]] virtual bool isAt(PersonId, std::string_view) const { return false; }
};

} // namespace hearsay
