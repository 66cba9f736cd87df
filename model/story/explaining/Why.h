#pragma once

#include "story/telling/Story.h"
#include "story/wording/Narrator.h"

namespace hearsay {

/// One link in the chain behind a story.
struct Reason {
    Seconds t = 0;
    std::string text;
    std::string detail;
    Verdict verdict = Verdict::Fact;
    std::size_t story = 0;        ///< If the link is itself a story.
    std::vector<PersonId> people; ///< Whose doing it is.
};

/// The events and beliefs that led to a story, from what the author wrote up to the story itself. A long chain keeps
/// its origin and its latest links.
[[nodiscard]] std::vector<Reason> explain(const Story& story, const SharedLog<Story>& stories, const Society& society,
                                          const ClaimWordings& claims, const Chosen& chosen = {});

/// The same for any moment, such as that of somebody's latest evidence.
[[nodiscard]] std::vector<Reason> explain(MomentId moment, const SharedLog<Story>& stories, const Society& society,
                                          const ClaimWordings& claims);

[[nodiscard]] Reason describeEvent(const Event& event, const Society& society, const ClaimWordings& claims);

} // namespace hearsay
