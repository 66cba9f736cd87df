#pragma once

#include "editions/Knowing.h"
#include "formats/logs/Reader.h"

namespace hearsay {

class Run;

/// Something that is being said in one place.
struct LocalRumour {
    /// How it began, and whether it is so.
    struct Origin {
        bool isTrue = false;
        PersonId person; ///< None if the run has no record of it.
        How how = How::Own;
        bool isLie = false;
        PersonId garbler;
        std::optional<Claim> truth; ///< Who really did it, if it is laid at the wrong door.
        bool wasTrue = false;       ///< When it began.
    };

    SubjectId place; ///< None for anywhere else.
    Claim claim;
    std::vector<PersonId> tellers;
    float weight = 0;             ///< How likely one is to hear it there.
    std::optional<Origin> origin; ///< Only for the author.
};

/// By place, and then the likeliest first. For the author, what has been told lately and what those who are there or
/// live there would tell. For a person, what they have heard lately. For the public, what is on several tongues.
[[nodiscard]] std::vector<LocalRumour> localTalkOf(const Run& run, const Reader& reader);

} // namespace hearsay
