#pragma once

#include "crowd/Action.h"
#include "scenario/Build.h"

#include "scenario/Thing.h"
#include <QImage>

class QPainter;

namespace hearsay {

/// A picture in the atlas.
struct Sprite {
    QRectF source; ///< In the atlas's pixels.
    Vec2 size;     ///< In metres.
};

/// A sprite placed on the stage, as a centre and half of each side.
struct Stamp {
    const Sprite* sprite = nullptr;
    Vec2 centre;
    Vec2 across;
    Vec2 down;

    [[nodiscard]] static Stamp upright(const Sprite& sprite, Vec2 centre, Vec2 scale = {1, 1})
    {
        return {&sprite, centre, {sprite.size.x * scale.x / 2, 0}, {0, sprite.size.y * scale.y / 2}};
    }
};

/// All the art of the scene in one image, painted as the program starts.
class Atlas {
public:
    /// The parts that come in each being's colour.
    struct Skin {
        Sprite head, torso, limb, knob, wing;
        std::array<Sprite, 6> walking, running; ///< Whole beings, for when they are too small to need the rig.
        Sprite standing, sitting, kneeling, jumping;
        Sprite speck; ///< One texel, for when a being is a few pixels tall. It is drawn as a single triangle.
    };

    [[nodiscard]] static const Atlas& instance();

    /// Draws stamps without the scene graph. The painter works in metres.
    void paint(QPainter& painter, std::span<const Stamp> stamps) const;

    QImage image;
    std::array<Skin, colourCount> skins;
    std::array<Sprite, thingLookNames.size()> things;
    Sprite door, shadow, eye, pupil, stalk, smile, drop, ripple, ring, halo, tree;

    /// Pixels a metre below which beings are specks.
    static constexpr float speckZoom = 5.5F;

    /// How far above the feet the centre of a whole being's sprite is.
    static constexpr float miniatureRise = 0.8F;

private:
    Atlas();

    /// `draw` works in metres about the sprite's centre.
    Sprite add(Vec2 size, float pixelsPerMetre, const std::function<void(QPainter&)>& draw);
    void addFeatures();
    void addScenery();
    void addSkin(std::size_t colour);
    void addMiniatures(std::size_t colour);

    QPoint m_cursor;
    int m_shelfHeight = 0;
};

} // namespace hearsay
