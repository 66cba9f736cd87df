#pragma once

#include "party/Evening.h"

namespace hearsay::party {

/// What a guest knows, and need not tell.
struct Confidences {
    struct Grudge {
        Claim wrong;
        std::string words; ///< What the victim said to them, if anything.
    };
    struct Hearsay {
        Claim claim;
        How how = How::Heard;
        PersonId from;
    };

    std::vector<Grudge> grudges;
    bool hatesVictim = false;
    std::vector<Claim> secrets;
    std::vector<TimedDeed> doings; ///< Their own, that would look bad. The killing is not among them.
    std::vector<Hearsay> heard;

    [[nodiscard]] bool hasMotive() const { return hatesVictim || !grudges.empty(); }
};

/// It leaves out what their account has already.
[[nodiscard]] Confidences confidencesOf(const Account& account, const Evening& evening);

} // namespace hearsay::party
