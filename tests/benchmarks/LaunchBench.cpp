#include "benchmarks/Bench.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>

#include <algorithm>
#include <ctime>
#include <stdexcept>
#include <utility>

namespace hearsay::bench {
namespace {

/// A whole program with the village open, watched from outside, so that any release will do.
class Launched {
public:
    /// Only its caches are kept from one launch to the next, as they are for a user.
    Launched(const QString& program, const QString& caches)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_LOGGING_RULES", "qt.scenegraph.time.render*=true");
        environment.insert("QT_FORCE_STDERR_LOGGING", "1");
        environment.insert("XDG_CONFIG_HOME", m_home.path());
        environment.insert("XDG_DATA_HOME", m_home.path());
        environment.insert("XDG_CACHE_HOME", caches);
        m_process.setProcessEnvironment(environment);
        m_process.setReadChannel(QProcess::StandardError);
        m_clock.start();
        m_process.start(program, {});
        if (!m_process.waitForStarted() || clock_getcpuclockid(static_cast<pid_t>(m_process.processId()), &m_cpu) != 0)
            throw std::runtime_error("cannot start " + program.toStdString());
    }

    ~Launched()
    {
        m_process.kill();
        m_process.waitForFinished();
    }

    void watchUntil(const auto& isOver)
    {
        while (!isOver()) {
            if (m_process.canReadLine())
                note(m_process.readLine().toLower());
            else if (!m_process.waitForReadyRead())
                throw std::runtime_error(m_process.program().toStdString() + " draws nothing");
        }
    }

    [[nodiscard]] double frames() const { return m_frames; }
    [[nodiscard]] double milliseconds() const { return static_cast<double>(m_clock.elapsed()); }
    [[nodiscard]] double processorMilliseconds() const { return millisecondsOn(m_cpu); }

private:
    /// Qt's loop also reports turns in which it drew nothing.
    void note(const QByteArray& line)
    {
        m_hasDrawn = m_hasDrawn || line.contains("time in renderer");
        if (line.contains("frame rendered") && std::exchange(m_hasDrawn, false))
            ++m_frames;
    }

    QTemporaryDir m_home;
    QProcess m_process;
    QElapsedTimer m_clock;
    clockid_t m_cpu{};
    int m_frames = 0;
    bool m_hasDrawn = false;
};

struct LaunchMeasure {
    const char* name;
    const char* unit;
    double mostAgainstOther = 0; ///< None, if there is no target.
};

constexpr std::array<LaunchMeasure, 7> launchMeasures{{{"from the start to the first frame", "ms", 1},
                                                       {"processor time by then", "ms", 1},
                                                       {"from the start to the tenth frame", "ms"},
                                                       {"processor time by then", "ms"},
                                                       {"frames a second while the village plays", ""},
                                                       {"processor time a second", "% core"},
                                                       {"processor time a frame", "ms", 0.5}}};
using LaunchFigures = std::array<double, launchMeasures.size()>;

LaunchFigures launchAndPlay(const QString& program, const QString& caches, double seconds)
{
    constexpr double settling = 3000;
    Launched hearsay(program, caches);
    const auto now = [&] {
        return std::array{hearsay.milliseconds(), hearsay.processorMilliseconds(), hearsay.frames()};
    };
    hearsay.watchUntil([&] { return hearsay.frames() >= 1; });
    const std::array first = now();
    hearsay.watchUntil([&] { return hearsay.frames() >= 10; });
    const std::array tenth = now();
    hearsay.watchUntil([&] { return hearsay.milliseconds() >= tenth[0] + settling; });
    const std::array before = now();
    hearsay.watchUntil([&] { return hearsay.milliseconds() >= before[0] + 1000 * seconds; });
    const auto [time, used, frames] = now();
    return {first[0],
            first[1],
            tenth[0],
            tenth[1],
            1000 * (frames - before[2]) / (time - before[0]),
            100 * (used - before[1]) / (time - before[0]),
            (used - before[1]) / (frames - before[2])};
}

} // namespace

void benchLaunch()
{
    constexpr int turns = 3;
    QStringList programs{PROGRAM};
    if (const QString other = qEnvironmentVariable("HEARSAY_AGAINST"); !other.isEmpty())
        programs << other;
    const std::array<QTemporaryDir, 2> caches;
    std::array<std::vector<LaunchFigures>, 2> figures;
    for (int turn = -1; turn < turns; ++turn) { // The first only fills the caches.
        for (qsizetype i = 0; i < programs.size(); ++i) {
            const LaunchFigures taken = launchAndPlay(programs[i], caches.at(i).path(), turn < 0 ? 1 : 20);
            if (turn >= 0)
                figures.at(i).push_back(taken);
        }
    }
    for (std::size_t row = 0; const auto& [name, unit, most] : launchMeasures) {
        const auto middleOf = [row](std::vector<LaunchFigures> all) {
            std::ranges::sort(all, {}, [row](const LaunchFigures& each) { return each[row]; });
            return all[all.size() / 2][row];
        };
        report(name, middleOf(figures[0]), unit);
        if (programs.size() > 1)
            report("  the other program's", middleOf(figures[1]), unit);
        if (programs.size() > 1 && most > 0)
            reportAtMost("  against that", middleOf(figures[0]) / middleOf(figures[1]), "times", most);
        ++row;
    }
}

} // namespace hearsay::bench
