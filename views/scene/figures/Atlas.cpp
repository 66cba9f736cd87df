#include "scene/figures/Atlas.h"

#include "scenario/WordLists.h"
#include "scene/figures/Clips.h"
#include "scene/figures/Rig.h"
#include "scene/figures/ThingArt.h"
#include "theme/Faces.h"
#include "theme/Theme.h"

#include <QPainter>
#include <QSvgRenderer>

namespace hearsay {
namespace {

constexpr float detail = 150; ///< Pixels a metre for the parts of the rig.
constexpr qreal outlineWidth = 0.04;
constexpr int tallestImage = 4096;

QPen outline(qreal width = outlineWidth, const QColor& colour = Theme::ink)
{
    return {colour, width, Qt::SolidLine, Qt::RoundCap};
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

Looks plainLooks(std::uint32_t colour, bool isHuman)
{
    if (!isHuman)
        return {.colours = {colour, colour, colour, colour}};
    constexpr std::array<std::string_view, 4> hairs{"crop", "bob", "curls", "parting"};
    Random random = Random().with(colour);
    return {{"round", "none", random.oneOf(hairs), "shirt", "none", "human", "middling"},
            {random.oneOf(humanSkins), 0x4a2f22, colour, colour}};
}

Atlas::Atlas() : m_image(2048, 512, QImage::Format_ARGB32_Premultiplied)
{
    m_image.fill(Qt::transparent);
    addScenery();
    addFeatures();
}

bool Atlas::isFull() const
{
    constexpr int reserve = 700; // For plain beings, and for signs.
    return m_cursor.y() > tallestImage - reserve;
}

const Sprite& Atlas::drawing(const std::string& name, std::uint32_t colour)
{
    const auto [entry, isNew] = m_drawings.try_emplace({name, colour});
    if (isNew)
        entry->second = addDrawing(drawingOf(name, colour));
    return entry->second;
}

Sprite Atlas::addDrawing(const std::string& shapes)
{
    if (shapes.empty())
        return {};
    QSvgRenderer measure(QByteArray::fromStdString(svgOf("<g id=\"all\">" + shapes + "</g>", faceBounds)));
    const QRectF inked = measure.boundsOnElement(QStringLiteral("all"));
    if (inked.isEmpty())
        return {};
    const QRectF bounds = inked.adjusted(-2, -2, 2, 2);
    Sprite sprite = add(toVec2({bounds.width(), bounds.height()}) / 100, detail, [&](QPainter& painter) {
        painter.scale(0.01, 0.01);
        painter.translate(-bounds.center());
        paintDrawing(painter, shapes);
    });
    sprite.offset = toVec2(bounds.center()) / 100;
    return sprite;
}

const Sprite* Atlas::tokenOf(const Looks& looks)
{
    if (const auto known = m_tokens.find(looks); known != m_tokens.end())
        return &known->second;
    if (isFull())
        return nullptr;
    return &(m_tokens[looks] = add({1.3F, 1.3F}, 120, [&](QPainter& painter) {
                 ellipse(outline(0.03), QColor(looks.livery), 0.62, 0.62)(painter);
                 ellipse(Qt::NoPen, QColor(looks.livery).darker(220), 0.54, 0.54)(painter);
                 paintFace(painter, {0, 0.047}, looks.portrait ? 0.41 : 0.36, looks, Mood::Calm);
             }));
}

const Outfit& Atlas::outfitOf(const Looks& looks)
{
    constexpr std::uint32_t trousers = 0x55506b, shoes = 0x4a3a34;
    if (const auto known = m_outfits.find(looks); known != m_outfits.end())
        return known->second;
    const std::uint32_t skin = looks[Dye::Skin];
    const std::uint32_t colour = looks[looks.isHuman() ? Dye::Clothes : Dye::Skin];
    const bool isUsual = std::ranges::count(skinColours, colour) > 0;
    if (const Looks plain = plainLooks(isUsual ? colour : skinColours[colour % skinColours.size()], looks.isHuman());
        isFull() && looks != plain)
        return m_outfits[looks] = outfitOf(plain);
    const auto part = [&](Feature which, const char* side = "") {
        return &drawing(looks.drawingOf(which) + side, looks.colourOf(which));
    };
    const auto ifHuman = [&](std::string_view name, std::uint32_t dye = 0) {
        return &drawing(std::string(looks.isHuman() ? name : ""), dye);
    };
    const std::string underHat = "hair-" + std::string(looks.hairUnderHat);
    return m_outfits[looks] = {part(Feature::Hair, "-back"),
                               part(Feature::Antennae),
                               part(Feature::Head),
                               part(Feature::Hair),
                               part(Feature::Accessory),
                               part(Feature::Clothes),
                               &drawing("limb", looks.colourOf(Feature::Clothes)),
                               &drawing("limb", isListed("skirted", looks[Feature::Clothes]) ? skin : trousers),
                               &drawing("knob", skin),
                               &drawing("knob", looks[Feature::Clothes] == "none" ? skin : shoes),
                               ifHuman("ears", skin),
                               ifHuman(noseOf(looks)),
                               ifHuman("brows-human"),
                               ifHuman(underHat + "-back", looks.colourUnderHat),
                               ifHuman(underHat, looks.colourUnderHat),
                               looks.girth(),
                               eyeSizeOf(looks)};
}

Sprite Atlas::add(Vec2 size, float pixelsPerMetre, const std::function<void(QPainter&)>& draw)
{
    constexpr int gutter = 8; // Keeps neighbours from bleeding into each other in the mipmaps.
    QImage picture((QSizeF(size.x, size.y) * pixelsPerMetre).toSize(), m_image.format());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.translate(QRectF(picture.rect()).center());
    painter.scale(pixelsPerMetre, pixelsPerMetre);
    draw(painter);
    painter.end();

    if (m_cursor.x() + picture.width() + 2 * gutter > m_image.width())
        m_cursor = {0, m_cursor.y() + std::exchange(m_shelfHeight, 0)};
    const QRect source(m_cursor + QPoint(gutter, gutter), picture.size());
    if (source.bottom() + gutter >= m_image.height() && m_image.height() < tallestImage)
        m_image = m_image.copy(0, 0, m_image.width(), 2 * m_image.height());
    ++m_revision;
    QPainter(&m_image).drawImage(source, picture);
    m_cursor.rx() += picture.width() + gutter;
    m_shelfHeight = std::max(m_shelfHeight, picture.height() + gutter);
    return {source, size};
}

void Atlas::addScenery()
{
    tree = add({2.5F, 3.2F}, 80, drawTree);
    for (std::size_t look = 0; look < things.size(); ++look)
        things[look] =
            add({0.7F, 0.7F}, 110, [look](QPainter& painter) { drawThing(painter, static_cast<ThingLook>(look)); });
    shadow = add({0.8F, 0.3F}, detail, ellipse(Qt::NoPen, QColor(20, 26, 34, 66), 0.38, 0.135));
    ripple = add({0.9F, 0.36F}, detail,
                 ellipse(outline(0.045, QColor(255, 255, 255, 190)), QColor(122, 184, 222, 235), 0.4, 0.14));
    ring = add({1.3F, 0.6F}, detail, ellipse(outline(0.08, Qt::white), QColor(255, 255, 255, 50), 0.58, 0.24));
    halo = add({1.2F, 1.2F}, detail, ellipse(outline(0.06, Qt::white), QColor(255, 255, 255, 45), 0.54, 0.54));
}

void Atlas::addFeatures()
{
    eye = drawing("eye");
    pupil = drawing("pupil");
    shutEye = drawing("eye-shut");
    deadEye = drawing("eye-dead");
    openMouth = drawing("mouth-open");
    spoon = signOf(Clip::Eat);
    for (std::size_t mood = 0; mood < moodNames.size(); ++mood) {
        brows[mood] = drawing("brows-" + std::string(moodNames[mood]));
        mouths[mood] = drawing("mouth-" + std::string(moodNames[mood]));
        moods[mood] = addDrawing(drawingOfMood(static_cast<Mood>(mood)));
    }
    for (std::size_t clip = 0; clip < clipNames.size(); ++clip)
        signOf(static_cast<Clip>(clip));
    for (std::size_t i = 0; i < balls.size(); ++i) {
        balls[i] = drawing("knob", skinColours[i]);
        wings[i] = add({0.3F, 0.42F}, detail, [&](QPainter& painter) {
            painter.setPen(outline(0.02));
            painter.setBrush(QColor(skinColours[i]).lighter(115));
            painter.drawEllipse(QPointF(-0.04, 0.1), 0.09, 0.09);
            painter.drawEllipse(QPointF(0, -0.07), 0.13, 0.12);
        });
    }
    stalk = add({0.06F, 0.3F}, detail,
                [](QPainter& painter) { painter.fillRect(QRectF(-0.02, -0.15, 0.04, 0.3), Theme::ink); });
    drop = add({0.16F, 0.2F}, detail, ellipse(outline(0.02, Qt::white), QColor(0x5aa9e6), 0.055, 0.075));
}

const Miniatures& Atlas::miniaturesOf(const Looks& looks)
{
    if (const auto known = m_miniatures.find(looks); known != m_miniatures.end())
        return known->second;
    const Outfit& outfit = outfitOf(looks);
    const auto bake = [&](const Pose& pose, Vec2 facing) {
        std::vector<Stamp> stamps;
        stampBeing(*this, pose, {.outfit = &outfit, .feet = {0, Miniatures::rise}, .facing = facing}, stamps);
        // Painted large and then shrunk, as the parts are far finer than the miniature.
        constexpr Vec2 size{1.2F, 2};
        QImage large((QSizeF(size.x, size.y) * 96).toSize(), m_image.format());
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
    Miniatures& skin = m_miniatures[looks];
    skin.speck = {QRectF((looks.isHuman() ? outfit.arm : outfit.head)->source.center(), QSizeF(0, 0)), {1.1F, 1.6F}};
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
    return skin;
}

void Atlas::paint(QPainter& painter, std::span<const Stamp> stamps)
{
    const QTransform base = painter.transform();
    const QTransform toPixels = painter.deviceTransform();
    const QTransform inPixels = toPixels.inverted() * base;
    const auto pixelsAMetre = static_cast<float>(std::sqrt(std::abs(toPixels.determinant())));
    for (const auto& [sprite, centre, across, down] : stamps) {
        const QSizeF shown = QSizeF(length(across), length(down)) * 2 * pixelsAMetre;
        if (shown.isEmpty())
            continue;
        if (sprite->source.isEmpty()) {
            if (painter.transform() != inPixels)
                painter.setTransform(inPixels);
            const QImage& speck = m_shrunk.speck(m_image, sprite->source.topLeft().toPoint(), shown.toSize());
            painter.drawImage((toPixels.map(toQt(centre)) - QRectF(speck.rect()).center()).toPoint(), speck);
        } else {
            const QImage& image = m_shrunk.sprite(m_image, sprite->source.toRect(), shown);
            const QSizeF inner = image.size().shrunkBy(ShrunkSprites::border);
            const QTransform fromImage = QTransform::fromTranslate(-image.width() / 2.0, -image.height() / 2.0)
                                         * QTransform::fromScale(2 / inner.width(), 2 / inner.height());
            painter.setTransform(fromImage * QTransform(across.x, across.y, down.x, down.y, centre.x, centre.y) * base);
            painter.drawImage(QPoint(), image);
        }
    }
    painter.setTransform(base);
}

} // namespace hearsay
