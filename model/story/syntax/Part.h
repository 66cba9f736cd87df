#pragma once

#include "core/Id.h"

#include <string_view>

namespace hearsay::syntax {

/// The sorts of part that the forms of the language have.
enum class Part : std::uint8_t {
    // Roles.
    Person,
    Thing,
    Body,
    Subject,
    Argument,
    Variable,
    ClaimVariable,
    Role,
    Faction,
    Place,
    // Words and figures.
    Kind,
    Type,
    Tag,
    Trait,
    Group,
    ThingTag,
    Want,
    Name,
    Word,
    Clip,
    Keyword,
    Comparison,
    Change,
    Number,
    Time,
    TimeOfDay,
    End,
    // A text, and what it is made of.
    Text,
    Plain,
    Blank,
    // Those that have forms of their own.
    Claim,
    Fact,
    Tie,
    Deed,
    Tags,
    Manner,
    Quantity,
    Sum,
    Event,
    Test,
    Condition,
    Effect,
    Variant,
    Option,
    Limit,
    Clause,
};

struct PartSort {
    Part part = Part::Word;
    std::string_view name;        ///< As a form's syntax has it.
    std::string_view description; ///< After "expected". Empty if its own parts say that better.
    std::string_view example;     ///< For the manual.
    Sorts allowed = 0;            ///< Of a role.
};

[[nodiscard]] const PartSort& sortOfPart(Part part);
[[nodiscard]] Part partCalled(std::string_view name);

/// What a line is about. The first four begin a block.
enum class Clause : std::uint8_t {
    Rule,
    Measure,
    Claim,
    Names,
    Lines,
    On,
    Unless,
    Within,
    When,
    Pick,
    Chance,
    OneOf,
    Delay,
    Again,
    EitherWay,
    Then,
    Tell,
    Title,
    Say,
    Act,
    Ending,
    Guarded,
    After,
    Wait,
    Lapses,
    Paced,
    Invented,
    Sum,
    Average,
    None
};

} // namespace hearsay::syntax
