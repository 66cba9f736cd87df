#include "printing/Printing.h"

#include "printing/Strips.h"
#include "theme/Theme.h"

#include <QBuffer>
#include <QLocale>
#include <QPainter>
#include <QPdfWriter>

namespace hearsay::book {
namespace {

using Leaf = std::vector<const Strip*>;

/// Strips that keep together go on one page, unless they would fill most of it.
std::vector<Leaf> leavesOf(const std::vector<Strip>& strips, qreal height)
{
    std::vector<Leaf> leaves(1);
    qreal used = 0;
    for (std::size_t i = 0; i < strips.size(); ++i) {
        const Strip& strip = strips[i];
        qreal needed = strip.gapAbove + strip.height;
        const bool opensRun = i == 0 || !strips[i - 1].keepsWithNext;
        for (std::size_t k = i;
             opensRun && strips[k].keepsWithNext && k + 1 < strips.size() && !strips[k + 1].startsPage; ++k)
            needed += strips[k + 1].gapAbove + strips[k + 1].height;
        if (needed > 0.9 * height)
            needed = strip.gapAbove + strip.height;
        if (used > 0 && (strip.startsPage || used + needed > height)) {
            leaves.push_back(strip.header ? Leaf{strip.header.get()} : Leaf());
            used = strip.header ? strip.header->height : 0;
        }
        used += (leaves.back().empty() ? 0 : strip.gapAbove) + strip.height;
        leaves.back().push_back(&strip);
    }
    return leaves;
}

void paintLeaf(QPainter& painter, const Leaf& leaf, const QRectF& room)
{
    qreal top = room.top() - leaf.front()->gapAbove;
    for (const Strip* strip : leaf) {
        top += strip->gapAbove;
        painter.save();
        painter.translate(room.left(), top);
        strip->paint(painter);
        painter.restore();
        top += strip->height;
    }
}

} // namespace

QPageSize sizeOf(Paper paper)
{
    return QPageSize(paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter);
}

Paper usualPaper()
{
    const QLocale locale = QLocale::system();
    return locale.measurementSystem() == QLocale::ImperialUSSystem || locale.territory() == QLocale::Canada
               ? Paper::Letter
               : Paper::A4;
}

bool print(const Book& book, QPagedPaintDevice& device)
{
    constexpr qreal margin = 51, footer = 14; // In points.
    const QSizeF page = device.pageLayout().fullRect(QPageLayout::Point).size();
    const QRectF room(margin, margin, page.width() - 2 * margin, page.height() - 2 * margin - footer);
    const std::vector<Strip> strips = stripsOf(book, room.size());
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.scale(device.logicalDpiX() / 72.0, device.logicalDpiY() / 72.0);
    bool isFirst = true;
    for (int number = 1; const Leaf& leaf : leavesOf(strips, room.height())) {
        if (device.pageRanges().isEmpty() || device.pageRanges().contains(number)) {
            if (!std::exchange(isFirst, false))
                device.newPage();
            paintLeaf(painter, leaf, room);
            const Chapter* chapter = leaf.back()->chapter;
            const QRectF foot(room.left(), room.bottom() + footer, room.width(), footer);
            paintSmallPrint(painter, foot.adjusted(0, 0, -40, 0),
                            book.title + (chapter != nullptr && chapter->startsPage ? "  ·  " + chapter->title : ""),
                            Qt::AlignLeft);
            paintSmallPrint(painter, foot, std::to_string(number), Qt::AlignRight);
        }
        ++number;
    }
    return painter.end();
}

std::string pdfOf(const Book& book, Paper paper)
{
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    {
        QPdfWriter writer(&bytes);
        writer.setTitle(toQt(book.title));
        writer.setCreator("Hearsay");
        writer.setResolution(288);
        writer.setPageSize(sizeOf(paper));
        writer.setPageMargins({});
        print(book, writer);
    }
    return bytes.data().toStdString();
}

} // namespace hearsay::book
