#pragma once

#include "formats/books/Book.h"

#include <QPageSize>

class QPagedPaintDevice;

// These need a `QGuiApplication`, but no window.
namespace hearsay::book {

[[nodiscard]] QPageSize sizeOf(Paper paper);
/// That of the user's country.
[[nodiscard]] Paper usualPaper();

/// Only the pages that the device asks for. It must have no margins of its own. False if it takes nothing.
bool print(const Book& book, QPagedPaintDevice& device);
[[nodiscard]] std::string pdfOf(const Book& book, Paper paper);

} // namespace hearsay::book
