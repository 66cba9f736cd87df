#pragma once

#include "formats/books/Book.h"
#include "formats/files/Phrasebook.h"
#include "party/Case.h"
#include "story/wording/Narrator.h"

namespace hearsay::party {

/// From `resources/table/party.txt`.
[[nodiscard]] std::string phrase(std::string_view heading, std::string_view key,
                                 const Phrasebook::Fillings& fillings = {});

/// Puts one case into words, for the host or for one guest, who is then "you".
class Voice {
public:
    /// `written` has the portraits.
    Voice(const Case& told, const Scenario& written, PersonId reader = {});

    /// Besides those given, it fills the blanks that any page may have, such as `{victim}`.
    [[nodiscard]] std::string say(std::string_view heading, std::string_view key,
                                  Phrasebook::Fillings fillings = {}) const;
    [[nodiscard]] book::Paragraph paragraph(std::string_view heading, std::string_view key,
                                            Phrasebook::Fillings fillings = {}) const
    {
        return {book::plain(say(heading, key, std::move(fillings)))};
    }
    /// All that is under a heading.
    [[nodiscard]] book::List list(std::string_view heading, const Phrasebook::Fillings& fillings = {}) const;

    [[nodiscard]] std::string name(SubjectId subject) const { return narrator.nameOf(subject); }
    [[nodiscard]] std::string fullName(PersonId person) const { return narrator.nameOf(person, "full"); }
    [[nodiscard]] std::string names(std::span<const PersonId> people) const;
    /// "in the hall".
    [[nodiscard]] std::string at(SubjectId place) const;
    [[nodiscard]] std::string time(Minute minute) const { return mystery.evening.timeText(minute); }
    /// "19:05", or "19:05–19:20".
    [[nodiscard]] std::string times(Stretch stretch) const;
    [[nodiscard]] std::string sentence(const Claim& claim) const { return clause(claim) + '.'; }
    /// With its place, and then `more`.
    [[nodiscard]] std::string sentence(const TimedDeed& deed, const std::string& more = {}) const;
    /// With its time first.
    [[nodiscard]] book::Words line(const TimedDeed& deed) const;

    [[nodiscard]] std::string title() const;
    /// What everybody knows of the death.
    [[nodiscard]] std::string story() const;
    [[nodiscard]] std::string nameOfCard(std::size_t card) const;
    [[nodiscard]] book::Card card(std::size_t card) const;
    [[nodiscard]] std::optional<Looks> face(PersonId person) const;
    [[nodiscard]] std::string roleOf(PersonId person) const;
    /// "Butler, aged 60".
    [[nodiscard]] std::string roleAndAge(PersonId person) const;

    const Case& mystery;
    const Narrator narrator;

private:
    [[nodiscard]] std::string clause(Claim claim) const;

    const Scenario& m_written;
    Wardrobe m_wardrobe;
    PersonId m_reader;
};

} // namespace hearsay::party
