#include "window/LevelMemory.h"

#include "document/Playback.h"
#include "system/System.h"

#include <QDeadlineTimer>
#include <QQuickWindow>

namespace hearsay {

void keepMemoryLevel(QQuickWindow& window, const Playback& playback)
{
    os::avoidHugePages();
    // Qt Quick keeps every upload buffer as large as it has ever been. Letting go of them delays a frame, so that waits
    // for a pause, a restart or a rewind, where the picture jumps anyway.
    constexpr std::chrono::seconds period(30);
    const auto release = [&window, period, due = QDeadlineTimer(period)]() mutable {
        if (due.hasExpired()) {
            window.releaseResources();
            due.setRemainingTime(period);
        }
    };
    for (const auto signal : {&Playback::modeChanged, &Playback::rateChanged})
        QObject::connect(&playback, signal, &window, release);
}

} // namespace hearsay
