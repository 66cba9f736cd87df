#pragma once

#include "form/Page.h"
#include "formats/books/BookWriters.h"
#include "printing/Printing.h"

namespace hearsay {

/// The kind of file and the paper that a dialog offers for a book.
struct BookChoice {
    int format = 0; ///< Among `book::extensions`.
    book::Paper paper = book::usualPaper();

    void describe(Page& page)
    {
        page.choice(tr("As"), {tr("PDF (.pdf)"), tr("Web page (.html)"), tr("Markdown (.md)")}, format,
                    [this](int index) { format = index; });
        if (extension() == ".pdf")
            page.choice(tr("Paper"), {tr("A4"), tr("Letter")}, static_cast<int>(paper),
                        [this](int index) { paper = static_cast<book::Paper>(index); });
    }

    [[nodiscard]] std::string extension() const
    {
        return std::string(book::extensions[static_cast<std::size_t>(format)]);
    }
    [[nodiscard]] std::string fileOf(const book::Book& book) const
    {
        return book::fileOf(book, extension(), paper, book::pdfOf);
    }
};

} // namespace hearsay
