#pragma once

#include "core/Diagnostics.h"
#include "core/Vec2.h"

#include <optional>
#include <string_view>

namespace hearsay::notes {

/// Boxes and arrows, as a canvas or a flowchart has them.
struct Chart {
    struct Box {
        std::string id;
        std::string text; ///< In Markdown.
        std::string file; ///< Of a card that shows a note.
        bool isFrame = false;
        bool isEcho = false;             ///< Hearsay drew it, of what the notes beside it say.
        std::vector<std::size_t> frames; ///< Those that it lies within, from the innermost.
        std::optional<Vec2> at;          ///< In the units of the graph.
        std::size_t line = 0;
    };

    struct Arrow {
        std::size_t from = 0;
        std::size_t to = 0;
        std::string label;
        bool isDirected = true;
        bool isEcho = false;
        std::size_t line = 0;
    };

    std::vector<Box> boxes;
    std::vector<Arrow> arrows;
};

/// The id of each frame and arrow on a canvas that Hearsay writes begins so.
inline constexpr std::string_view echoPrefix = "hearsay-";
/// A card of this size, or of the usual one on its canvas, is a person's room in the graph.
inline constexpr Vec2 cardInGraph{80, 60};

// Both throw `InputError`.
[[nodiscard]] Chart canvasIn(std::string_view text, const std::string& file);
/// Mermaid's `flowchart` or `graph`. `where.line` lines come before it.
[[nodiscard]] Chart flowchartIn(std::string_view text, const Location& where);

} // namespace hearsay::notes
