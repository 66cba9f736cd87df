#include "scene/PaintedScene.h"

#include <QPainter>
#include <QQuickWindow>

namespace hearsay {
namespace {

QImage viewOf(const GroundPatch& ground, Vec2 viewport, qreal pixelRatio)
{
    if (ground.isSharp)
        return ground.image;
    QImage view((QSizeF(viewport.x, viewport.y) * pixelRatio).toSize().expandedTo({1, 1}), ground.image.format());
    QPainter painter(&view);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.drawImage(view.rect(), ground.image, ground.source);
    painter.end();
    view.setDevicePixelRatio(pixelRatio);
    return view;
}

} // namespace

PaintedScene::PaintedScene(QQuickWindow& window) : m_window(window)
{
    m_image->setOwnsTexture(true);
    appendChildNode(m_image);
}

void PaintedScene::show(const GroundPatch& ground, const ScenePicture& picture, Composer& composer,
                        const Camera& camera)
{
    QImage image = viewOf(ground, camera.viewport, m_window.effectiveDevicePixelRatio());
    m_painter.paint(image, picture, composer.atlas(), camera);
    m_image->setTexture(m_window.createTextureFromImage(image));
    m_image->setSourceRect(image.rect());
    m_image->setRect({QPointF(), toQt(camera.viewport)});
}

} // namespace hearsay
