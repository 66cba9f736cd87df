#pragma once

#include "document/RumourLens.h"
#include "scene/Director.h"
#include "scene/Lettering.h"

namespace hearsay {

/// What darkens the scene round the people of a story, and at night.
struct Veil {
    static constexpr QColor colour{14, 12, 38};
    static constexpr float spread = 2.4F; ///< It is at its darkest so many radii out.

    QPointF centre;
    QSizeF radius{1, 1};
    float inside = 0; ///< Opacities.
    float outside = 0;
};

/// All that goes over the ground, from back to front. The window, a still and a film each draw this.
struct ScenePicture {
    static constexpr QColor sightColour{255, 250, 190, 70};
    static constexpr QColor guideColour{30, 40, 120, 200};
    static constexpr QColor outlineColour{29, 95, 224};

    std::vector<Vec2> sight;      ///< Triangles.
    std::vector<Vec2> guideLines; ///< Both ends of each.
    std::vector<Stamp> behind;
    Veil veil;
    std::vector<Stamp> inFront;
    std::vector<Vec2> outline; ///< Triangles.
    std::vector<Label> labels;
};

/// Composes one picture after another.
class Composer {
public:
    struct Wanted {
        Lettering::Wanted words;
        const Director* director = nullptr;
        bool showsCaptions = true;
        const RumourSpread* rumour = nullptr;
    };

    /// It holds until the next. The field of sight, the guides and the outline are the caller's to add.
    ScenePicture& compose(Animator& animator, const Camera& camera, Wanted wanted);
    /// A small cast is dressed all at once, as each change to the atlas costs as much as a frame or two.
    void dress(const Frame& frame);
    [[nodiscard]] Atlas& atlas() { return *m_atlas; }
    /// Differs whenever the atlas's image does.
    [[nodiscard]] std::pair<int, int> revision() const { return {m_atlases, m_atlas->revision()}; }

private:
    std::unique_ptr<Atlas> m_atlas = std::make_unique<Atlas>();
    int m_atlases = 0;
    std::shared_ptr<const std::vector<Looks>> m_dressed;
    Lettering m_lettering;
    ScenePicture m_picture;
};

} // namespace hearsay
