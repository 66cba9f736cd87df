#pragma once

#include "formats/genealogy/FamilyTree.h"

// What GEDCOM's tags and fixed values mean.
namespace hearsay {

/// The list has a space round each tag.
[[nodiscard]] bool isTagAmong(std::string_view tag, std::string_view tags);
[[nodiscard]] std::optional<TreeEvent::Kind> eventKindOf(std::string_view tag);
/// Of a family's status, or of the type of one of its events.
[[nodiscard]] bool endsMarriage(std::string_view value);
/// Of a pedigree or a status, in lower case. None for birth, adoption and the like.
[[nodiscard]] std::optional<Parentage> unusualParentageIn(std::string_view word);

struct AssociateRole {
    std::string kind; ///< What the associate is to the individual. Empty if it is not said.
    bool isReversed = false;
    bool outlastsEvent = true; ///< As a godmother's does, and a priest's does not.
};

/// From version 7's ROLE and its PHRASE, or from the free text of an earlier RELA.
[[nodiscard]] AssociateRole associateRoleOf(std::string_view role, std::string_view phrase);

} // namespace hearsay
