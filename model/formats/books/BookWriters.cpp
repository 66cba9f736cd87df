#include "formats/books/BookWriters.h"

namespace hearsay::book {

std::string fileOf(const Book& book, std::string_view extension, Paper paper, const PdfWriter& pdfOf)
{
    return extension == ".pdf" ? pdfOf(book, paper) : extension == ".md" ? markdownOf(book) : htmlOf(book);
}

std::string svgOf(const Figure& figure)
{
    const auto* sheet = std::get_if<GraphSheet>(&figure.picture);
    return sheet != nullptr ? graphSvg(*sheet) : std::get<Drawing>(figure.picture).svg;
}

} // namespace hearsay::book
