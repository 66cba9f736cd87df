#pragma once

#include "story/telling/Story.h"
#include "story/wording/Narrator.h"

namespace hearsay {

/// Runs stories together as a paragraph. It introduces each person once, and then says "she" where that is plain.
class Prose {
public:
    Prose(const Society& society, const ClaimWordings& claims)
        : m_society(society), m_narrator(Narrator(society, claims).everyday())
    {
    }

    /// One of the setting's joining words or sentences, with `{1}`, `{2}` and so on filled in.
    [[nodiscard]] std::string phrase(std::string_view word, std::initializer_list<std::string> fillings = {},
                                     std::size_t luck = 0) const;

    /// `link`, such as "Later,", is used only if the story opens with somebody doing something.
    void add(const Story& story, std::string_view link = "");
    void add(const std::string& sentence);
    /// What comes next says whom it is about.
    void changeSubject() { m_lastSubject = {}; }
    /// In full the first time.
    [[nodiscard]] std::string nameOf(PersonId person);
    /// It serves to introduce its people. Somebody who was `justNamed` is "she" or "him".
    [[nodiscard]] std::string say(const Claim& claim, PersonId justNamed = {});
    /// "She" or "He", if the last sentence leaves no doubt. Else their name.
    [[nodiscard]] std::string subject(PersonId person);

    [[nodiscard]] const std::string& text() const { return m_text; }
    [[nodiscard]] const std::vector<PersonId>& people() const { return m_people; }

private:
    const Society& m_society;
    Narrator m_narrator;
    std::string m_text;
    std::vector<PersonId> m_people;
    std::vector<PersonId> m_lastNamed; ///< In the last story.
    PersonId m_lastSubject;
};

} // namespace hearsay
