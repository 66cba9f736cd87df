#include "scene/figures/FigurePreview.h"

#include "scene/figures/Clips.h"
#include "scene/figures/Rig.h"
#include "scene/figures/StoryClips.h"
#include "theme/Faces.h"

#include <QPainter>

namespace hearsay {

FigurePreview::FigurePreview(QQuickItem* parent) : Canvas(parent)
{
    connect(this, &FigurePreview::personChanged, this, [this] { update(); });
    connect(&Faces::shared(), &Faces::adopted, this, [this] { update(); });
}

void FigurePreview::paint(QPainter* painter)
{
    const Looks looks = Faces::shared().looksOf(m_person.toStdString());
    // A new atlas takes far longer to paint than one more outfit.
    static std::optional<Atlas> shared;
    Atlas& atlas = shared && shared->image().height() <= 1024 ? *shared : shared.emplace();
    std::vector<Stamp> stamps;
    for (const auto& [x, pose, facing, mood] :
         {std::tuple(-1.25F, gaitPose(0, 0.05F), Vec2{0.97F, 0.24F}, Mood::Glad),
          {0, standingPose(0), {0, 1}, Mood::Calm},
          {1.3F, mirrored(actedPose(Clip::Quarrel, Cue::Part::Lead, 0)), {-0.96F, 0.28F}, Mood::Angry}})
        stampBeing(
            atlas, atAge(pose, looks),
            {.outfit = &atlas.outfitOf(looks), .feet = {x, 0}, .facing = facing, .size = looks.stature, .mood = mood},
            stamps);
    painter->setPen(Qt::NoPen);
    painter->setBrush(QColor(looks.isHuman() ? 0xb9bfcc : 0x9fc87f));
    painter->drawRoundedRect(boundingRect(), 8, 8);
    const qreal scale = std::min(height() / 2.15, width() / 4);
    painter->setRenderHint(QPainter::SmoothPixmapTransform);
    painter->translate(width() / 2, height() - 0.2 * scale);
    painter->scale(scale, scale);
    atlas.paint(*painter, stamps);
}

} // namespace hearsay
