#pragma once

#include "scene/SceneNode.h"
#include "scene/ScenePainter.h"

#include <QSGSimpleTextureNode>

class QQuickWindow;

namespace hearsay {

/// The scene as one image, for Qt Quick's software renderer, which draws no triangles.
class PaintedScene final : public SceneNode {
public:
    explicit PaintedScene(QQuickWindow& window);

    void show(const GroundPatch& ground, const ScenePicture& picture, Composer& composer,
              const Camera& camera) override;

private:
    QQuickWindow& m_window;
    ScenePainter m_painter;
    QSGSimpleTextureNode* m_image = new QSGSimpleTextureNode;
};

} // namespace hearsay
