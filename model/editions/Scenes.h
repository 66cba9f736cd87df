#pragma once

#include "society/Society.h"
#include "story/telling/Story.h"

namespace hearsay {

/// Somebody's share of a story: their own part, and what was said or done to their face. It is never made from the
/// story's wording or title, as the narrator knows everything.
struct LivedScene {
    struct Turn {
        PersonId who;
        std::optional<Clip> clip;
        PersonId toward; ///< Nobody, unless the viewer knows them to be in the plot.
        std::string words;
    };
    struct Sequel {
        enum class Kind : std::uint8_t { Follows, Avoids, Warms, Cools, TieBegins, TieEnds };

        Kind kind = Kind::Follows;
        Claim claim; ///< The tie; or else just the viewer, and the other.
    };

    Seconds t = 0;
    MomentId last;            ///< It is told after this, and so after its own deeds.
    std::vector<Claim> deeds; ///< Those that are no news, and so matter only to the two concerned.
    std::vector<Turn> turns;
    std::vector<Sequel> sequels;

    /// Each once, with whoever acts first at the front.
    [[nodiscard]] std::vector<PersonId> people() const;
};

/// In order.
[[nodiscard]] std::vector<LivedScene> scenesLivedBy(PersonId viewer, const SharedLog<Story>& stories,
                                                    const Society& society, const Scenario& written);

} // namespace hearsay
