#include "scene/Atlas.h"

#include "scene/Clips.h"
#include "scene/Rig.h"
#include "theme/Theme.h"

#include "scene/ThingArt.h"
#include <QPainter>
#include <QPainterPath>

namespace hearsay {
namespace {

constexpr float detail = 150; ///< Pixels a metre for the parts of the rig.
constexpr qreal outlineWidth = 0.04;

QPen outline(qreal width = outlineWidth, const QColor& colour = Theme::ink)
{
    return {colour, width, Qt::SolidLine, Qt::RoundCap};
}

/// An outlined shape, lit from above.
auto solid(const QColor& colour, qreal halfWidth, qreal halfHeight)
{
    return [=](QPainter& painter) {
        QRadialGradient light(QPointF(-0.25 * halfWidth, -0.45 * halfHeight), 1.6 * std::max(halfWidth, halfHeight));
        light.setStops({{0, colour.lighter(112)}, {0.6, colour}, {1, colour.darker(122)}});
        painter.setPen(outline());
        painter.setBrush(light);
        painter.drawEllipse(QPointF(), halfWidth, halfHeight);
    };
}

auto ellipse(const QPen& pen, const QBrush& brush, qreal halfWidth, qreal halfHeight)
{
    return [=](QPainter& painter) {
        painter.setPen(pen);
        painter.setBrush(brush);
        painter.drawEllipse(QPointF(), halfWidth, halfHeight);
    };
}

void drawTree(QPainter& painter)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x7a5637));
    painter.drawRoundedRect(QRectF(-0.17, 0.3, 0.34, 1.28), 0.08, 0.08);
    const std::array<std::pair<QPointF, qreal>, 4> boughs{
        {{{-0.5, -0.05}, 0.66}, {{0.5, -0.05}, 0.66}, {{0, -0.72}, 0.8}, {{0, 0.12}, 0.7}}};
    for (const auto& [colour, shrink, shift] : {std::tuple(0x3f7d45, 1.0, 0.0), std::tuple(0x539552, 0.86, -0.09)}) {
        painter.setBrush(QColor(colour));
        for (const auto& [centre, radius] : boughs)
            painter.drawEllipse(centre + QPointF(shift / 2, shift), radius * shrink, radius * shrink);
    }
    painter.setBrush(QColor(0x6cab62));
    painter.drawEllipse(QPointF(-0.25, -0.92), 0.36, 0.3);
    painter.setBrush(QColor(0xf2a279));
    for (const QPointF fruit : {QPointF(0.52, -0.2), QPointF(-0.6, 0.08), QPointF(0.2, -0.85), QPointF(0.02, 0.25)})
        painter.drawEllipse(fruit, 0.075, 0.075);
}

} // namespace

const Atlas& Atlas::instance()
{
    static const Atlas atlas;
    return atlas;
}

Atlas::Atlas() : image(1024, 2048, QImage::Format_ARGB32_Premultiplied)
{
    image.fill(Qt::transparent);
    addScenery();
    addFeatures();
    for (std::size_t colour = 0; colour < colourCount; ++colour)
        addSkin(colour);
    for (std::size_t colour = 0; colour < colourCount; ++colour)
        addMiniatures(colour);
}

Sprite Atlas::add(Vec2 size, float pixelsPerMetre, const std::function<void(QPainter&)>& draw)
{
    constexpr int gutter = 8; // Keeps neighbours from bleeding into each other in the mipmaps.
    QImage picture((QSizeF(size.x, size.y) * pixelsPerMetre).toSize(), image.format());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.translate(QRectF(picture.rect()).center());
    painter.scale(pixelsPerMetre, pixelsPerMetre);
    draw(painter);
    painter.end();

    if (m_cursor.x() + picture.width() + 2 * gutter > image.width())
        m_cursor = {0, m_cursor.y() + std::exchange(m_shelfHeight, 0)};
    const QRect source(m_cursor + QPoint(gutter, gutter), picture.size());
    QPainter(&image).drawImage(source, picture);
    m_cursor.rx() += picture.width() + gutter;
    m_shelfHeight = std::max(m_shelfHeight, picture.height() + gutter);
    return {source, size};
}

void Atlas::addScenery()
{
    tree = add({2.5F, 3.2F}, 100, drawTree);
    for (std::size_t look = 0; look < things.size(); ++look)
        things[look] =
            add({0.7F, 0.7F}, 110, [look](QPainter& painter) { drawThing(painter, static_cast<ThingLook>(look)); });
    door = add({1, 0.24F}, 110, [](QPainter& painter) {
        painter.setPen(outline(0.03, QColor(0x5c3d22)));
        painter.setBrush(QColor(0xb07a45));
        painter.drawRoundedRect(QRectF(-0.485, -0.09, 0.97, 0.18), 0.03, 0.03);
        painter.setBrush(QColor(0xf2cf66));
        painter.drawEllipse(QPointF(0.36, 0), 0.04, 0.06);
    });
    shadow = add({0.8F, 0.3F}, detail, ellipse(Qt::NoPen, QColor(25, 50, 30, 62), 0.38, 0.135));
    ripple = add({0.9F, 0.36F}, detail,
                 ellipse(outline(0.045, QColor(255, 255, 255, 190)), QColor(122, 184, 222, 235), 0.4, 0.14));
    ring = add({1.3F, 0.6F}, detail, ellipse(outline(0.08, Qt::white), QColor(255, 255, 255, 50), 0.58, 0.24));
    halo = add({1.2F, 1.2F}, detail, ellipse(outline(0.06, Qt::white), QColor(255, 255, 255, 45), 0.54, 0.54));
}

