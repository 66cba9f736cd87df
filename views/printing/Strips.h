#pragma once

#include "formats/books/Book.h"

#include <QRectF>

class QPainter;

// A book is set as strips as wide as the page's text, in points. A page may end between any two.
namespace hearsay::book {

struct Strip {
    qreal height = 0;
    qreal gapAbove = 0; ///< None at the top of a page.
    bool keepsWithNext = false;
    bool startsPage = false;
    std::function<void(QPainter&)> paint; ///< From its own top left corner.
    std::shared_ptr<const Strip> header;  ///< Of its table, which is set again if it opens a page.
    const Chapter* chapter = nullptr;
};

/// They refer to the book.
[[nodiscard]] std::vector<Strip> stripsOf(const Book& book, QSizeF room);
/// One line of small print, which is cut short if it must be.
void paintSmallPrint(QPainter& painter, const QRectF& room, const std::string& text, Qt::Alignment side);

} // namespace hearsay::book
