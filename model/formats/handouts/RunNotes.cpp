#include "formats/handouts/RunNotes.h"

#include "core/Text.h"
#include "formats/books/BookWriters.h"
#include "formats/handouts/PersonPages.h"
#include "formats/handouts/Phrases.h"
#include "formats/syntax/MarkdownText.h"

namespace hearsay {

NoteExtras notesOfRun(const Edition& edition)
{
    const std::map<std::string, std::string> links = noteLinksOf(edition.scenario);
    const auto linksTo = [&](std::span<const PersonId> people) {
        std::vector<std::string> found;
        for (const PersonId person : people) {
            if (const auto link = links.find(edition.society.cast()[person].id); link != links.end())
                found.push_back(link->second);
        }
        return joined(found, ", ");
    };
    NoteExtras extras;
    const PersonPages pages(edition);
    for (const Person& person : edition.scenario.people) {
        if (const std::vector<book::Block> blocks = pages.partInRunOf(person.id); !blocks.empty())
            extras.ofPeople[person.id] = book::markdownOf(blocks);
    }
    for (const Tale& tale : edition.log().tales())
        extras.pages.push_back({tale.title, markdownParagraph(tale.text) + "\n\n" + linksTo(tale.people) + '\n'});
    std::string all = markdownParagraph(leadOf(edition)) + "\n\n";
    for (const Story& story : edition.stories.entries())
        all += "- *" + markdownText(timeOf(story.t, edition)) + "* " + markdownText(story.text) + ' '
               + linksTo(story.people) + '\n';
    extras.pages.push_back({"All that happened", std::move(all)});
    return extras;
}

} // namespace hearsay
