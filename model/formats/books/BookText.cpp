#include "formats/books/BookText.h"

namespace hearsay::book {
namespace {

struct WordGatherer {
    void add(const Words& words, char end = '\n')
    {
        for (const Span& span : words)
            text += span.text;
        text += end;
    }

    void add(const std::string& title, const std::string& lead, const std::vector<Block>& blocks)
    {
        text += title + '\n' + lead + '\n';
        for (const Block& block : blocks)
            std::visit(*this, block);
    }

    void operator()(const Heading& heading) { text += heading.text + '\n'; }
    void operator()(const Paragraph& paragraph) { add(paragraph.words); }
    void operator()(const Figure& figure) { text += figure.caption + '\n'; }

    void operator()(const Card& card)
    {
        text += card.title + '\n';
        for (const Words& words : card.paragraphs)
            add(words);
    }

    void operator()(const List& list)
    {
        for (const List::Item& item : list.items)
            add(item.words);
    }

    void operator()(const Table& table)
    {
        for (const std::vector<Words>& row : table.rows) {
            for (const Words& cell : row)
                add(cell, &cell == &row.back() ? '\n' : '\t');
        }
    }

    std::string text;
};

} // namespace

std::string textOf(const Book& book)
{
    WordGatherer words;
    words.add(book.title, book.lead, book.opening);
    for (const Chapter& chapter : book.chapters)
        words.add(chapter.title, chapter.lead, chapter.blocks);
    return std::move(words.text);
}

} // namespace hearsay::book
