#pragma once

#include "art/Drawings.h"
#include "scenario/Thing.h"
#include "scene/figures/ShrunkSprites.h"
#include "story/forms/Clip.h"

#include <QImage>
#include <functional>
#include <map>

class QPainter;

namespace hearsay {

/// A picture in the atlas.
struct Sprite {
    QRectF source; ///< In the atlas's pixels.
    Vec2 size;     ///< In metres. A drawing of nothing has none.
    Vec2 offset;   ///< Of its centre from the origin of its drawing.
};

/// A sprite placed on the stage, as a centre and half of each side.
struct Stamp {
    const Sprite* sprite = nullptr;
    Vec2 centre;
    Vec2 across;
    Vec2 down;

    /// `at` is where the origin of its drawing goes.
    [[nodiscard]] static Stamp turned(const Sprite& sprite, Vec2 at, Vec2 scale, Vec2 down)
    {
        const Vec2 right = -rightOf(down) * scale.x;
        down = down * scale.y;
        return {&sprite, at + right * sprite.offset.x + down * sprite.offset.y, right * (sprite.size.x / 2),
                down * (sprite.size.y / 2)};
    }
    [[nodiscard]] static Stamp upright(const Sprite& sprite, Vec2 at, Vec2 scale = {1, 1})
    {
        return turned(sprite, at, scale, {0, 1});
    }
};

/// The parts of one being.
struct Outfit {
    const Sprite *hairBehind, *antennae, *head, *hair, *accessory, *trunk, *arm, *leg, *hand, *foot;
    const Sprite *ears, *nose, *brows, *underHatBehind, *underHat; ///< Only a human's show anything.
    float girth = 1;
    float eyeSize = 1;
};

/// Whole beings in one colour, for when they are too small or too many for the rig.
struct Miniatures {
    std::array<Sprite, 6> walking, running;
    Sprite standing, sitting, kneeling, jumping;
    Sprite speck; ///< One texel, for when a being is a few pixels tall. It is drawn as a single triangle.

    /// How far above the feet the centre of each is.
    static constexpr float rise = 0.8F;
};

/// All the art of a scene in one image. Each picture is painted when it is first asked for, and never moves.
class Atlas {
public:
    /// Pixels a metre below which beings are specks.
    static constexpr float speckZoom = 5.5F;

    Atlas();
    Atlas(const Atlas&) = delete;
    Atlas& operator=(const Atlas&) = delete;

    const Sprite& drawing(const std::string& name, std::uint32_t colour = 0);
    const Outfit& outfitOf(const Looks& looks);
    /// Their face, in a ring of their faction's colour. Null if there is no room left for it.
    const Sprite* tokenOf(const Looks& looks);
    const Miniatures& miniaturesOf(const Looks& looks);
    const Sprite& signOf(Clip clip)
    {
        return drawing("sign-" + std::string(clipNames[static_cast<std::size_t>(clip)]));
    }

    [[nodiscard]] const QImage& image() const { return m_image; }
    /// It goes up whenever the image changes.
    [[nodiscard]] int revision() const { return m_revision; }
    /// Whoever is not dressed by now stays plain.
    [[nodiscard]] bool isFull() const;

    /// Draws stamps without the scene graph. The painter works in metres.
    void paint(QPainter& painter, std::span<const Stamp> stamps);

    std::array<Sprite, thingLookNames.size()> things;
    std::array<Sprite, moodNames.size()> brows, mouths, moods;
    std::array<Sprite, 6> balls, wings;
    Sprite eye, pupil, shutEye, deadEye, openMouth, spoon;
    Sprite shadow, stalk, drop, ripple, ring, halo, tree;

private:
    /// `draw` works in metres about the sprite's centre.
    Sprite add(Vec2 size, float pixelsPerMetre, const std::function<void(QPainter&)>& draw);
    Sprite addDrawing(const std::string& shapes);
    void addScenery();
    void addFeatures();

    QImage m_image;
    int m_revision = 0;
    QPoint m_cursor;
    int m_shelfHeight = 0;
    std::map<std::pair<std::string, std::uint32_t>, Sprite> m_drawings;
    ShrunkSprites m_shrunk;
    std::map<Looks, Outfit> m_outfits;
    std::map<Looks, Sprite> m_tokens;
    std::map<Looks, Miniatures> m_miniatures;
};

/// As an extra is: an alien of that colour with no hair and no clothes, or a human who wears it.
[[nodiscard]] Looks plainLooks(std::uint32_t colour, bool isHuman = false);

} // namespace hearsay
