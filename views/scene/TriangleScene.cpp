#include "scene/TriangleScene.h"

#include <QQuickWindow>
#include <QSGFlatColorMaterial>
#include <QSGVertexColorMaterial>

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

TriangleScene::TriangleScene(QQuickWindow& window)
    : m_window(window), m_sight(flatNode(QSGGeometry::DrawTriangles, ScenePicture::sightColour)),
      m_guideLines(flatNode(QSGGeometry::DrawLines, ScenePicture::guideColour)),
      m_veil(geometryNode(new QSGGeometry(QSGGeometry::defaultAttributes_ColoredPoint2D(), 0),
                          QSGGeometry::DrawTriangles, new QSGVertexColorMaterial)),
      m_outline(flatNode(QSGGeometry::DrawTriangles, ScenePicture::outlineColour))
{
    for (QSGNode* layer : std::initializer_list<QSGNode*>{m_ground, m_sight, m_guideLines, m_beings, m_veil, m_featured,
                                                          m_outline, m_labels})
        appendChildNode(layer);
}

void TriangleScene::setGround(const GroundPatch& ground, const Camera& camera)
{
    auto known = std::ranges::find(m_groundTextures, ground.image.cacheKey(), &GroundTexture::imageKey);
    if (known == m_groundTextures.end())
        *--known = {ground.image.cacheKey(),
                    std::unique_ptr<QSGTexture>(m_window.createTextureFromImage(ground.image))};
    if (m_ground->texture() != known->texture.get())
        m_ground->setTexture(known->texture.get());
    std::rotate(m_groundTextures.begin(), known, std::next(known));
    m_ground->setFiltering(ground.isSharp ? QSGTexture::Nearest : QSGTexture::Linear);
    m_ground->setSourceRect(ground.source);
    m_ground->setRect({QPointF(), toQt(camera.viewport)});
}

void TriangleScene::show(const GroundPatch& ground, const ScenePicture& picture, Composer& composer,
                         const Camera& camera)
{
    if (std::exchange(m_atlasRevision, composer.revision()) != composer.revision()) {
        m_atlas.reset(m_window.createTextureFromImage(composer.atlas().image(), QQuickWindow::TextureHasMipmaps));
        m_flatAtlas.reset(m_window.createTextureFromImage(composer.atlas().image()));
    }
    setGround(ground, camera);
    setPoints(*m_sight, picture.sight, camera);
    setPoints(*m_guideLines, picture.guideLines, camera);
    m_beings->show(picture.behind, camera, *m_atlas, *m_flatAtlas);
    setVeil(picture.veil, camera);
    m_featured->show(picture.inFront, camera, *m_atlas, *m_flatAtlas);
    setPoints(*m_outline, picture.outline, camera);
    setLabels(picture.labels);
}

void TriangleScene::setVeil(const Veil& veil, const Camera& camera)
{
    constexpr int sides = 28;
    const float beyond = 2 * (length(camera.viewport) + length(toVec2(veil.centre)))
                         / static_cast<float>(std::min(veil.radius.width(), veil.radius.height()));
    const std::array<std::pair<float, float>, 4> rings{
        {{0, veil.inside}, {1, veil.inside}, {Veil::spread, veil.outside}, {Veil::spread + beyond, veil.outside}}};
    QSGGeometry& geometry = *m_veil->geometry();
    geometry.allocate(veil.outside > 0 ? 18 * sides : 0);
    for (int i = 0; i < geometry.vertexCount(); ++i) {
        constexpr std::array<std::pair<int, int>, 6> corners{{{0, 0}, {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}}};
        const auto [outward, round] = corners[static_cast<std::size_t>(i % 6)];
        const int ring = i / 6 % 3 + outward;
        const int side = i / 18 + round;
        const auto [radius, opacity] = rings[static_cast<std::size_t>(ring)];
        const Vec2 arm = atAngle(fullTurn * static_cast<float>(side % sides) / sides) * radius;
        const QRgb shade = qPremultiply(faded(Veil::colour, opacity).rgba());
        geometry.vertexDataAsColoredPoint2D()[i].set(
            static_cast<float>(veil.centre.x() + arm.x * veil.radius.width()),
            static_cast<float>(veil.centre.y() + arm.y * veil.radius.height()), static_cast<uchar>(qRed(shade)),
            static_cast<uchar>(qGreen(shade)), static_cast<uchar>(qBlue(shade)), static_cast<uchar>(qAlpha(shade)));
    }
    m_veil->markDirty(QSGNode::DirtyGeometry);
}

QSGTexture& TriangleScene::textureOf(const Label& label)
{
    std::unique_ptr<QSGTexture>& texture = m_labelTextures[label.keyWithTail()];
    if (!texture)
        texture.reset(m_window.createTextureFromImage(label.paint(m_window.effectiveDevicePixelRatio()),
                                                      QQuickWindow::TextureCanUseAtlas));
    return *texture;
}

void TriangleScene::setLabels(std::span<const Label> labels)
{
    const bool isCacheFull = m_labelTextures.size() > Label::mostCached;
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
        node->setRect(label.rect());
        if (next == nullptr)
            m_labels->appendChildNode(node);
        next = node->nextSibling();
    }
}

} // namespace hearsay
