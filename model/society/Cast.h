#pragma once

#include "core/Rota.h"
#include "scenario/Person.h"
#include "society/Lexicon.h"

#include <algorithm>
#include <limits>
#include <tuple>
#include <unordered_map>

namespace hearsay {

struct Scenario;

struct Identity {
    std::string id;
    std::string forename;
    std::string surname;
    std::string fullName;
    std::string everydayName;
    Pronouns pronouns = Pronouns::They;
    std::string role;
    std::vector<std::string> groups; ///< Of a thing, its tags. Of a place, those to whom it is private.
    std::string preposition;         ///< Of a place.
    Random luck;
};

[[nodiscard]] Identity identityOf(const Person& person, std::uint64_t seed);

/// Of a thing or a place.
[[nodiscard]] Identity identityOfProp(const std::string& id, const std::string& name, Random luck,
                                      std::vector<std::string> groups = {}, std::string preposition = {});

/// Stress or a trait as a run begins: as written, or as their role says, or else drawn from the seed. An author's own
/// trait is 0.
[[nodiscard]] float startingNumber(const Person& person, std::string_view name, const Scenario& scenario);

/// With everybody's stress and traits written down, as its seed draws them.
[[nodiscard]] Scenario withDrawnNumbers(Scenario scenario);

struct Want {
    std::string kind; ///< Empty for none.
    SubjectId of;

    bool operator==(const Want&) const = default;
};

/// The dead lie where they fell. The remembered died before the story, as everybody knows, and have no body.
enum class Fate : std::uint8_t { Living, Absent, Dead, Remembered };

/// The people, with their names, stress and traits; and the names of things, places and groups. An id is never reused.
class Cast {
public:
    struct Numbers {
        std::array<float, words::charm.index() + 1> builtIn{};
        bool isAdmitted = false;
        Fate fate = Fate::Living;
        bool isAsleep = false;
        float lastToldOf = std::numeric_limits<float>::lowest();
    };

    struct Wants {
        Want present;
        Want written;
    };

    struct Prop {
        Identity identity;
        bool isAdmitted = true;
    };

    /// What no change announces, such as who is near whom, is looked at once in this many ticks.
    static constexpr Tick pollPeriod = 15;

    PersonId add(Identity identity);
    void rename(PersonId person, Identity identity);
    /// Their everyday name, or their full name if somebody else goes by that too.
    [[nodiscard]] const std::string& calledBy(SubjectId subject) const;
    [[nodiscard]] const Want& wantOf(PersonId person) const { return m_wants[person.index()].present; }
    /// With none, they go back to what the author wrote, unless that is the one that they are giving up.
    void setWant(PersonId person, Want want, bool isWritten);
    [[nodiscard]] Seconds lastToldOf(PersonId person) const { return m_numbers[person.index()].lastToldOf; }
    void noteToldOf(PersonId person, Seconds now) { m_numbers[person.index()].lastToldOf = static_cast<float>(now); }

    /// Whether it is the one that the author gave them.
    [[nodiscard]] bool isWantWritten(PersonId person) const
    {
        return m_wants[person.index()].present == m_wants[person.index()].written;
    }

    [[nodiscard]] bool isMember(PersonId person, GroupId group) const
    {
        return std::ranges::count((*this)[person].groups, (*this)[group].id) > 0;
    }
    [[nodiscard]] std::vector<GroupId> groupsOf(PersonId person) const;
    /// In cast order, with the dead and the absent.
    [[nodiscard]] std::span<const PersonId> membersOf(GroupId group) const;

    /// Adds a thing, a place or a group, or brings one up to date.
    SubjectId enter(Sort sort, Identity identity);

    /// How many people there are.
    [[nodiscard]] std::size_t size() const { return m_identities.size(); }
    [[nodiscard]] std::size_t count(Sort sort) const
    {
        return sort == Sort::Person ? size() : propsOf(sort).entries.size();
    }
    [[nodiscard]] const Identity& operator[](SubjectId subject) const
    {
        return isPerson(subject) ? m_identities[subject.index()] : propOf(subject).identity;
    }
    [[nodiscard]] PersonId find(const std::string& id) const;
    /// A person if one fits, else a thing, a place or a group.
    [[nodiscard]] SubjectId find(const std::string& id, Sorts wanted) const;

