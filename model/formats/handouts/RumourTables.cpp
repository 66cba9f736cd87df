#include "formats/handouts/RumourTables.h"

#include "core/Text.h"
#include "formats/handouts/Phrases.h"

#include <numeric>

namespace hearsay {
namespace {

constexpr std::size_t mostInTable = 10;

book::Words truthOf(const LocalRumour::Origin& origin, const Narrator& narrator)
{
    constexpr std::array<std::string_view, howNames.size()> ways{
        " knows it at first hand.", " saw it.", " started it.", " started it.", " worked it out.", " imagined it."};
    std::string source = !origin.person ? ""
                         : origin.isLie ? ' ' + narrator.nameOf(origin.person) + " made it up."
                                        : ' ' + narrator.nameOf(origin.person) + nameOf(origin.how, ways);
    if (origin.garbler)
        source = ' ' + narrator.nameOf(origin.garbler) + " got the name wrong.";
    return {book::strong(origin.isTrue    ? "True."
                         : origin.wasTrue ? "No longer true."
                                          : "False."),
            {source + (origin.truth ? " In fact " + narrator.say(*origin.truth) + '.' : "")}};
}

book::Chapter tableOf(std::span<const LocalRumour> rumours, const Edition& edition)
{
    const Narrator narrator = narratorOf(edition);
    std::vector<float> weights;
    std::ranges::transform(rumours, std::back_inserter(weights), &LocalRumour::weight);
    const std::vector<int> faces = facesFor(weights);
    book::Table table{{{'d' + std::to_string(std::reduce(faces.begin(), faces.end())), 0.7F},
                       {"They say that…", 4},
                       {"Told by", 2.3F}}};
    if (edition.reader.isAuthor())
        table.columns.push_back({"The truth, and the source", 3});
    for (int roll = 1, i = 0; const LocalRumour& rumour : rumours) {
        const int last = roll + faces[i++] - 1;
        table.rows.push_back({{book::strong(std::to_string(roll) + (last > roll ? "–" + std::to_string(last) : ""))},
                              book::plain(capitalised(narrator.say(rumour.claim)) + '.'),
                              {book::quiet(someOf(rumour.tellers, narrator, 2))}});
        if (rumour.origin)
            table.rows.back().push_back(truthOf(*rumour.origin, narrator));
        roll = last + 1;
    }
    const SubjectId place = rumours.front().place;
    const bool isOnlyOne = !edition.rumours.front().place;
    return {.title = place       ? capitalised(narrator.nameOf(place))
                     : isOnlyOne ? "Anywhere"
                                 : "Out and about",
            .blocks = {std::move(table)},
            .startsPage = false};
}

} // namespace

std::vector<int> facesFor(std::span<const float> weights)
{
    constexpr std::array dice{4, 6, 8, 10, 12, 20};
    std::vector<int> faces(weights.size(), 1);
    for (auto spare = *std::ranges::lower_bound(dice, std::ssize(weights)) - std::ssize(weights); spare > 0; --spare) {
        const auto indices = std::views::iota(std::size_t{0}, weights.size());
        ++faces[*std::ranges::max_element(indices, {},
                                          [&](std::size_t i) { return weights[i] / static_cast<float>(faces[i]); })];
    }
    return faces;
}

book::Book rumourTablesOf(const Edition& edition)
{
    book::Book book{edition.scenario.title.empty() ? "Rumours" : edition.scenario.title + ": rumours", leadOf(edition)};
    for (std::span<const LocalRumour> rest = edition.rumours; !rest.empty();) {
        const auto count = static_cast<std::size_t>(
            std::ranges::find_if(rest, [&](const LocalRumour& each) { return each.place != rest.front().place; })
            - rest.begin());
        book.chapters.push_back(tableOf(rest.first(std::min(count, mostInTable)), edition));
        rest = rest.subspan(count);
    }
    if (book.chapters.empty())
        book.opening.emplace_back(book::Paragraph{book::plain("Nothing is being said.")});
    return book;
}

} // namespace hearsay
