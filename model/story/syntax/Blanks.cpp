#include "story/syntax/Blanks.h"

#include "core/Text.h"

#include <boost/container/small_vector.hpp>

namespace hearsay::syntax {

std::vector<Node> piecesOf(const Token& text, std::string_view line)
{
    const std::string_view all = text.text;
    const std::vector<std::size_t> offsets = offsetsWithin(text, line);
    const auto nodeOf = [&](Part part, std::string_view name, std::string_view piece) {
        const auto first = static_cast<std::size_t>(piece.data() - all.data());
        return Node{.part = part,
                    .name = name,
                    .offset = offsets[first],
                    .end = offsets[first + piece.size()],
                    .text = std::string(piece),
                    .isRole = part == Part::Role};
    };
    const auto addTrimmed = [&](Node& blank, Part part, std::string_view name, std::string_view piece) {
        if (!trimmed(piece).empty())
            blank.parts.push_back(nodeOf(part, name, trimmed(piece)));
    };
    boost::container::small_vector<Node, 16> pieces;
    for (std::size_t at = 0; at < all.size();) {
        const bool isBrace = all.substr(at).starts_with("{{") || all.substr(at).starts_with("}}");
        if (isBrace || all[at] != '{') {
            const std::size_t end =
                isBrace ? at + 2 : std::min({all.find('{', at + 1), all.find('}', at + 1), all.size()});
            pieces.push_back(nodeOf(Part::Plain, "plain", all.substr(at, end - at)));
            pieces.back().text.resize(isBrace ? 1 : end - at);
            at = end;
            continue;
        }
        const std::size_t close = all.find('}', at);
        if (close == std::string_view::npos)
            throw Fault{offsets[at], "this blank has no closing \"}\""};
        const std::string_view inside = all.substr(at + 1, close - at - 1);
        Node& blank = pieces.emplace_back(nodeOf(Part::Blank, "blank", all.substr(at, close + 1 - at)));
        blank.text = trimmed(inside);
        const std::size_t dot = inside.find('.');
        addTrimmed(blank, Part::Role, "A", inside.substr(0, dot));
        const std::string_view form = dot == std::string_view::npos ? "" : trimmed(inside.substr(dot + 1));
        if (form.starts_with("of "))
            addTrimmed(blank, Part::Role, "B", form.substr(3));
        else
            addTrimmed(blank, Part::Word, "form", form);
        at = close + 1;
    }
    return {std::make_move_iterator(pieces.begin()), std::make_move_iterator(pieces.end())};
}

} // namespace hearsay::syntax
