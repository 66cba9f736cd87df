#pragma once

#include "scenario/Backstory.h"

#include <map>

namespace hearsay {

/// What was in the middle of happening when a moment of a run was saved as a scenario. It is taken up as the run
/// starts, but for whatever names a rule or a subject that has since gone. Times are seconds from the start.
struct UnderWay {
    /// Who plays which role of a rule. A variable has a claim with no kind about one id, and a `?Tale` a whole claim.
    using Roles = std::map<std::string, WrittenClaim>;

    struct Happening {
        WrittenClaim deed;
        std::optional<WrittenClaim> about;
        std::vector<std::string> tags;
        std::vector<std::string> witnesses;
        float when = 0;
        bool isUnnoticed = false; ///< By its target.
        bool isFounded = false;   ///< Of `about`.
        bool isNews = false;      ///< No rule has been told of it yet.
        bool operator==(const Happening&) const = default;
    };

    /// A rule that waits for its next event, or for its delay to pass.
    struct Match {
        std::string rule;
        Roles roles;
        std::vector<std::size_t> after;  ///< The events that it has matched, by their places in `events`.
        std::vector<Roles> vetoes;       ///< Casts that an `unless` has ruled out.
        std::optional<float> firesAt;    ///< Unset while it waits for an event.
        std::optional<std::size_t> plot; ///< Of a beat: by its place in `plots`.
        bool operator==(const Match&) const = default;
    };

    /// A beat that a plot has come to.
    struct Cue {
        std::string rule;
        Roles roles;
        std::size_t fork = 0; ///< The same for those that follow one firing.
        float opensAt = 0;
        std::vector<std::string> witnesses; ///< Of the plot so far.

        bool operator==(const Cue&) const = default;
    };

    struct Plot {
        std::string rule; ///< That opened it.
        std::string title;
        std::vector<std::string> people;
        std::vector<std::string> done; ///< The beats that have had their turn.
        std::vector<Cue> cues;

        bool operator==(const Plot&) const = default;
    };

    /// What `again` holds back.
    struct Rest {
        std::string rule;
        Roles roles;
        std::optional<float> until; ///< Unset for good.
        bool operator==(const Rest&) const = default;
    };

    struct Errand {
        std::string who;
        std::string kind;
        std::string whom;
        std::string place;
        std::optional<float> seconds;
        std::string discretion;
        bool operator==(const Errand&) const = default;
    };

    /// Between two people who have no tie to write it on.
    struct Feeling {
        std::string from;
        std::string to;
        float strength = 0;
        bool operator==(const Feeling&) const = default;
    };

    std::vector<Happening> events;
    std::vector<Plot> plots;
    std::vector<Match> matches;
    std::vector<Rest> rests;
    std::vector<Errand> errands;
    std::vector<Feeling> feelings;

    bool operator==(const UnderWay&) const = default;
};

} // namespace hearsay
