#pragma once

#include "society/Society.h"
#include "story/rules/Rule.h"

namespace hearsay {

/// Puts claims and wordings into words. What it fills in stays text: a name is never read for blanks.
class Narrator {
public:
    Narrator(const Society& society, const ClaimWordings& claims) : m_society(society), m_claims(claims) {}

    /// What `{place}` gives.
    struct Spot {
        std::string name;
        std::string preposition; ///< It stands in for an "at" before the blank.
    };

    /// One who goes by forenames, as a neighbour would.
    [[nodiscard]] Narrator familiar() const
    {
        Narrator neighbour = *this;
        neighbour.m_isFamiliar = true;
        return neighbour;
    }

    /// As whole sentences.
    [[nodiscard]] std::string tell(const Wording& wording, const Binding& binding, const Spot& place = {}) const;
    /// As part of one.
    [[nodiscard]] std::string say(const Claim& claim) const;
    /// Such as " in the library at 19:40", or nothing. A place that the claim names is left out.
    [[nodiscard]] std::string whereAndWhen(const Circumstances& circumstances, std::optional<float> until = {},
                                           const Claim& claim = {}) const;
    /// What a `tell` event says, after "that": the claim with its circumstances.
    [[nodiscard]] std::string wordsOf(const Event& telling) const;
    /// Fit to stand in a line that runs from left to right.
    [[nodiscard]] std::string nameOf(PersonId person, std::string_view form = "") const;

private:
    [[nodiscard]] std::string plainNameOf(PersonId person, std::string_view form) const;
    [[nodiscard]] std::string fill(const Wording& wording, const Binding& binding, const Spot& place,
                                   bool opensSentence) const;

    const Society& m_society;
    const ClaimWordings& m_claims;
    bool m_isFamiliar = false;
    PersonId m_speaker;                      ///< Who has been named just before, as in "Ann says that".
    const Binding* m_alreadyNamed = nullptr; ///< Within a tale, the people of the sentence round it go by forename.
};

} // namespace hearsay
