#pragma once

#include "society/Society.h"
#include "story/wording/Persons.h"

namespace hearsay {

/// Where to note how a wording was filled in.
struct Notes {
    std::vector<Naming>* namings = nullptr;
    std::vector<Argument>* arguments = nullptr;
};

/// How a claim is put into words.
struct ClaimLine {
    std::string id;
    Wording wording;
    Claim claim; ///< Whose subjects fill it. Negated if the wording must yet be denied.
};

/// Puts claims and wordings into words. What it fills in stays text: a name is never read for blanks.
class Narrator {
public:
    Narrator(const Society& society, const ClaimWordings& claims) : m_society(society), m_claims(claims) {}

    /// Comes before a claim that has no wording of its own for that.
    static constexpr std::string_view denial = "it is not true that ";

    /// What `{place}` and the words of the setting give.
    struct Spot {
        std::string name;
        std::string preposition; ///< It stands in for an "at" before the blank.
        Random luck;
    };

    /// One who names people as `{A.name}` does.
    [[nodiscard]] Narrator everyday() const
    {
        Narrator storyteller = *this;
        storyteller.m_usesEverydayNames = true;
        return storyteller;
    }

    /// One who drops an office, such as "Marshal", on naming somebody again. It notes whom it has named.
    [[nodiscard]] Narrator brisk(std::vector<PersonId>& named) const
    {
        Narrator storyteller = *this;
        storyteller.m_named = &named;
        return storyteller;
    }

    /// One who puts claims as somebody would say them: "I robbed you".
    [[nodiscard]] Narrator speaking(Address address) const
    {
        Narrator speaker = *this;
        speaker.m_address = address;
        return speaker;
    }

    /// Their everyday name, without any office.
    [[nodiscard]] std::string shortNameOf(PersonId person) const;

    /// One who has just named somebody, and goes on with "she" or "him".
    [[nodiscard]] Narrator after(PersonId named) const;

    /// As whole sentences.
    [[nodiscard]] std::string tell(const Wording& wording, const Binding& binding, const Spot& place = {},
                                   const Notes& notes = {}) const;
    /// As part of one.
    [[nodiscard]] std::string say(const Claim& claim, const Notes& notes = {}) const;
    [[nodiscard]] ClaimLine lineOf(const Claim& claim) const;
    /// Such as " in the library at 19:40", or nothing. A place that the claim names is left out.
    [[nodiscard]] std::string whereAndWhen(const Circumstances& circumstances, std::optional<float> until = {},
                                           const Claim& claim = {}) const;
    /// What a `tell` event says, after "that": the claim with its circumstances.
    [[nodiscard]] std::string wordsOf(const Event& telling) const;
    /// After "wants": "revenge on Ivo".
    [[nodiscard]] std::string wantOf(PersonId person) const;
    /// Such as "husband" or "sister". Empty if there is no such word for what the person is to the other.
    [[nodiscard]] std::string_view relationOf(PersonId person, PersonId other) const;
    /// Fit to stand in a line that runs from left to right.
    [[nodiscard]] std::string nameOf(SubjectId person, std::string_view form = "") const;

private:
    [[nodiscard]] std::string plainNameOf(SubjectId person, std::string_view form) const;
    [[nodiscard]] std::string fill(const Wording& wording, const Binding& binding, const Spot& place,
                                   bool opensSentence, const Notes& notes = {}) const;
    /// Who words the claim that fills a blank.
    [[nodiscard]] Narrator within(const Phrase& blank, const Binding& binding) const;
    [[nodiscard]] std::string roleIn(const Phrase& phrase, const Binding& binding) const;

    const Society& m_society;
    const ClaimWordings& m_claims;
    std::vector<PersonId>* m_named = nullptr;
    bool m_usesEverydayNames = false;
    Address m_address;
    PersonId m_speaker;                      ///< Who has been named just before, as in "Ann says that".
    const Binding* m_alreadyNamed = nullptr; ///< Within a claim, the people of the sentence round it go by forename.
};

} // namespace hearsay
