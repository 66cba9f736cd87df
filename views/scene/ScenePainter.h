#pragma once

#include "scene/ScenePicture.h"

namespace hearsay {

/// Draws one picture after another with no graphics card: for a still, a film, or a window that has none.
class ScenePainter {
public:
    void paint(QImage& ground, const ScenePicture& picture, Atlas& atlas, const Camera& camera);

private:
    const QImage& imageOf(const Label& label, qreal pixelRatio);

    std::map<std::pair<QString, qreal>, QImage> m_labels;
};

} // namespace hearsay
