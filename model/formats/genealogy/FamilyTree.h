#pragma once

#include "formats/genealogy/TreeDate.h"
#include "formats/importing/Import.h"

#include <deque>

namespace hearsay {

struct TreeEvent {
    enum class Kind : std::uint8_t {
        Birth,
        Christening,
        Death, ///< Or whatever follows one, such as a burial.
        Marriage,
        Divorce,
        Plan, ///< It is often written down before it happens, as a graduation is.
        Other,
    };

    Kind kind = Kind::Other;
    DateSpan date;
    std::optional<int> age;
    bool isAsserted = true; ///< Else it is a form that was left blank.
};

/// Individuals are referred to by their positions in the tree.
struct Individual {
    std::string key; ///< As the file has it, without the @ signs.
    std::size_t line = 0;
    bool isDescribed = false;
    std::string name; ///< With the surname between slashes.
    std::string given;
    std::string surname;
    std::string title;
    std::string sex;
    std::string occupation;
    std::string rank;
    std::string notes;
    std::vector<TreeEvent> events;
    std::optional<int> statedAge;
};

/// What a spouse is to a child of their family. Of several statements, the one that is last here stands.
enum class Parentage : std::uint8_t { None, Parent, Step, Foster, Denied };

struct Child {
    std::size_t individual = 0;
    Parentage ofHusband = Parentage::None;
    Parentage ofWife = Parentage::None;
};

struct Family {
    std::size_t line = 0;
    std::vector<std::size_t> spouses;
    std::optional<std::size_t> husband;
    std::optional<std::size_t> wife;
    std::vector<Child> children;
    std::vector<TreeEvent> events;
};

/// `from` is the godfather, or whatever else, of `to`.
struct Association {
    std::size_t from = 0;
    std::size_t to = 0;
    std::size_t line = 0;
    std::string kind;
};

struct FamilyTree {
    std::deque<Individual> individuals;
    std::deque<Family> families;
    std::vector<Association> associations;
    std::optional<TreeDate> saved;
};

/// As UTF-8, from that or UTF-16, or from ANSEL or the Latin of Windows or DOS if the header says so.
[[nodiscard]] std::string gedcomText(std::string_view bytes, const std::string& file);
[[nodiscard]] FamilyTree readFamilyTree(std::string_view text, const Import& import);

} // namespace hearsay
