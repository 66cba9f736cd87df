#pragma once

#include "scene/SceneNode.h"
#include "scene/StampsNode.h"

#include <QSGGeometryNode>
#include <QSGSimpleTextureNode>

class QQuickWindow;

namespace hearsay {

/// The scene as triangles, for a graphics card. From the back: the ground, what is marked on it, the beings,
/// the veil, those who stand in front of it, and the labels.
class TriangleScene final : public SceneNode {
public:
    explicit TriangleScene(QQuickWindow& window);

    void show(const GroundPatch& ground, const ScenePicture& picture, Composer& composer,
              const Camera& camera) override;

private:
    struct GroundTexture {
        qint64 imageKey = 0;
        std::unique_ptr<QSGTexture> texture;
    };

    void setGround(const GroundPatch& ground, const Camera& camera);
    void setVeil(const Veil& veil, const Camera& camera);
    void setLabels(std::span<const Label> labels);
    QSGTexture& textureOf(const Label& label);

    QQuickWindow& m_window;
    std::unique_ptr<QSGTexture> m_atlas;
    std::unique_ptr<QSGTexture> m_flatAtlas; ///< It is uploaded only if it is used.
    std::pair<int, int> m_atlasRevision{-1, -1};
    std::array<GroundTexture, GroundCache::mostPictures> m_groundTextures; ///< The latest shown is first.
    std::map<QString, std::unique_ptr<QSGTexture>> m_labelTextures;
    QSGSimpleTextureNode* m_ground = new QSGSimpleTextureNode;
    QSGGeometryNode* m_sight;
    QSGGeometryNode* m_guideLines;
    StampsNode* m_beings = new StampsNode;
    QSGGeometryNode* m_veil;
    StampsNode* m_featured = new StampsNode;
    QSGGeometryNode* m_outline;
    QSGNode* m_labels = new QSGNode;
};

} // namespace hearsay
