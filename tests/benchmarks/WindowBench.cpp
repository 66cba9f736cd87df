#include "benchmarks/Bench.h"
#include "builtin/BuiltIn.h"
#include "formats/catalogue/CastFormats.h"
#include "generation/Town.h"
#include "window/MainWindow.h"

#include <QEventLoop>
#include <QTemporaryDir>
#include <algorithm>

namespace hearsay::bench {
namespace {

void wait(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

void measure(const std::string& name, const std::string& file, QSize size, bool isLured, double target)
{
    MainWindow main(file);
    main.window().resize(size);
    Playback& playback = *main.workspace().playback();
    wait(1000);
    if (isLured)
        playback.point({playback.frame()->terrain->stage().extent() / 2});
    wait(isLured ? 4000 : 9000);

    constexpr int seconds = 20;
    std::atomic<int> frames = 0;
    const auto counting = QObject::connect(&main.window(), &QQuickWindow::frameSwapped, [&] { ++frames; });
    const Seconds before = playback.frame()->time();
    wait(1000 * seconds);
    QObject::disconnect(counting);
    reportAtLeast(name + (isLured ? ", lured," : ", directed,") + " at " + std::to_string(size.width()) + " by "
                      + std::to_string(size.height()) + ", frames a second",
                  static_cast<double>(frames) / seconds, "", target);
    report("  while the run kept, of real time", 100 * (playback.frame()->time() - before) / seconds, "%");
}

} // namespace

void benchWindow()
{
    const QTemporaryDir folder;
    const std::string file = folder.filePath("throng.hearsay").toStdString();
    Scenario throng = generateTown(100, 1, builtIn::names());
    throng.stage.edit().width = std::max(throng.stage->width, 200.F);
    throng.stage.edit().height = std::max(throng.stage->height, 200.F);
    throng.crowd = {9'900, Arrival::AtOnce};
    saveScenario(throng, file);
    for (const QSize size : {QSize(1280, 800), QSize(1600, 1000)}) {
        for (const bool isLured : {false, true}) {
            measure("the village", "", size, isLured, 60);
            measure("10,000 beings", file, size, isLured, 30);
        }
    }
}

} // namespace hearsay::bench
