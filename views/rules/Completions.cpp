#include "rules/Completions.h"

#include "scenario/ReservedWords.h"
#include "scenario/editing/CastEdits.h"
#include "society/Lexicon.h"
#include "theme/Theme.h"

namespace hearsay {
namespace {

std::vector<std::string> wordsOf(syntax::Part part, const Scenario& scenario, const Problems::Vocabulary& vocabulary)
{
    using syntax::Part;
    std::vector<std::string> found;
    const auto add = [&](const auto& range) {
        for (const auto& word : range)
            found.emplace_back(word);
    };
    const auto addMade = [&](Mention::Kind wanted) {
        for (const auto& [word, kind] : vocabulary) {
            if (kind == wanted)
                found.push_back(word);
        }
    };
    const Sorts allowed = sortOfPart(part).allowed;
    if ((allowed & sorts::person) != 0)
        add(scenario.people | std::views::transform(&Person::id));
    if ((allowed & sorts::thing) != 0)
        add(scenario.things | std::views::transform(&Thing::id));
    if ((allowed & sorts::place) != 0 && scenario.stage)
        add(scenario.stage->places | std::views::transform(&Place::id));
    if ((allowed & sorts::group) != 0)
        add(scenario.groups | std::views::transform(&Group::id));
    if (part == Part::Kind) {
        add(kindsIn(scenario));
        add(scenario.secrets | std::views::transform(&Secret::id));
        addMade(Mention::Kind::Claim);
    }
    if (part == Part::Kind || part == Part::Type) {
        add(std::array{"meet", part == Part::Type ? "any" : "tell"});
        addMade(Mention::Kind::Event);
        for (const Lexicon builtIn; const std::string_view word : worldWords) {
            if (part == Part::Kind || !words::isState(builtIn.find(word)))
                found.emplace_back(word);
        }
    } else if (part == Part::Trait) {
        found.emplace_back("stress");
        add(builtInTraits);
        add(traitsOfRoles);
        addMade(Mention::Kind::Trait);
        for (const Person& person : scenario.people)
            add(std::views::keys(person.traits));
    } else if (part == Part::Tag) {
        addMade(Mention::Kind::Tag);
    } else if (part == Part::Group) {
        add(scenario.groups | std::views::transform(&Group::id));
    } else if (part == Part::ThingTag) {
        std::ranges::for_each(scenario.things, add, &Thing::tags);
    }
    return found;
}

} // namespace

syntax::Completion completionOf(const QString& textSoFar, const Scenario& scenario,
                                const Problems::Vocabulary& vocabulary)
{
    constexpr std::size_t mostShown = 8;
    syntax::Completion completion = syntax::completionOf(
        textSoFar.toStdString(), [&](syntax::Part part) { return wordsOf(part, scenario, vocabulary); });
    completion.words.resize(std::min(completion.words.size(), mostShown));
    return completion;
}

} // namespace hearsay
