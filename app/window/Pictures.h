#pragma once

#include "formats/books/Book.h"
#include "simulation/Simulation.h"

// The bytes of PNG and PDF files, made with no display.
namespace hearsay {

[[nodiscard]] std::string pictureOfScene(const Simulation& run);
[[nodiscard]] std::string pictureOfCast(const GraphSheet& sheet, std::string_view extension);
[[nodiscard]] std::string pdfOfBook(const book::Book& book, book::Paper paper);

} // namespace hearsay
