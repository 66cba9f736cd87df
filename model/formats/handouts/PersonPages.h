#pragma once

#include "editions/Edition.h"
#include "formats/books/Book.h"

namespace hearsay {

/// Makes the dossier of anybody in an edition.
class PersonPages {
public:
    explicit PersonPages(const Edition& edition);

    [[nodiscard]] book::Chapter of(const Person& person) const;
    /// The end of their page: what is believed, and what happened.
    [[nodiscard]] std::vector<book::Block> partInRunOf(const std::string& id) const;
    [[nodiscard]] std::span<const Story* const> storiesOf(const std::string& id) const;

    const Scenario cast; ///< As it now stands.

private:
    using Blocks = std::vector<book::Block>;

    [[nodiscard]] std::string standingOf(const Person& person) const;
    void addTies(const Person& person, Blocks& blocks) const;
    void addMind(PersonId person, Blocks& blocks) const;
    void addWhatIsThought(PersonId person, Blocks& blocks) const;
    void addHappenings(PersonId person, Blocks& blocks) const;
    void addBeliefs(std::string heading, PersonId holder, std::vector<Belief> beliefs, Blocks& blocks) const;
    [[nodiscard]] book::Words secretOf(const Belief& belief, PersonId holder) const;

    const Edition& m_edition;
    const Society& m_society;
    Narrator m_narrator;
    Wardrobe m_wardrobe;
    std::vector<std::vector<const Story*>> m_stories;             ///< By person.
    std::map<PersonId, std::vector<std::size_t>> m_turningPoints; ///< The ids of the stories in their biography.
    std::map<Claim, std::vector<PersonId>> m_believers;
};

} // namespace hearsay
