#include "core/Text.h"
#include "scene/Clips.h"
#include "scene/Rig.h"
#include "theme/Theme.h"

#include <QGuiApplication>
#include <QPainter>

// Draws every clip as a row of frames: `contact-sheet OUT.png`.

using namespace hearsay;

namespace {

constexpr int frames = 8;
constexpr Vec2 cell{1.45F, 2.35F};

Pose poseOf(Action action, float share)
{
    if (action == Action::Stutter)
        return stutterPose(share / 2);
    if (isOnTheMove(action))
        return gaitPose(static_cast<float>(action) - static_cast<float>(Action::Walk), share);
    return action == Action::Offstage ? peeringPose(3 * share)
                                      : idlePose(action, (action == Action::Jump ? 1 : 2.9F) * share, 0.3F);
}

} // namespace

int main(int argc, char** argv)
{
    const QGuiApplication application(argc, argv);
    constexpr float scale = 116; // Drawn at twice the size, and shrunk.
    constexpr int rows = (actionNames.size() + 1) / 2;
    QImage sheet(QSizeF(2 * (frames + 1) * cell.x * scale, (rows * cell.y + 0.6F) * scale).toSize(),
                 QImage::Format_RGB32);
    sheet.fill(QColor(0x9fc87f));
    QPainter painter(&sheet);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setFont(Theme::font(30, QFont::DemiBold));
    std::vector<Stamp> stamps;
    for (int index = 0; index < std::ssize(actionNames); ++index) {
        const auto action = static_cast<Action>((index + 1) % std::ssize(actionNames));
        const int column = index / rows * (frames + 1);
        const Vec2 corner{static_cast<float>(column) * cell.x, static_cast<float>(index % rows + 1) * cell.y + 0.25F};
        painter.drawText(toQt((corner + Vec2{0.2F, -0.7F}) * scale),
                         action == Action::Offstage ? "peer" : toQt(nameOf(action, actionNames)));
        for (int frame = 0; frame < frames; ++frame) {
            const float share = static_cast<float>(frame) / frames;
            const Vec2 facing = isOnTheMove(action) ? Vec2{0.97F, 0.24F} : Vec2{0.5F, 0.87F};
            const Vec2 feet = corner + Vec2{(static_cast<float>(frame) + 1.5F) * cell.x, 0};
            stampBeing(Atlas::instance(), poseOf(action, share), {feet, facing, 1, index % colourCount, 2.9F * share},
                       stamps);
        }
    }
    painter.scale(scale, scale);
    Atlas::instance().paint(painter, stamps);
    return sheet.scaled(sheet.size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                   .save(QGuiApplication::arguments().value(1))
               ? 0
               : 1;
}
