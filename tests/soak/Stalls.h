#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include <fstream>

namespace hearsay::test {

/// Notices when this thread's events wait. A dialog with an event loop of its own holds nothing up, and time spent
/// waiting for a core is the machine's fault, so neither counts.
class Stalls {
public:
    static constexpr double tooLong = 1000; ///< Milliseconds.

    Stalls()
    {
        m_clock.start();
        m_lastBeat = ownMilliseconds();
        QObject::connect(&m_heart, &QTimer::timeout, [this] { beat(); });
        m_heart.start(10);
    }

    void beginAction(QString action)
    {
        beat();
        m_action = std::move(action);
    }

    [[nodiscard]] int count() const { return m_count; }
    /// Since this was last asked.
    [[nodiscard]] std::pair<double, QString> takeLongest() { return std::exchange(m_longest, {}); }

private:
    [[nodiscard]] double ownMilliseconds() const
    {
        double running = 0;
        double queueing = 0;
        std::ifstream("/proc/thread-self/schedstat") >> running >> queueing;
        return (static_cast<double>(m_clock.nsecsElapsed()) - queueing) / 1e6;
    }

    void beat()
    {
        const double now = ownMilliseconds();
        const double stall = now - std::exchange(m_lastBeat, now);
        m_longest = std::max(m_longest, {stall, m_action});
        if (stall < tooLong)
            return;
        ++m_count;
        qInfo("the window was blocked for %.0f ms by %s", stall, qPrintable(m_action));
    }

    QElapsedTimer m_clock;
    QTimer m_heart;
    double m_lastBeat = 0;
    QString m_action;
    std::pair<double, QString> m_longest;
    int m_count = 0;
};

} // namespace hearsay::test
