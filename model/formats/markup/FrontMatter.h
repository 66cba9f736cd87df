#pragma once

#include "formats/markup/DataTree.h"

#include <optional>

namespace hearsay::notes {

struct FrontMatter {
    DataTree fields;
    std::string_view rest;           ///< Of the text that it opened.
    std::optional<Diagnostic> fault; ///< If there is one, the fields that can be read are.
};

/// As people type it, with links and tags that YAML would want in quotes.
[[nodiscard]] FrontMatter frontMatterOf(std::string_view text, const std::string& file);

} // namespace hearsay::notes
