#include "scene/ground/GroundCache.h"

namespace hearsay {
namespace {

/// All of a small stage, or else the view and a good way round it.
Camera wideCameraFor(const Camera& camera, Vec2 extent)
{
    constexpr float mostPixels = 2048;
    const Box view = camera.region();
    const Box stage = Box{{}, extent}.grown(5);
    const Box cover = std::max(extent.x, extent.y) < 60
                          ? boundsOf(std::array{stage.low, stage.high, view.grown(1).low, view.grown(1).high})
                          : view.grown(0.6F * view.size().x);
    const float scale = std::min(60.0F, mostPixels / std::max(cover.size().x, cover.size().y));
    return {cover.centre(), scale, {std::round(cover.size().x * scale), std::round(cover.size().y * scale)}};
}

} // namespace

GroundPatch GroundCache::patchFor(const GroundView& ground, const Camera& camera, qreal pixelRatio, bool travels,
                                  const std::optional<Camera>& aim)
{
    const bool isPainted =
        m_sharp.ground == ground && m_sharp.camera == camera && m_sharp.image.devicePixelRatio() == pixelRatio;
    if (travels && !isPainted) {
        const Painting& shown = standIn(ground, camera, aim);
        const Box view = camera.region();
        return {shown.image, {shown.camera.toView(view.low), shown.camera.toView(view.high)}, false};
    }
    if (!isPainted)
        m_sharp = {ground, camera, paintGround(ground, camera, pixelRatio)};
    return {m_sharp.image, m_sharp.image.rect()};
}

const GroundCache::Painting& GroundCache::standIn(const GroundView& ground, const Camera& camera,
                                                  const std::optional<Camera>& aim)
{
    if (aim) {
        constexpr float margin = 1.4F;
        const Camera close{
            aim->centre, aim->scale, {std::round(aim->viewport.x * margin), std::round(aim->viewport.y * margin)}};
        if (m_close.ground != ground || m_close.camera != close)
            m_close = {ground, close, paintGround(ground, close, 1)};
    }
    if (m_close.covers(ground, camera.region()))
        return m_close;
    const Camera wide = wideCameraFor(camera, ground.terrain->stage().extent());
    if (!m_wide.covers(ground, camera.region()) || wide.scale > 2 * m_wide.camera.scale)
        m_wide = {ground, wide, paintGround(ground, wide, 1)};
    return m_wide;
}

} // namespace hearsay
