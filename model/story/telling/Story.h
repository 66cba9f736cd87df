#pragma once

#include "core/Time.h"
#include "society/Claim.h"
#include "story/rules/Clip.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace hearsay {

/// A log already says all that happened, so its stories enact nothing and send nobody anywhere.
enum class EventSource : std::uint8_t { Run, Log };

/// One thing that a story changed.
struct Outcome {
    enum class Kind : std::uint8_t { Number, Strength, Link, Unlink, Event, Belief, Doubt, Errand, Want };

    Kind kind = Kind::Number;
    std::string name; ///< Of the number, the kind, the event, the errand, or the way in which a belief came.
    std::vector<PersonId> people;
    float before = 0;
    float after = 0;
    std::optional<Claim> claim;
    std::optional<EventId> event;
    bool isSecret = false;
};

inline constexpr std::array<std::string_view, 9> outcomeNames{"number", "strength", "link",   "unlink", "event",
                                                              "belief", "doubt",    "errand", "want"};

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

struct Speech {
    PersonId speaker;
    std::string line; ///< The id of its wording.
    std::string text;
    std::vector<Argument> arguments;
};

/// Which stories an export is to draw on, by id. It then says nothing that they do not. Empty for all of the run.
using Chosen = std::function<bool(std::size_t)>;

struct Story {
    std::size_t id = 0; ///< From 1.
    Seconds t = 0;
    std::string rule;
    MomentId moment;
    std::size_t thread = 0; ///< From 1, in order of each thread's first story.
    std::string title;      ///< What its rule would call the thread, if anything.
    bool isEnding = false;

    std::string text;
    std::string line; ///< The id of its wording.
    std::vector<Naming> namings;
    std::vector<Argument> arguments;
    std::vector<Speech> speech;
    std::vector<Gesture<PersonId>> gestures;

    std::vector<PersonId> people; ///< Those whom the text names come first.
    std::vector<std::pair<std::string, PersonId>> roles;
    std::vector<std::pair<std::string, SubjectId>> props; ///< The roles that things and places fill.
    Word place;

    PersonId holder;
    PersonId believer; ///< If set, the holder believes only that this person believes the claim.
    std::optional<Claim> claim;
    Verdict verdict = Verdict::Fact;
    std::optional<Claim> truth; ///< What the holder is left not knowing, if they are wrong.

    std::vector<EventId> because;
    std::string figures; ///< The numbers that the rule's conditions read, in words.
    std::vector<Outcome> outcomes;
};

} // namespace hearsay
