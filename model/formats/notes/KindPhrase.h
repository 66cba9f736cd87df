#pragma once

#include "scenario/Person.h"

#include <string>
#include <string_view>
#include <vector>

namespace hearsay::notes {

/// The words beside a link that say how two people stand.
struct KindPhrase {
    std::string kind;
    bool isKnown = false;    ///< It is an everyday word, or tells of a group or a killing.
    bool isFromSelf = false; ///< "Owes" and "father of" are said of the note's person, and "father" of the other.
    bool isSecret = false;
    bool isDead = false; ///< The other is.
    // Each of these may be either of the two people.
    std::optional<Pronouns> subject; ///< Of "she owes money".
    std::optional<Pronouns> object;  ///< Of "blackmails her".
    std::optional<Pronouns> owner;   ///< Of "her brother".

    /// The built-in kind that it counts as, if any.
    [[nodiscard]] std::string is() const;
};

/// Of "she", "her", "himself" and the like.
[[nodiscard]] std::optional<Pronouns> pronounsMeantBy(std::string_view word);

/// Of "Enemies" or "son (dead)", before a colon or over a list.
[[nodiscard]] KindPhrase phraseOfKey(std::string_view key);
/// Of "She is the daughter of", before a link.
[[nodiscard]] KindPhrase phraseOfLead(std::string_view lead);
/// Of "Fell out with her father,", by its last words.
[[nodiscard]] KindPhrase phraseOfApposition(std::string_view lead);
/// Of "her elder brother and rival, who left", after one. If none is known, there is one with its flags, whose kind is
/// the words themselves if they are few.
[[nodiscard]] std::vector<KindPhrase> phrasesOfDescription(std::string_view description);

inline constexpr std::string_view vagueTie = "linked with"; ///< Of a link with no words. It may mean kin.
inline constexpr std::string_view membership = "member of";
[[nodiscard]] bool tellsOfMembership(std::string_view kind);

} // namespace hearsay::notes
