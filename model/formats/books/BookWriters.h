#pragma once

#include "formats/books/Book.h"

namespace hearsay::book {

inline constexpr std::array<std::string_view, 3> extensions{".pdf", ".html", ".md"};

/// One page that needs nothing else, and prints on any paper.
[[nodiscard]] std::string htmlOf(const Book& book);
/// Its pictures are kept in it, at the end.
[[nodiscard]] std::string markdownOf(const Book& book);
[[nodiscard]] std::string markdownOf(const std::vector<Block>& blocks);

/// Setting a PDF needs fonts, so the views do it.
using PdfWriter = std::function<std::string(const Book&, Paper)>;
/// The bytes of a file with one of the `extensions`.
[[nodiscard]] std::string fileOf(const Book& book, std::string_view extension, Paper paper, const PdfWriter& pdfOf);

/// A whole `svg` element.
[[nodiscard]] std::string svgOf(const Figure& figure);

} // namespace hearsay::book
