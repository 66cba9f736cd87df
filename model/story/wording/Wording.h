#pragma once

#include "scenario/Person.h"
#include "story/wording/Binding.h"

#include <map>

namespace hearsay {

/// A run of plain text, then perhaps a blank to fill.
struct Phrase {
    enum class Blank : std::uint8_t { None, Role, Claim, Place, Time, Word };

    std::string text;
    Blank blank = Blank::None;
    Slot slot = omitted;
    std::string form;     ///< What follows the dot in `{A.them}`. In a claim's wording, none leaves it to the narrator.
    Slot other = omitted; ///< The B of `{A.of B}`.
    std::string spelling; ///< Of the blank, without its braces.
};

using Wording = std::vector<Phrase>;

/// A `claim` line. Its subjects are in slots 0 to 3.
struct ClaimWording {
    Wording wording;
    std::optional<Wording> denial;
};

using ClaimWordings = std::map<Word, ClaimWording>;

/// Where a story's text names somebody, so that a retelling can name them otherwise.
struct Naming {
    std::uint32_t offset = 0;
    std::uint32_t length = 0;
    PersonId person;
};

/// What filled a blank, so that the line can be told again in another language.
struct Argument {
    std::string blank; ///< As its wording spells it.
    std::string text;
    SubjectId subject;
    std::optional<Claim> claim;
};

/// As it was written, with its blanks.
[[nodiscard]] std::string sourceOf(const Wording& wording);

/// With each `{A.full}` as `{A}`. A line is the same line, however fully it names people.
[[nodiscard]] std::string withoutFullNames(std::string source);

/// All that may follow the dot in a blank. One that is no name may also have a capital.
[[nodiscard]] std::vector<std::string> blankForms();

/// What a blank such as `{A.them}` or `{A.Them}` gives. Unset for any other form.
[[nodiscard]] std::optional<std::string> inflected(std::string_view form, Pronouns pronouns);

} // namespace hearsay
