#pragma once

#include "scene/Atlas.h"
#include "scene/Labels.h"
#include "theme/Camera.h"

#include <QSGGeometryNode>
#include <QSGSimpleTextureNode>

class QQuickWindow;

namespace hearsay {

/// The scene as the scene graph sees it. From the back: the ground, what is marked on it, every being in one batch,
/// and the labels.
class SceneNode : public QSGNode {
public:
    explicit SceneNode(QQuickWindow& window);
    ~SceneNode() override;

    void setGround(const QImage& image);
    void setSight(std::span<const Vec2> triangles, const Camera& camera);
    void setGuideLines(std::span<const Vec2> ends, const Camera& camera);
    void setOutline(std::span<const Vec2> triangles, const Camera& camera);
    void setStamps(std::span<const Stamp> stamps, const Camera& camera);
    void setLabels(std::span<const Label> labels);

private:
    QSGTexture& textureOf(const Label& label);

    QQuickWindow& m_window;
    std::unique_ptr<QSGTexture> m_atlas;
    std::map<QString, std::unique_ptr<QSGTexture>> m_labelTextures;
    QSGSimpleTextureNode* m_ground = new QSGSimpleTextureNode;
    QSGGeometryNode* m_sight;
    QSGGeometryNode* m_guideLines;
    QSGGeometryNode* m_beings;
    QSGGeometryNode* m_outline;
    QSGNode* m_labels = new QSGNode;
};

} // namespace hearsay
