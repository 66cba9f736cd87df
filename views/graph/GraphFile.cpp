#include "graph/GraphFile.h"

#include "drawing/GraphPainter.h"
#include "graph/PainterSurface.h"
#include "theme/Faces.h"
#include "theme/Theme.h"

#include <QBuffer>
#include <QPdfWriter>

namespace hearsay {
namespace {

void paintOn(QPaintDevice& device, const GraphSheet& sheet, qreal scale)
{
    QPainter painter(&device);
    painter.fillRect(painter.viewport(), QColor(sheet.scheme.canvas));
    painter.scale(scale, scale);
    paintSheet(painter, sheet);
}

} // namespace

void paintSheet(QPainter& painter, const GraphSheet& sheet)
{
    PainterSurface surface(painter, [&](const std::string& id, QPointF centre, qreal radius, Mood mood) {
        paintFace(painter, centre, radius, sheet.looks.at(id), mood);
    });
    paintGraph(surface, sheet.picture, GraphPlan::of(sheet.picture, sheet.projection, sheet.scheme), sheet.scheme);
}

std::string graphFile(const GraphSheet& sheet, std::string_view extension)
{
    if (extension == ".svg")
        return graphSvg(sheet);
    const QSizeF size(sheet.projection.viewport.x, sheet.projection.viewport.y);
    const qreal longest = std::max(size.width(), size.height());
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    if (extension == ".pdf") {
        constexpr qreal longestPage = 14'400; // In points. Readers take no more.
        const qreal scale = std::min(0.75, longestPage / longest);
        QPdfWriter page(&bytes);
        page.setResolution(72);
        page.setPageSize(QPageSize(size * scale, QPageSize::Point, {}, QPageSize::ExactMatch));
        page.setPageMargins({});
        paintOn(page, sheet, scale);
    } else {
        constexpr qreal longestSide = 6000;
        const qreal scale = std::min(2.0, longestSide / longest);
        QImage image((size * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
        paintOn(image, sheet, scale);
        image.save(&bytes, "PNG");
    }
    return bytes.data().toStdString();
}

} // namespace hearsay
