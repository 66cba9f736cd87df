#pragma once

#include "formats/markup/Links.h"

#include <cstdint>

namespace hearsay::notes {

/// Without its emphasis, its code, and whatever is struck out or is a comment.
struct MarkdownLine {
    /// A `Sequel` follows another line of its paragraph or its bullet. A table's `Row` has colons between its cells.
    enum class Form : std::uint8_t { Heading, Bullet, Row, Opening, Sequel };

    Form form = Form::Opening;
    std::size_t level = 0; ///< Of a heading; or else how many lists it is within.
    std::string text;
};

struct FencedChart {
    std::string text;
    std::size_t line = 0; ///< How many come before it.
};

struct Markdown {
    std::vector<MarkdownLine> lines;
    std::vector<FencedChart> charts; ///< In Mermaid.
};

/// As Obsidian reads it.
[[nodiscard]] Markdown markdownOf(std::string_view text, Links& links);

} // namespace hearsay::notes
