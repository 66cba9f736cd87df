#pragma once

#include "core/Diagnostics.h"

#include <cstdint>

namespace hearsay {

inline constexpr std::string_view howTextIsWritten =
    R"(a text stands in double quotes, and a quote inside it is written \")";

struct PoToken {
    enum class Kind : std::uint8_t { End, Keyword, Text };

    Kind kind = Kind::End;
    std::string text; ///< A keyword with any index, as "msgstr[0]"; or a text's bytes.
    std::size_t line = 0;
    bool isFuzzy = false;    ///< The comments just before it say so.
    bool isObsolete = false; ///< Its line begins with `#~`.
};

/// Splits a `.po` file as gettext does. Throws `InputError`.
class PoLexer {
public:
    PoLexer(std::string_view text, std::string file) : m_rest(text), m_where{std::move(file), 1} {}

    [[nodiscard]] PoToken next();

private:
    /// Whether a comment among them flags what follows as fuzzy.
    bool skipBlanksAndComments();
    bool takeLineEnd();
    [[nodiscard]] std::string takeKeyword();
    [[nodiscard]] std::string takeText();
    [[nodiscard]] char takeEscape();

    std::string_view m_rest;
    Location m_where;
    bool m_isObsolete = false;
};

} // namespace hearsay
