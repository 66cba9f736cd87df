#include "scene/Stills.h"

#include "scene/ScenePainter.h"
#include "scene/ground/Ground.h"

#include <QBuffer>
#include <QPainter>

namespace hearsay {
namespace {

constexpr qreal sharpness = 2; ///< Pixels for each of a screen's.

std::string pngOf(const QImage& image)
{
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data().toStdString();
}

} // namespace

std::string scenePng(const std::shared_ptr<const Frame>& frame)
{
    const Vec2 extent = frame->terrain->stage().extent();
    const float longest = std::max(extent.x, extent.y);
    const float scale = std::clamp(14 * longest, 1000.0F, 2000.0F) / longest;
    const Camera camera{extent / 2, scale, extent * scale};
    Animator animator;
    animator.receive(frame);
    animator.advance(0, 0);
    Composer composer;
    QImage image = paintGround(GroundView::of(*frame), camera, sharpness);
    const ScenePicture& picture = composer.compose(animator, camera, {});
    ScenePainter().paint(image, picture, composer.atlas(), camera);
    return pngOf(image);
}

} // namespace hearsay
