#pragma once

#include "formats/books/Book.h"

namespace hearsay::book {

/// Its bare words, with a line for each heading, paragraph, item and row.
[[nodiscard]] std::string textOf(const Book& book);

} // namespace hearsay::book
