#pragma once

#include "formats/genealogy/FamilyTree.h"

namespace hearsay {

/// One statement that somebody is a child of a family. A file makes up to three, of which some say more than others.
struct ChildLink {
    std::size_t family = 0;
    std::size_t individual = 0;
    std::optional<Parentage> ofHusband;
    std::optional<Parentage> ofWife;
    bool isAdoption = false;
    bool isOfEvent = false;
    bool namesAdopter = false;

    /// Takes in one of the lines under it.
    void read(std::string_view tag, std::string_view value);
};

/// A family names its members, and each of them names the family. This makes one child of all that they say.
void attachChildren(std::span<ChildLink> links, FamilyTree& tree);

} // namespace hearsay
