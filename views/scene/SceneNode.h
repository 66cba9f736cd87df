#pragma once

#include "scene/ScenePicture.h"
#include "scene/ground/GroundCache.h"

#include <QSGNode>

namespace hearsay {

/// The scene as the scene graph sees it.
class SceneNode : public QSGNode {
public:
    virtual void show(const GroundPatch& ground, const ScenePicture& picture, Composer& composer,
                      const Camera& camera) = 0;
};

} // namespace hearsay
