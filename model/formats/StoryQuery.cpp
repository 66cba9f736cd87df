#include "formats/StoryQuery.h"

#include <QString>
#include <algorithm>

namespace hearsay {
namespace {

/// Decoding 100,000 stories would be felt, and only a word beyond ASCII needs it.
bool mentions(std::string_view text, const std::string& word)
{
    if (std::ranges::any_of(word, [](char letter) { return (letter & 0x80) != 0; }))
        return QString::fromUtf8(text.data(), std::ssize(text))
            .contains(QString::fromStdString(word), Qt::CaseInsensitive);
    return QLatin1String(text.data(), std::ssize(text))
        .contains(QLatin1String(word.data(), std::ssize(word)), Qt::CaseInsensitive);
}

} // namespace

bool StoryQuery::passes(const Story& story, const std::function<const std::string&(PersonId)>& idOf) const
{
    const auto isWanted = [&](PersonId person) { return people.contains(idOf(person)); };
    const auto isMentioned = [&](const std::string& word) {
        return mentions(story.text, word) || mentions(story.rule, word)
               || mentions(verdictNames[static_cast<std::size_t>(story.verdict)], word);
    };
    return (verdicts.empty() || verdicts.contains(story.verdict)) && (rules.empty() || rules.contains(story.rule))
           && (!stories || stories->contains(story.id))
           && (people.empty() || std::ranges::any_of(story.people, isWanted))
           && std::ranges::all_of(words, isMentioned);
}

} // namespace hearsay
