#include "formats/notes/CardSorting.h"

#include "core/Text.h"
#include "formats/cells/Headings.h"
#include "formats/notes/KindPhrase.h"
#include "scenario/EverydayWords.h"
#include "scenario/WordLists.h"

#include <QString>

namespace hearsay::notes {
namespace {

/// "Assign rooms", "Development" and "Start" do. "Ann's dad", "The miller" and "old tom" do not.
bool readsLikeTopic(std::string_view name)
{
    const std::vector<std::string> words = wordsOfKey(name);
    if (words.empty() || mentionsKin(name) || std::ranges::any_of(words, isTitle) || opensDescription(words.front()))
        return false;
    constexpr std::size_t shortestStem = 4; // "Clement" and "Guinness" are names.
    const auto endsAbstractly = [&](std::string_view ending) {
        return words.back().ends_with(ending) && words.back().size() > ending.size() + shortestStem;
    };
    const bool isInSentenceCase = QString::fromUtf8(name).front().isUpper() && words.size() > 1 && !readsLikeName(name);
    return isInSentenceCase || isListed("step of a chart", words.front())
           || std::ranges::any_of(wordsUnder("ends an abstract noun"), endsAbstractly);
}

bool isBetweenPeople(const DrawnTie& arrow)
{
    const KindPhrase phrase = phrasesOfDescription(arrow.label).front();
    return !phrase.is().empty() && !isListed("of things too", phrase.kind.substr(0, phrase.kind.find(' ')));
}

/// A card with no arrow may be a comment, so it has no say unless all are such.
bool isOfTopics(const Notebook& notebook, std::span<const std::size_t> cards, std::span<const DrawnTie> arrows)
{
    std::set<std::size_t> linked, people;
    for (const DrawnTie& arrow : arrows) {
        linked.insert({arrow.from, arrow.to});
        if (isBetweenPeople(arrow))
            people.insert({arrow.from, arrow.to});
    }
    if (linked.empty())
        linked.insert(cards.begin(), cards.end());
    auto topics = std::ranges::count_if(arrows, [](const DrawnTie& arrow) { return yesOrNo(arrow.label).has_value(); });
    for (const std::size_t card : linked) {
        const Note& note = notebook.notes[card];
        if (note.sort == NoteSort::Person)
            people.insert(card);
        else if (note.isOpen() ? readsLikeTopic(note.name) && !people.contains(card) : note.sort >= NoteSort::Diary)
            ++topics;
    }
    return topics > std::max<std::ptrdiff_t>(std::ssize(people), 1) && topics * 3 >= std::ssize(linked);
}

/// Whether people have a folder of their own, or most cards do. A note from any other is then hardly a person.
bool areFiledBySort(const Notebook& notebook, std::span<const std::size_t> cards)
{
    std::size_t filed = 0;
    for (const std::size_t card : cards) {
        if (const Note& note = notebook.notes[card]; note.ground == "its folder")
            filed += note.sort == NoteSort::Person ? cards.size() : 1;
    }
    return 2 * filed > cards.size();
}

} // namespace

void sortPlainCards(Notebook& notebook, std::span<const std::size_t> cards, std::span<const DrawnTie> arrows)
{
    std::deque<Note>& notes = notebook.notes;
    const bool isCast = !isOfTopics(notebook, cards, arrows);
    const bool areFiled = areFiledBySort(notebook, cards);
    for (const std::size_t card : cards) {
        Note& note = notes[card];
        if (note.isOpen() && isCast && !(areFiled && note.path.find('/') != std::string::npos))
            note.takeFor(NoteSort::Person, "its box");
    }
    for (const bool needsEverydayWord : {true, false}) {
        for (const DrawnTie& arrow : arrows) {
            for (const auto& [end, other] : {std::pair{arrow.from, arrow.to}, {arrow.to, arrow.from}}) {
                Note& note = notes[end];
                if (note.isOpen() && !readsLikeTopic(note.name)
                    && (needsEverydayWord ? isBetweenPeople(arrow)
                                          : !arrow.label.empty() && notes[other].sort == NoteSort::Person))
                    note.takeFor(NoteSort::Person, "an arrow");
            }
        }
    }
    for (const std::size_t card : cards) {
        if (notes[card].isOpen())
            notes[card].takeFor(NoteSort::Other, isCast ? "its folder" : groundOfTopics);
    }
}

} // namespace hearsay::notes
