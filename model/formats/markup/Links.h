#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hearsay::notes {

struct Link {
    std::string target; ///< A name or a path, without the heading that it may point at.
    std::string shown;
    bool isEmbedded = false;
    bool isBare = false; ///< It was only a name.
};

/// The links of one note. In its texts a mark stands for each, so that a comma or a colon in a name parts nothing.
class Links {
public:
    static constexpr char opening = '\1';

    /// A link, and what follows it up to the next.
    struct Piece {
        Link link;
        std::string_view after;
    };

    [[nodiscard]] static bool areIn(std::string_view text) { return text.find(opening) != std::string_view::npos; }
    [[nodiscard]] static std::string_view before(std::string_view text) { return text.substr(0, text.find(opening)); }

    [[nodiscard]] std::string markFor(Link link);
    /// With a mark for each `[[link]]`, and no control characters that could be taken for one.
    [[nodiscard]] std::string marked(std::string_view text);
    [[nodiscard]] std::vector<Piece> piecesOf(std::string_view text) const;
    /// As a reader sees it.
    [[nodiscard]] std::string plain(std::string_view text) const;
    [[nodiscard]] const std::vector<Link>& all() const { return m_links; }

private:
    std::vector<Link> m_links;
};

/// "Ann Weir" of "Cast/Ann Weir.md".
[[nodiscard]] std::string_view stemOf(std::string_view path);

} // namespace hearsay::notes