    [[nodiscard]] std::span<const PersonId> polledAt(Tick now) const { return m_polls.dueAt(now); }

    /// It has come into the run, and the author has not deleted it.
    [[nodiscard]] bool isAdmitted(SubjectId subject) const
    {
        return isPerson(subject) ? m_numbers[subject.index()].isAdmitted : propOf(subject).isAdmitted;
    }
    [[nodiscard]] Fate fateOf(SubjectId subject) const
    {
        return isPerson(subject) ? m_numbers[subject.index()].fate : Fate::Living;
    }
    /// Neither dead nor away.
    [[nodiscard]] bool isOnStage(SubjectId subject) const
    {
        return isAdmitted(subject) && fateOf(subject) == Fate::Living;
    }
    /// There to be seen, alive or dead.
    [[nodiscard]] bool isPresent(SubjectId subject) const
    {
        return isAdmitted(subject) && (fateOf(subject) == Fate::Living || fateOf(subject) == Fate::Dead);
    }
    [[nodiscard]] bool isDead(SubjectId subject) const { return fateOf(subject) >= Fate::Dead; }
    /// Their numbers will soon be wanted.
    [[gnu::always_inline]] void prefetch(PersonId person) const { __builtin_prefetch(&m_numbers[person.index()]); }
    [[nodiscard]] bool isAsleep(PersonId person) const { return m_numbers[person.index()].isAsleep; }
    [[nodiscard]] bool notices(PersonId person) const { return isOnStage(person) && !isAsleep(person); }
    void setAdmitted(SubjectId subject, bool isAdmitted);
    void setFate(PersonId person, Fate fate) { m_numbers[person.index()].fate = fate; }
    void setAsleep(PersonId person, bool isAsleep) { m_numbers[person.index()].isAsleep = isAsleep; }
    /// Whether a place is private, and they are among those whose it is.
    [[nodiscard]] bool keeps(PersonId person, SubjectId place) const;
    [[nodiscard]] bool mayEnter(PersonId person, SubjectId place) const
    {
        return (*this)[place].groups.empty() || keeps(person, place);
    }

    /// Stress or a trait, from 0 to 100.
    [[nodiscard]] float number(PersonId person, Word name) const
    {
        return name <= words::charm ? m_numbers[person.index()].builtIn[name.index()] : ownTrait(person, name);
    }
    void setNumber(PersonId person, Word name, float value);
    /// The built-in ones, and then their own.
    [[nodiscard]] std::vector<Word> traitsOf(PersonId person) const;

    [[nodiscard]] auto state() const
    {
        return std::tie(m_identities, m_numbers, m_ownTraits, m_things.entries, m_places.entries, m_wants, m_polls,
                        m_groups.entries);
    }
    void reindex();

private:
    struct Props {
        std::vector<Prop> entries;
        std::unordered_map<std::string, SubjectId> byId;
    };

    [[nodiscard]] const Props& propsOf(Sort sort) const
    {
        return sort == Sort::Thing ? m_things : sort == Sort::Place ? m_places : m_groups;
    }
    [[nodiscard]] Props& propsToChange(Sort sort) { return const_cast<Props&>(propsOf(sort)); }
    void noteGroups(PersonId person, bool areTheirs);
    [[nodiscard]] const Prop& propOf(SubjectId subject) const
    {
        return propsOf(sortOf(subject)).entries[ordinalOf(subject)];
    }

    [[nodiscard]] float ownTrait(PersonId person, Word name) const;

    std::vector<Identity> m_identities;
    std::vector<Numbers> m_numbers;
    std::map<std::pair<PersonId, Word>, float> m_ownTraits;
    std::unordered_map<std::string, PersonId> m_byId;
    Rota<PersonId> m_polls{pollPeriod};
    Props m_things;
    Props m_places;
    Props m_groups;
    std::unordered_map<std::string, std::vector<PersonId>> m_members; ///< By the group's id.
    std::vector<Wants> m_wants;
    std::unordered_map<std::string, int> m_goingBy; ///< How many have each everyday name.
};

} // namespace hearsay
