#pragma once

#include "core/Time.h"
#include "society/Claim.h"
#include "story/forms/Clip.h"
#include "story/forms/Outcome.h"
#include "story/wording/Wording.h"

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace hearsay {

class Cast;

/// A log already says all that happened, so its stories enact nothing and send nobody anywhere.
enum class EventSource : std::uint8_t { Run, Log };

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
    std::string plot;       ///< The rule that opened its plot, if it is in one.
    bool isAuthors = false; ///< Its rule is none of the built-in ones.
    std::string title;      ///< What its plot, or else its rule, calls the thread, if anything.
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
    std::vector<Claim> drawsOn; ///< The ties, as they are stated, and the secrets that its rule asked for.
    std::string figures;        ///< The numbers that the rule's conditions read, in words.
    std::vector<Outcome> outcomes;
};

/// Whether somebody's line in a story is not said aloud.
[[nodiscard]] bool isThought(PersonId speaker, const Story& story);
/// To whom somebody's line in a story is said. Nobody, if it is only thought, or it could be several.
[[nodiscard]] PersonId listenerTo(PersonId speaker, const Story& story);
/// The text of a story that has only speech: `Mara: “Thief!”`
[[nodiscard]] std::string scriptOf(std::span<const Speech> speech, const Cast& cast);

} // namespace hearsay