void Atlas::addFeatures()
{
    eye = add({0.26F, 0.3F}, detail, ellipse(outline(0.022), Qt::white, 0.108, 0.128));
    pupil = add({0.14F, 0.16F}, detail, [](QPainter& painter) {
        ellipse(Qt::NoPen, Theme::ink, 0.06, 0.07)(painter);
        painter.setBrush(Qt::white);
        painter.drawEllipse(QPointF(-0.02, -0.028), 0.017, 0.017);
    });
    stalk = add({0.06F, 0.3F}, detail,
                [](QPainter& painter) { painter.fillRect(QRectF(-0.02, -0.15, 0.04, 0.3), Theme::ink); });
    smile = add({0.2F, 0.1F}, detail, [](QPainter& painter) {
        painter.setPen(outline(0.026));
        painter.drawArc(QRectF(-0.08, -0.08, 0.16, 0.11), -20 * 16, -140 * 16);
    });
    drop = add({0.16F, 0.2F}, detail, ellipse(outline(0.02, Qt::white), QColor(0x5aa9e6), 0.055, 0.075));
}

void Atlas::addSkin(std::size_t colour)
{
    const QColor tint = Theme::ofBeing(colour);
    Skin& skin = skins[colour];
    skin.head = add({0.8F, 0.7F}, detail, solid(tint, 0.365, 0.315));
    skin.torso = add({0.5F, 0.6F}, detail, [&](QPainter& painter) {
        solid(tint, 0.205, 0.265)(painter);
        painter.translate(0, 0.06);
        ellipse(Qt::NoPen, QColor(255, 255, 255, 70), 0.11, 0.13)(painter);
    });
    skin.limb = add({0.16F, 0.44F}, detail, [&](QPainter& painter) {
        painter.setPen(outline(0.034));
        painter.setBrush(tint.darker(106));
        painter.drawRoundedRect(QRectF(-0.054, -0.2, 0.108, 0.4), 0.054, 0.054);
    });
    skin.speck = {QRectF(skin.head.source.center() + QPointF(25, 25), QSizeF(0, 0)), {1.1F, 1.6F}};
    skin.knob = add({0.2F, 0.2F}, detail, solid(tint, 0.07, 0.07));
    skin.wing = add({0.3F, 0.42F}, detail, [&](QPainter& painter) {
        painter.setPen(outline(0.02));
        painter.setBrush(tint.lighter(115));
        painter.drawEllipse(QPointF(-0.04, 0.1), 0.09, 0.09);
        painter.drawEllipse(QPointF(0, -0.07), 0.13, 0.12);
    });
}

void Atlas::addMiniatures(std::size_t colour)
{
    const auto bake = [&](const Pose& pose, Vec2 facing) {
        std::vector<Stamp> stamps;
        stampBeing(*this, pose, {.feet = {0, miniatureRise}, .facing = facing, .colour = colour}, stamps);
        // Painted large and then shrunk, as the parts are far finer than the miniature.
        constexpr Vec2 size{1.2F, 2};
        QImage large((QSizeF(size.x, size.y) * 96).toSize(), image.format());
        large.fill(Qt::transparent);
        QPainter painter(&large);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.translate(QRectF(large.rect()).center());
        painter.scale(96, 96);
        paint(painter, stamps);
        return add(size, 24, [&](QPainter& small) {
            small.drawImage(QRectF(-toQt(size) / 2, toQt(size) / 2),
                            large.scaled(large.size() / 4, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        });
    };
    constexpr Vec2 sideways{0.9F, 0.3F};
    Skin& skin = skins[colour];
    for (std::size_t i = 0; i < skin.walking.size(); ++i) {
        const float phase = static_cast<float>(i) / static_cast<float>(skin.walking.size());
        skin.walking[i] = bake(gaitPose(0, phase), sideways);
        skin.running[i] = bake(gaitPose(1.6F, phase), sideways);
    }
    skin.standing = bake(standingPose(0), {0.4F, 0.9F});
    skin.sitting = bake(idlePose(Action::Sit, 0, 0), {0.4F, 0.9F});
    skin.kneeling = bake(idlePose(Action::Kneel, 0, 0), sideways);
    Pose leap = idlePose(Action::Jump, 0.5F, 0);
    leap.lift = 0.05F;
    skin.jumping = bake(leap, {0, 1});
}

void Atlas::paint(QPainter& painter, std::span<const Stamp> stamps) const
{
    const QTransform base = painter.transform();
    for (const auto& [sprite, centre, across, down] : stamps) {
        painter.setTransform(QTransform(across.x, across.y, down.x, down.y, centre.x, centre.y) * base);
        painter.drawImage(QRectF(-1, -1, 2, 2), image, sprite->source);
    }
    painter.setTransform(base);
}

} // namespace hearsay
