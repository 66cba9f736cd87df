#include "scene/ScenePainter.h"

#include <QPainter>

namespace hearsay {
namespace {

void paintTriangles(QPainter& painter, std::span<const Vec2> corners, const QColor& colour, const Camera& camera)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    for (; corners.size() >= 3; corners = corners.subspan(3)) {
        const std::array triangle{camera.toView(corners[0]), camera.toView(corners[1]), camera.toView(corners[2])};
        painter.drawConvexPolygon(triangle.data(), 3);
    }
}

void paintLines(QPainter& painter, std::span<const Vec2> ends, const QColor& colour, const Camera& camera)
{
    painter.setPen(QPen(colour, 0));
    for (; ends.size() >= 2; ends = ends.subspan(2))
        painter.drawLine(camera.toView(ends[0]), camera.toView(ends[1]));
}

void paintStamps(QPainter& painter, std::span<const Stamp> stamps, Atlas& atlas, const Camera& camera)
{
    painter.setTransform(camera.transform());
    atlas.paint(painter, stamps);
    painter.resetTransform();
}

void paintVeil(QPainter& painter, const Veil& veil, const QRectF& view)
{
    if (veil.outside == 0)
        return;
    if (veil.inside == veil.outside) {
        painter.fillRect(view, faded(Veil::colour, veil.outside));
        return;
    }
    QRadialGradient gradient({}, Veil::spread);
    gradient.setStops({{1 / Veil::spread, faded(Veil::colour, veil.inside)}, {1, faded(Veil::colour, veil.outside)}});
    QBrush brush(gradient);
    brush.setTransform({veil.radius.width(), 0, 0, veil.radius.height(), veil.centre.x(), veil.centre.y()});
    painter.fillRect(view, brush);
}

} // namespace

void ScenePainter::paint(QImage& ground, const ScenePicture& picture, Atlas& atlas, const Camera& camera)
{
    QPainter painter(&ground);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    paintTriangles(painter, picture.sight, ScenePicture::sightColour, camera);
    paintLines(painter, picture.guideLines, ScenePicture::guideColour, camera);
    paintStamps(painter, picture.behind, atlas, camera);
    paintVeil(painter, picture.veil, ground.rect());
    paintStamps(painter, picture.inFront, atlas, camera);
    paintTriangles(painter, picture.outline, ScenePicture::outlineColour, camera);
    if (m_labels.size() > Label::mostCached)
        m_labels.clear();
    for (const Label& label : picture.labels)
        painter.drawImage(label.rect(), imageOf(label, ground.devicePixelRatio()));
}

const QImage& ScenePainter::imageOf(const Label& label, qreal pixelRatio)
{
    QImage& image = m_labels[{label.keyWithTail(), pixelRatio}];
    if (image.isNull())
        image = label.paint(pixelRatio);
    return image;
}

} // namespace hearsay
