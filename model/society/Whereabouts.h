#pragma once

#include "scenario/Stage.h"
#include "society/Claim.h"

namespace hearsay {

enum class Sense : std::uint8_t { Sight, Hearing };

/// All that minds and rules know of the stage. As it stands it is no stage at all, which is how a log is sifted.
class Whereabouts {
public:
    virtual ~Whereabouts() = default;

    /// Of a person or a thing.
    [[nodiscard]] virtual std::optional<Vec2> positionOf(SubjectId) const { return std::nullopt; }
    /// In range of a person or a thing, with nothing between. It holds both ways, whether or not either is awake.
    [[nodiscard]] virtual bool reaches(SubjectId, SubjectId, Sense) const { return false; }
    /// Appends all the other people or things that a sense reaches, in any order. Sleepers and the dead are among them.
    /// Of places, it appends those that hold the subject.
    virtual void gatherNear(SubjectId, Sense, Sorts, std::vector<SubjectId>&) const {}
    /// Appends everybody else who perceives a person or a thing, in any order.
    virtual void gatherAround(SubjectId, Sense, std::vector<PersonId>&) const {}
    /// The nearest place, however far.
    [[nodiscard]] virtual const Place* placeNear(SubjectId) const { return nullptr; }
    [[nodiscard]] virtual const Place* placeCalled(std::string_view) const { return nullptr; }
};

} // namespace hearsay
