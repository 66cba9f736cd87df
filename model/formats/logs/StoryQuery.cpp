#include "formats/logs/StoryQuery.h"

#include "core/Text.h"
#include "story/telling/Story.h"

#include <algorithm>

namespace hearsay {

bool StoryQuery::passes(const Story& story, const std::function<const std::string&(PersonId)>& idOf) const
{
    const auto isWanted = [&](PersonId person) { return people.contains(idOf(person)); };
    const std::string wording =
        words.empty() ? "" : folded(story.text + '\n' + story.rule + '\n' + nameOf(story.verdict, verdictNames));
    const auto isMentioned = [&](const std::string& word) { return wording.find(folded(word)) != std::string::npos; };
    return (verdicts.empty() || verdicts.contains(story.verdict)) && (rules.empty() || rules.contains(story.rule))
           && (!stories || stories->contains(story.id))
           && (people.empty() || std::ranges::any_of(story.people, isWanted))
           && std::ranges::all_of(words, isMentioned);
}

} // namespace hearsay
