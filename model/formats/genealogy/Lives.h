#pragma once

#include "formats/genealogy/FamilyTree.h"

// A tree gives dates over centuries, and a story needs to know who is alive on one day, and how old.
namespace hearsay {

struct Life {
    enum class State : std::uint8_t { Unborn, Living, Dead, TooOld };

    State state = State::Living;
    std::optional<int> age;  ///< For the dead, the one that they reached.
    bool mayBeChild = false; ///< They have no age, and the dates leave a doubt even if they are married.

    [[nodiscard]] bool isBorn() const { return state != State::Unborn; }
};

struct Lives {
    std::optional<TreeDate> present; ///< None in a tree with no dates.
    bool isChosen = false;           ///< The author named the year, so much of the tree may lie ahead.
    std::vector<Life> each;          ///< By individual.
};

[[nodiscard]] Lives livesIn(const FamilyTree& tree, const ImportChoices& choices);

} // namespace hearsay
