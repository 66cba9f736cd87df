#pragma once

#include "formats/pages/CastSvg.h"

#include <variant>

// Something to hand out, apart from how it is set. All its words are plain text, which each writer escapes.
namespace hearsay::book {

struct Span {
    enum class Style : std::uint8_t { Plain, Strong, Quiet };

    std::string text;
    Style style = Style::Plain;
    std::string link; ///< The `key` of a chapter.
};

using Words = std::vector<Span>;

[[nodiscard]] inline Span strong(std::string text)
{
    return {std::move(text), Span::Style::Strong};
}
[[nodiscard]] inline Span quiet(std::string text)
{
    return {std::move(text), Span::Style::Quiet};
}
[[nodiscard]] inline Words plain(std::string text)
{
    return {{std::move(text)}};
}

struct Heading {
    std::string text;
};

struct Paragraph {
    Words words;
};

/// In a frame, and on one page if it can be: something to read aloud, or to cut out.
struct Card {
    std::string title;
    std::vector<Words> paragraphs;
};

struct List {
    struct Item {
        Words words;
        std::optional<Looks> face; ///< In place of its bullet.
    };

    std::vector<Item> items;
    bool isNumbered = false;
};

struct Table {
    struct Column {
        std::string title; ///< If no column has one, there is no header.
        float share = 1;   ///< Of the width, against the others.
    };

    std::vector<Column> columns;
    std::vector<std::vector<Words>> rows; ///< A cell for each column.

    [[nodiscard]] bool hasHeader() const { return !std::ranges::all_of(columns, &std::string::empty, &Column::title); }
};

/// A whole `svg` element that Hearsay has drawn.
struct Drawing {
    std::string svg;
};

struct Figure {
    std::variant<GraphSheet, Drawing> picture;
    std::string caption;
};

using Block = std::variant<Heading, Paragraph, Card, List, Table, Figure>;

struct Chapter {
    std::string title;
    std::string lead;
    std::vector<Block> blocks;
    std::optional<Looks> face;
    std::string key;        ///< For links to it.
    bool startsPage = true; ///< The first chapter follows the title of a book with no `opening` on its page.
};

struct Book {
    std::string title;
    std::string lead;
    std::vector<Block> opening; ///< Under the title.
    std::vector<Chapter> chapters;

    [[nodiscard]] bool startsPage(const Chapter& chapter) const
    {
        return chapter.startsPage && (&chapter != &chapters.front() || !opening.empty());
    }
};

enum class Paper : std::uint8_t { A4, Letter };
inline constexpr std::array<std::string_view, 2> paperNames{"a4", "letter"};

} // namespace hearsay::book
