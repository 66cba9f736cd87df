#pragma once

#include "formats/json/JsonText.h"
#include "formats/logs/StoryLog.h"
#include "story/explaining/StoryThreads.h"

// What a run can be written out as. Each line ends in its line break.

namespace hearsay {

/// Who can hear a line is known only as it is said.
[[nodiscard]] JsonText storyJson(const Story& story, const Society& society,
                                 const std::function<JsonText(const Speech&)>& hearersOf = {});
[[nodiscard]] JsonText speechJson(const Speech& speech, const Society& society);
[[nodiscard]] JsonText eventJson(const Event& event, const Society& society);
[[nodiscard]] JsonText beliefJson(PersonId holder, const Belief& belief, const Society& society);
[[nodiscard]] JsonText claimJson(const std::optional<Claim>& claim, const Society& society);
[[nodiscard]] JsonText reasonJson(const Reason& reason);

[[nodiscard]] std::string storyJsonLine(const Story& story, const Society& society);
[[nodiscard]] std::string storiesJson(const StoryLog& log);
[[nodiscard]] std::string storyTextLine(const Story& story, const Society& society);

/// The events among the chronicle's moments, from `firstMoment` on.
[[nodiscard]] std::string eventLines(const Society& society, std::size_t firstMoment = 0);
[[nodiscard]] std::string beliefLines(const Society& society, PersonId holder);
[[nodiscard]] std::string beliefChangeLine(const BeliefChange& change, const Society& society);
[[nodiscard]] std::string sightingLine(const Society& society, PersonId who, const Sighting& sighting);
/// With each story's why.
[[nodiscard]] std::string threadJsonLine(const Thread& thread, const SharedLog<Story>& stories, const Society& society,
                                         const ClaimWordings& claims, const Chosen& chosen = {});
[[nodiscard]] std::string threadText(const Thread& thread, const SharedLog<Story>& stories, const Society& society);

} // namespace hearsay
