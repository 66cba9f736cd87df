#include "document/Runner.h"

namespace hearsay {

Runner::Runner()
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(1000 / ticksPerSecond);
    connect(&m_timer, &QTimer::timeout, this, &Runner::catchUp);
}

void Runner::start(const Production& production, FrameSink sink)
{
    m_run.emplace(production);
    m_frames = {};
    m_sink = std::move(sink);
    m_sink(m_frames.capture(*m_run, true));
    setRate(m_rate);
}

void Runner::setRate(double rate)
{
    m_rate = rate;
    m_ticksOwed = 0.5; // Half a tick in hand absorbs the timer's jitter.
    m_clock.start();
    if (rate > 0 && m_run)
        m_timer.start();
    else
        m_timer.stop();
}

void Runner::stepOnce()
{
    if (!m_run)
        return;
    m_run->step();
    m_sink(m_frames.capture(*m_run, true));
}

void Runner::take(const Input& input)
{
    if (!m_run)
        return;
    m_run->take(input);
    if (std::holds_alternative<Edit>(input))
        m_sink(m_frames.capture(*m_run, true));
}

void Runner::catchUp()
{
    m_ticksOwed += static_cast<double>(m_clock.restart()) / 1000 * ticksPerSecond * m_rate;
    const Tick before = m_run->now();
    for (; m_ticksOwed >= 1 && !m_clock.hasExpired(m_timer.interval()); --m_ticksOwed)
        m_run->step();
    // A run that cannot keep up slows down, rather than falling ever further behind.
    m_ticksOwed = std::min(m_ticksOwed, 2.0);
    if (m_run->now() > before)
        m_sink(m_frames.capture(*m_run, false));
}

} // namespace hearsay
