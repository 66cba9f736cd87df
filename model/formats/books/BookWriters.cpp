#include "formats/books/BookWriters.h"

#include "art/Drawings.h"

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

std::string svgOf(const Looks& face)
{
    return hearsay::svgOf(drawingOfFace(face, Mood::Calm), faceBounds,
                          R"( class="face" width="96" height="96" aria-hidden="true")");
}

} // namespace hearsay::book
