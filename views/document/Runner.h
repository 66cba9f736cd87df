#pragma once

#include "document/Frame.h"

#include <QElapsedTimer>
#include <QTimer>

namespace hearsay {

/// Owns the simulation, and keeps it in step with the clock. Everything here happens on the worker thread.
class Runner : public QObject {
public:
    using FrameSink = std::function<void(std::shared_ptr<const Frame>)>;

    Runner();

    void start(const Production& production, FrameSink sink);

    /// In simulated seconds a second; 0 pauses.
    void setRate(double rate);
    void stepOnce();
    void take(const Input& input);

    /// Null until a run has started.
    [[nodiscard]] Simulation* run() { return m_run ? &*m_run : nullptr; }

private:
    void catchUp();

    std::optional<Simulation> m_run;
    FrameMaker m_frames;
    FrameSink m_sink;
    QTimer m_timer{this};
    QElapsedTimer m_clock;
    double m_rate = 0;
    double m_ticksOwed = 0;
};

} // namespace hearsay
