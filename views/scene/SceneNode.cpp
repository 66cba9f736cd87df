#include "scene/SceneNode.h"

#include <QQuickWindow>
#include <QSGFlatColorMaterial>
#include <QSGTextureMaterial>

namespace hearsay {
namespace {

QSGGeometryNode* geometryNode(QSGGeometry* geometry, unsigned drawingMode, QSGMaterial* material)
{
    auto* node = new QSGGeometryNode;
    geometry->setDrawingMode(drawingMode);
    node->setGeometry(geometry);
    node->setMaterial(material);
    node->setFlags(QSGNode::OwnsGeometry | QSGNode::OwnsMaterial);
    return node;
}

QSGGeometryNode* flatNode(unsigned drawingMode, const QColor& colour)
{
    auto* material = new QSGFlatColorMaterial;
    material->setColor(colour);
    return geometryNode(new QSGGeometry(QSGGeometry::defaultAttributes_Point2D(), 0), drawingMode, material);
}

QSGGeometryNode* spriteNode(QSGTexture* atlas)
{
    auto* material = new QSGTextureMaterial;
    material->setTexture(atlas);
    material->setFiltering(QSGTexture::Linear);
    material->setMipmapFiltering(QSGTexture::Nearest);
    material->setFlag(QSGMaterial::Blending);
    return geometryNode(
        new QSGGeometry(QSGGeometry::defaultAttributes_TexturedPoint2D(), 0, 0, QSGGeometry::UnsignedIntType),
        QSGGeometry::DrawTriangles, material);
}

void setPoints(QSGGeometryNode& node, std::span<const Vec2> points, const Camera& camera)
{
    if (points.empty() && node.geometry()->vertexCount() == 0)
        return;
    node.geometry()->allocate(static_cast<int>(points.size()));
    QSGGeometry::Point2D* vertex = node.geometry()->vertexDataAsPoint2D();
    for (const Vec2 point : points) {
        const Vec2 onScreen = toVec2(camera.toView(point));
        vertex++->set(onScreen.x, onScreen.y);
    }
    node.markDirty(QSGNode::DirtyGeometry);
}

} // namespace

SceneNode::SceneNode(QQuickWindow& window)
    : m_window(window),
      m_atlas(window.createTextureFromImage(Atlas::instance().image, QQuickWindow::TextureHasMipmaps)),
      m_sight(flatNode(QSGGeometry::DrawTriangles, QColor(255, 250, 190, 70))),
      m_guideLines(flatNode(QSGGeometry::DrawLines, QColor(30, 40, 120, 200))), m_beings(spriteNode(m_atlas.get())),
      m_outline(flatNode(QSGGeometry::DrawTriangles, QColor(0x1d5fe0)))
{
    m_ground->setOwnsTexture(true);
    for (QSGNode* layer :
         std::initializer_list<QSGNode*>{m_ground, m_sight, m_guideLines, m_beings, m_outline, m_labels})
        appendChildNode(layer);
}

SceneNode::~SceneNode() = default;

void SceneNode::setGround(const QImage& image)
{
    m_ground->setTexture(m_window.createTextureFromImage(image));
    m_ground->setRect({{}, image.deviceIndependentSize()});
}

void SceneNode::setSight(std::span<const Vec2> triangles, const Camera& camera)
{
    setPoints(*m_sight, triangles, camera);
}

void SceneNode::setGuideLines(std::span<const Vec2> ends, const Camera& camera)
{
    setPoints(*m_guideLines, ends, camera);
}

void SceneNode::setOutline(std::span<const Vec2> triangles, const Camera& camera)
{
    setPoints(*m_outline, triangles, camera);
}

void SceneNode::setStamps(std::span<const Stamp> stamps, const Camera& camera)
{
    static constexpr std::array<Vec2, 4> quad{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
    static constexpr std::array<Vec2, 3> triangle{{{0, -1}, {-1, 1}, {1, 1}}};
    static constexpr std::array<std::uint32_t, 6> corners{0, 1, 2, 2, 1, 3};
    const auto isSpeck = [](const Stamp& stamp) { return stamp.sprite->source.isEmpty(); };
    const auto specks = static_cast<int>(std::ranges::count_if(stamps, isSpeck));
    const int quads = static_cast<int>(stamps.size()) - specks;

    QSGGeometry& geometry = *m_beings->geometry();
    geometry.allocate(4 * quads + 3 * specks, 6 * quads + 3 * specks);
    QSGGeometry::TexturedPoint2D* vertices = geometry.vertexDataAsTexturedPoint2D();
    std::uint32_t* index = geometry.indexDataAsUInt();
    const QSizeF atlasSize = Atlas::instance().image.size();
    std::uint32_t count = 0;
    for (const Stamp& stamp : stamps) {
        for (const std::uint32_t corner : std::span(corners).first(isSpeck(stamp) ? 3 : 6))
            *index++ = count + corner;
        const QRectF& source = stamp.sprite->source;
        for (const Vec2 corner : isSpeck(stamp) ? std::span<const Vec2>(triangle) : quad) {
            const Vec2 at = toVec2(camera.toView(stamp.centre + stamp.across * corner.x + stamp.down * corner.y));
            vertices[count++].set(
                at.x, at.y, static_cast<float>((corner.x < 0 ? source.left() : source.right()) / atlasSize.width()),
                static_cast<float>((corner.y < 0 ? source.top() : source.bottom()) / atlasSize.height()));
        }
    }
    // Filtering does nothing for a speck, and is most of what it costs in software.
    auto* material = static_cast<QSGTextureMaterial*>(m_beings->material());
    material->setFiltering(specks > 1000 ? QSGTexture::Nearest : QSGTexture::Linear);
    material->setMipmapFiltering(specks > 1000 ? QSGTexture::None : QSGTexture::Nearest);
    m_beings->markDirty(QSGNode::DirtyGeometry | QSGNode::DirtyMaterial);
}

QSGTexture& SceneNode::textureOf(const Label& label)
{
    std::unique_ptr<QSGTexture>& texture = m_labelTextures[label.key()];
    if (!texture)
        texture.reset(m_window.createTextureFromImage(label.paint(m_window.effectiveDevicePixelRatio()),
                                                      QQuickWindow::TextureCanUseAtlas));
    return *texture;
}

void SceneNode::setLabels(std::span<const Label> labels)
{
    constexpr std::size_t mostCached = 600;
    const bool isCacheFull = m_labelTextures.size() > mostCached;
    while (m_labels->childCount() > (isCacheFull ? 0 : std::ssize(labels)))
        delete m_labels->lastChild();
    if (isCacheFull)
        m_labelTextures.clear();

    QSGNode* next = m_labels->firstChild();
    for (const Label& label : labels) {
        auto* node = next != nullptr ? static_cast<QSGSimpleTextureNode*>(next) : new QSGSimpleTextureNode;
        QSGTexture& texture = textureOf(label);
        if (node->texture() != &texture)
            node->setTexture(&texture);
        node->setFiltering(QSGTexture::Linear);
        node->setRect(label.rectFor(QSizeF(texture.textureSize()) / m_window.effectiveDevicePixelRatio()));
        if (next == nullptr)
            m_labels->appendChildNode(node);
        next = node->nextSibling();
    }
}

} // namespace hearsay
