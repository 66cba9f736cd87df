#pragma once

#include "society/Lexicon.h"

#include <span>

namespace hearsay {

enum class Verb : std::uint8_t {
    Do,
    Tell,
    Ask,
    Take,
    Give,
    Drop,
    Hide,
    Die,
    Depart,
    Arrive,
    Seek,
    MeetInPrivate,
    Follow,
    Avoid,
    GoHome,
    GoTo,
    Fetch,
    Search,
    Play,
    GiveUp
};

/// Something that a rule, a player or a game can have somebody do.
struct Act {
    enum class Way : std::uint8_t {
        Deed,    ///< It is seen and talked of, and changes nothing by itself.
        World,   ///< It changes the world at once.
        Errand,  ///< It sends them somewhere.
        Control, ///< It is about who decides for them.
    };

    /// One of those who have a part in it.
    struct Party {
        std::string_view key; ///< In an input.
        Sorts allowed = sorts::person;
    };

    Verb verb = Verb::Do;
    Way way = Way::Deed;
    std::string_view input;     ///< Its key as an input. Empty if it is only an effect.
    std::vector<Party> parties; ///< In the order of its event, and as A, B and C.
    Word event;
    std::string_view errandName;
    std::string_view activity; ///< Of somebody on the errand.

    // As an effect: see `RuleForm`. Empty if it has a form of its own there, or is only an input.
    std::string_view syntax;
    std::string_view sentence;

    /// The position of the first party that is only ever of that sort.
    [[nodiscard]] std::optional<std::size_t> positionOf(Sort sort) const;
};

[[nodiscard]] std::span<const Act> acts();
[[nodiscard]] const Act& actOf(Verb verb);
/// The act that changes the world with this event. Null if there is none.
[[nodiscard]] const Act* actBehind(Word event);

} // namespace hearsay
