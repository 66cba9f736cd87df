#pragma once

#include "society/Claim.h"

#include <vector>

// All that a party can reason from: what the guests tell, and the clue cards. Nothing here says who is lying.
namespace hearsay::party {

/// Counts the times that a booklet can name, from the first. Everybody is in one place at each.
using Minute = int;

struct Stretch {
    Minute from = 0;
    Minute to = 0;

    [[nodiscard]] bool holds(Minute minute) const { return from <= minute && minute <= to; }
    [[nodiscard]] int length() const { return to - from + 1; }
    auto operator<=>(const Stretch&) const = default;
};

struct Company {
    PersonId who;
    Stretch when;
};

/// A stay at one place, with those who were seen there.
struct Spell {
    SubjectId place;
    Stretch when;
    bool isAsleep = false;
    std::vector<Company> company;
    bool isObscure = false; ///< They could not see all of the place, so it is no lie if they missed somebody.

    [[nodiscard]] bool shows(PersonId person, Minute minute) const;
};

struct TimedDeed {
    Claim deed;
    Minute minute = 0;
    SubjectId place; ///< None if the doer was only passing, lest it seem to give their own account the lie.
};

/// What one guest tells when asked.
struct Account {
    PersonId guest;
    std::vector<Spell> spells;
    std::vector<TimedDeed> seen;

    /// Null if they were between places.
    [[nodiscard]] const Spell* spellAt(Minute minute) const;
};

/// A card. It says where the murderer was at a time; or names those with a grudge, of whom the murderer is one; or
/// names some who slept through it.
struct Clue {
    enum class Kind : std::uint8_t { Grudges, Death, Taking, Hiding, Sleepers };

    Kind kind = Kind::Death;
    Minute minute = 0;
    SubjectId place;
    SubjectId thing;
    std::vector<PersonId> named;

    [[nodiscard]] bool isTimed() const { return kind != Kind::Grudges && kind != Kind::Sleepers; }
};

struct Testimony {
    std::vector<PersonId> suspects;
    std::vector<Account> accounts;
    std::vector<Clue> clues; ///< In the order in which they are read out.
};

} // namespace hearsay::party
