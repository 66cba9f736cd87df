#pragma once

#include "core/Rota.h"
#include "scenario/Person.h"
#include "society/Lexicon.h"

#include <tuple>
#include <unordered_map>

namespace hearsay {

struct Identity {
    std::string id;
    std::string forename;
    std::string fullName;
    Pronouns pronouns = Pronouns::They;
    Random luck;
    std::vector<std::string> groups;
};

[[nodiscard]] Identity identityOf(const Person& person, std::uint64_t seed);

/// Stress or a trait as a run begins: as written, or else drawn from the seed. An author's own trait is 0.
[[nodiscard]] float startingNumber(const Person& person, std::string_view name, std::uint64_t seed);

/// The people, with their names, stress and traits. An id is never reused.
class Cast {
public:
    /// What no change announces, such as who is near whom, is looked at once in this many ticks.
    static constexpr Tick pollPeriod = 15;

    PersonId add(Identity identity);
    void rename(PersonId person, Identity identity) { m_identities[person.index()] = std::move(identity); }

    [[nodiscard]] std::size_t size() const { return m_identities.size(); }
    [[nodiscard]] const Identity& operator[](PersonId person) const { return m_identities[person.index()]; }
    [[nodiscard]] PersonId find(const std::string& id) const;

    [[nodiscard]] std::span<const PersonId> polledAt(Tick now) const { return m_polls.dueAt(now); }

    [[nodiscard]] bool isOnStage(PersonId person) const { return m_numbers[person.index()].isOnStage; }
    void setOnStage(PersonId person, bool isOnStage) { m_numbers[person.index()].isOnStage = isOnStage; }

    /// Stress or a trait, from 0 to 100.
    [[nodiscard]] float number(PersonId person, Word name) const
    {
        return name <= words::charm ? m_numbers[person.index()].builtIn[name.index()] : ownTrait(person, name);
    }
    void setNumber(PersonId person, Word name, float value);

    [[nodiscard]] auto state() const { return std::tie(m_identities, m_numbers, m_ownTraits); }

private:
    struct Numbers {
        std::array<float, words::charm.index() + 1> builtIn{};
        bool isOnStage = false;
    };

    [[nodiscard]] float ownTrait(PersonId person, Word name) const;

    std::vector<Identity> m_identities;
    std::vector<Numbers> m_numbers;
    std::map<std::pair<PersonId, Word>, float> m_ownTraits;
    std::unordered_map<std::string, PersonId> m_byId;
    Rota<PersonId> m_polls{pollPeriod};
};

} // namespace hearsay
