#include "story/telling/Story.h"

#include "core/Text.h"
#include "society/Cast.h"

namespace hearsay {

bool isThought(PersonId speaker, const Story& story)
{
    return std::ranges::any_of(
        story.gestures, [&](const Gesture<PersonId>& each) { return each.who == speaker && isInward(each.clip); });
}

PersonId listenerTo(PersonId speaker, const Story& story)
{
    if (isThought(speaker, story))
        return {};
    for (const auto& [who, clip, toward] : story.gestures) {
        if (who == speaker && isPerson(toward))
            return toward;
    }
    for (const Speech& speech : story.speech) {
        if (speech.speaker != speaker)
            return speech.speaker;
    }
    // Two who are in a story because of an event, such as a meeting, are most likely face to face.
    const bool isOfTwo =
        story.people.size() == 2 && !story.because.empty() && std::ranges::count(story.people, speaker) > 0;
    return isOfTwo ? story.people[story.people.front() == speaker ? 1 : 0] : PersonId();
}

std::string scriptOf(std::span<const Speech> speech, const Cast& cast)
{
    std::vector<std::string> lines;
    for (const Speech& each : speech)
        lines.push_back(isolated(cast.calledBy(each.speaker)) + ": “" + each.text + "”");
    return joined(lines, " ");
}

} // namespace hearsay
