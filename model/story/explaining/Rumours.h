#pragma once

#include "society/Society.h"

namespace hearsay {

/// Where one person stands on a rumour, and how they came to.
struct Attitude {
    enum class Kind : std::uint8_t { Unaware, Believes, Denies, Garbled };

    Kind kind = Kind::Unaware;
    How how = How::Own;       ///< Of the evidence that convinced them.
    PersonId from;            ///< Who convinced them.
    MomentId moment;          ///< Of their latest evidence. None for what needs none.
    Claim version;            ///< As they have it.
    bool hasInvented = false; ///< They have told it, and do not believe it.
};

/// The evidence that first convinced the holder, as a cascade shows it, for its time, teller and manner. None if
/// nothing has.
[[nodiscard]] std::optional<Evidence> convincingEvidence(const Belief& belief, const Society& society);

/// What people believe beyond common knowledge, the most talked of first. A denial counts for what it denies.
[[nodiscard]] std::vector<Claim> rumoursIn(const Society& society, std::size_t most);

/// By person. Somebody has it garbled if they believe what it has turned into by a slip, or name another culprit.
[[nodiscard]] std::vector<Attitude> attitudesTo(const Claim& rumour, const Society& society);

/// Unset if it names what the run does not have.
[[nodiscard]] std::optional<Claim> claimFrom(const WrittenClaim& written, const Society& society);

} // namespace hearsay
