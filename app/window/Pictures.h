#pragma once

#include "editions/Edition.h"
#include "formats/books/Book.h"
#include "simulation/Simulation.h"

// The bytes of pictures and PDF files, made with no display.
namespace hearsay {

[[nodiscard]] std::string pictureOfScene(const Simulation& run, const Reader& reader, const Scenario& dressing);
[[nodiscard]] std::string pictureOfChart(const Edition& edition);
[[nodiscard]] std::string pictureOfCast(const GraphSheet& sheet, std::string_view extension);
[[nodiscard]] std::string pdfOfBook(const book::Book& book, book::Paper paper);

} // namespace hearsay
