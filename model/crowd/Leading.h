#pragma once

#include "crowd/Vec2s.h"

namespace hearsay {

/// A guide's step toward the next corner of its way, walls aside. A formula for `Lanes`.
struct Leading {
    template <typename Real>
    struct Given {
        Vec2Of<Real> body, guide, corner;
        Real lead; ///< A guide waits for its body, so that the body never loses it behind a wall.
        Real longestStride;
    };

    template <typename Real>
    struct Found {
        Vec2s<Real> next; ///< It halts at the corner.
        Real ahead;       ///< Of its body, before the step.
        Real stride;      ///< Not above zero if it waits.
        Real toCorner;    ///< Before the step.
    };

    template <typename Real>
    Found<Real> operator()(const Given<Real>& given) const
    {
        const auto& [body, guide, corner, lead, longestStride] = given;
        const Real ahead = length(guide - body);
        const Real stride = min(lead - ahead, longestStride);
        const Real toCorner = length(corner - guide);
        return {select(toCorner > stride, mix(guide, corner, stride / toCorner), corner), ahead, stride, toCorner};
    }
};

} // namespace hearsay
