#include "formats/handouts/Dossiers.h"

#include "core/Text.h"
#include "formats/handouts/PersonPages.h"
#include "formats/handouts/Phrases.h"
#include "scenario/editing/CastEdits.h"

namespace hearsay {
namespace {

constexpr std::size_t mostInGraph = 30; ///< More cannot be read on a page.

book::Figure graphOf(const Edition& edition, const PersonPages& pages)
{
    Scenario drawn = pages.cast;
    if (!edition.reader.isAuthor()) // A card says who else knows, which this reader cannot tell.
        drawn.secrets.clear();
    const bool isExcerpt = drawn.people.size() > mostInGraph;
    if (isExcerpt) {
        Ids ids;
        for (const Person& person : drawn.people)
            ids.push_back(person.id);
        std::ranges::stable_sort(ids, std::greater(), [&](const std::string& id) {
            return std::pair(id == edition.reader.id, pages.storiesOf(id).size());
        });
        ids.resize(mostInGraph);
        drawn = excerptOf(drawn, ids);
        for (Person& person : drawn.people.editAll())
            person.graph.reset();
    }
    GraphSheet sheet = GraphSheet::of(std::move(drawn));
    sheet.scheme = palette::light;
    sheet.scheme.canvas = 0xffffff;
    sheet.dressFrom(edition.scenario);
    return {std::move(sheet),
            isExcerpt ? "How the " + std::to_string(mostInGraph) + " who figure most stand." : "How they stand."};
}

} // namespace

book::Book dossiersOf(const Edition& edition, const ChartPainter& chartOf, const std::set<std::string>& only)
{
    const PersonPages pages(edition);
    book::Book book{edition.scenario.title.empty() ? "Dossiers" : edition.scenario.title, leadOf(edition)};
    for (const Person& person : pages.cast.people) {
        if (only.empty() || only.contains(person.id))
            book.chapters.push_back(pages.of(person));
    }
    std::ranges::stable_partition(book.chapters,
                                  [&](const book::Chapter& page) { return page.key == edition.reader.id; });
    if (!only.empty() || book.chapters.empty())
        return book;

    book.opening.emplace_back(graphOf(edition, pages));
    if (chartOf && edition.stories.size() > 0)
        book.opening.emplace_back(
            book::Figure{book::Drawing{chartOf(edition)}, "Lines meet where people share a story."});
    book::List contents;
    for (const book::Chapter& page : book.chapters)
        contents.items.push_back(
            {{{isolated(page.title), book::Span::Style::Strong, page.key}, book::quiet("  " + page.lead)},
             book.chapters.size() > mostInGraph ? std::nullopt : page.face});
    book.chapters.insert(book.chapters.begin(), {.title = "The cast", .blocks = {std::move(contents)}});
    return book;
}

} // namespace hearsay
