#include "formats/handouts/Phrases.h"

#include "core/Text.h"

namespace hearsay {

Narrator narratorOf(const Edition& edition)
{
    return Narrator(edition.society, edition.claims).everyday();
}

std::string leadOf(const Edition& edition)
{
    const PersonId reader = edition.society.cast().find(edition.reader.id);
    const Seconds now = edition.society.now();
    return (edition.reader.isAuthor() ? "The whole truth"
            : reader                  ? "What " + narratorOf(edition).nameOf(reader, "full") + " knows or believes"
                                      : "What is known to all")
           + (now < 1                  ? ", as the story opens"
              : edition.scenario.clock ? ", at " + timeOf(now, edition)
                                       : ", after " + clockText(now) + " of play")
           + (edition.reader.isAuthor() ? ". Not for players." : ".");
}

std::string someOf(std::span<const PersonId> people, const Narrator& narrator, std::size_t most)
{
    std::vector<std::string> names;
    for (const PersonId person : people | std::views::take(people.size() > most ? most - 1 : most))
        names.push_back(narrator.nameOf(person));
    if (names.size() < people.size())
        names.push_back(std::to_string(people.size() - names.size()) + " more");
    return listed(names);
}

std::string timeOf(Seconds t, const Edition& edition)
{
    return edition.scenario.clock ? edition.scenario.clock->textAt(t) : clockText(t);
}

} // namespace hearsay
