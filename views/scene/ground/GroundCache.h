#pragma once

#include "scene/ground/Ground.h"

namespace hearsay {

/// The part of a picture of the ground that fills the view.
struct GroundPatch {
    QImage image;
    QRectF source;       ///< In its pixels.
    bool isSharp = true; ///< It has one pixel for each of the view's.
};

/// Paints the ground as seldom as it can.
class GroundCache {
public:
    static constexpr std::size_t mostPictures = 3;

    /// While the camera `travels`, a picture of the ground round its `aim`, or else a wide one, stands in for a sharp
    /// one each frame.
    [[nodiscard]] GroundPatch patchFor(const GroundView& ground, const Camera& camera, qreal pixelRatio, bool travels,
                                       const std::optional<Camera>& aim);

private:
    struct Painting {
        GroundView ground;
        Camera camera;
        QImage image;

        [[nodiscard]] bool covers(const GroundView& wanted, const Box& view) const
        {
            return ground == wanted && camera.region().contains(view.low) && camera.region().contains(view.high);
        }
    };

    const Painting& standIn(const GroundView& ground, const Camera& camera, const std::optional<Camera>& aim);

    Painting m_sharp;
    Painting m_close;
    Painting m_wide;
};

} // namespace hearsay
