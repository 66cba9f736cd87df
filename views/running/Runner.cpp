#include "running/Runner.h"
#include "scenario/editing/CastEdits.h"

namespace hearsay {

Runner::Runner(std::function<void(const QString&)> onFailure) : m_onFailure(std::move(onFailure))
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(1000 / ticksPerSecond);
    connect(&m_timer, &QTimer::timeout, this, [this] { attempt([this] { catchUp(); }); });
    connect(&m_winder, &QTimer::timeout, this, [this] { attempt([this] { wind(); }); });
}

void Runner::attempt(const std::function<void()>& work)
try {
    work();
} catch (const std::exception& failure) {
    m_history.reset();
    stopWinding();
    m_onFailure(QString::fromStdString(reasonOf(failure)));
}

void Runner::start(const Scenario& scenario, RuleLibrary library, std::optional<std::vector<TimedInput>> script,
                   FrameSink sink)
{
    Diagnostics shownElsewhere;
    RunSetup setup = setUpRun(scenario, std::move(library), shownElsewhere,
                              m_history ? m_history->wholeRun().crowd().sharedTerrain() : nullptr);
    std::vector<TimedInput> track = script      ? std::move(*script)
                                    : m_history ? m_history->lureTrack()
                                                : std::vector<TimedInput>();
    m_history.emplace(std::move(setup), std::move(track));
    m_highlights = {};
    m_reel = {};
    m_halt.reset();
    const Viewpoint viewpoint = m_frames.viewpoint();
    m_frames = {};
    m_frames.setViewpoint(viewpoint);
    m_frames.setPace(m_rate);
    m_sink = std::move(sink);
    stopWinding();
}

void Runner::setRate(double rate)
{
    m_rate = rate;
    m_frames.setPace(rate);
    resumeClock();
}

void Runner::resumeClock()
{
    m_ticksOwed = 0.5; // Half a tick in hand absorbs the timer's jitter.
    m_clock.start();
    if (m_rate > 0 && m_history && !m_winding)
        m_timer.start();
    else
        m_timer.stop();
}

void Runner::play(Reel reel)
{
    m_reel = std::move(reel);
    if (m_history && !m_reel.stretches.empty())
        windToStretch();
}

void Runner::windToStretch()
{
    Reel reel = std::move(m_reel);
    windTo(reel.stretches.front().from);
    m_halt = reel.stretches.front().to;
    m_reel = std::move(reel);
}

void Runner::setFindsHighlights(bool findsHighlights)
{
    m_findsHighlights = findsHighlights;
    m_highlights = {};
    if (m_history)
        publish(false);
}

void Runner::stepOnce()
{
    if (!m_history)
        return;
    advance();
    publish(true);
}

void Runner::setViewpoint(Viewpoint viewpoint)
{
    m_frames.setViewpoint(std::move(viewpoint));
    if (m_history)
        publish(true);
}

void Runner::setDressing(std::shared_ptr<const Scenario> scenario)
{
    m_frames.setDressing(std::move(scenario));
    if (m_history)
        publish(false);
}

void Runner::take(Input input)
{
    if (!m_history)
        return;
    m_reel = {};
    if (std::holds_alternative<Message>(input))
        seatPlayer();
    takeQuietly(std::move(input));
    publish(true);
}

void Runner::follow(const Course& course)
{
    if (!m_history)
        return;
    std::vector<TimedInput> inputs = course.inputs;
    const Seconds held = secondsAt(std::max(course.end, course.promised));
    if (inputs.empty() || inputs.back().t < held)
        inputs.push_back({held, Edit()}); // While an input is yet to come, the pointer waits.
    const Tick before = m_history->run().now();
    m_reel = {};
    m_highlights = {};
    m_history->rewrite(std::move(inputs));
    if (m_history->run().now() != before)
        m_frames.cut();
    stopWinding();
    if (m_history->wholeRun().now() < course.end) {
        windTo(course.end);
        m_winding->thenTo = course.playhead;
    } else if (m_history->run().now() != course.playhead) {
        windTo(course.playhead);
    }
}

void Runner::takeQuietly(Input input)
{
    m_highlights.forgetFuture();
    m_history->take(std::move(input));
}

void Runner::point(const PointerMove& pointer, bool takesOver)
{
    m_pointer = pointer;
    if (m_history && m_history->isReplaying() && takesOver)
        take(pointer);
    else if (m_history && !m_history->isReplaying() && (pointer.to || m_history->run().crowd().lure()))
        takeQuietly(pointer);
}

/// Taking somebody over drops their errands, so it has to come before the first that the player gives.
void Runner::seatPlayer()
{
    const Society& society = m_history->run().society();
    if (const std::string& id = m_frames.viewpoint().player; society.cast().find(id) != society.player())
        takeQuietly(Message{Verb::Play, id.empty() ? Ids() : Ids{id}});
}

void Runner::advance()
{
    if (!m_history->isReplaying())
        seatPlayer();
    if (!m_history->isReplaying() && m_pointer.to != m_history->run().crowd().lure())
        takeQuietly(m_pointer);
    m_history->step();
}

void Runner::catchUp()
{
    m_ticksOwed += static_cast<double>(m_clock.restart()) / 1000 * ticksPerSecond * m_rate;
    const Tick before = m_history->run().now();
    for (; m_ticksOwed >= 1 && m_history->run().now() != m_halt && !m_clock.hasExpired(m_timer.interval());
         --m_ticksOwed)
        advance();
    // A run that cannot keep up slows down, rather than falling ever further behind.
    m_ticksOwed = std::min(m_ticksOwed, 2.0);
    if (m_history->run().now() > before)
        publish(false);
    windThroughSkip();
}

void Runner::windTo(Tick tick)
{
    if (!m_history)
        return;
    m_winding = {m_history->run().now(), std::max(tick, 0)};
    m_reel = {};
    m_halt.reset();
    m_timer.stop();
    m_winder.start();
}

void Runner::windToNextStory()
{
    if (!m_history)
        return;
    const SharedLog<Story>& known = m_history->wholeRun().stories();
    const std::size_t next = m_history->run().stories().size();

    windTo(next < known.size() ? ticksIn(known[next].t) : m_history->wholeRun().now() + longestWait);
    m_winding->endsAtStory = next >= known.size();
}

void Runner::windToEntrance()
{
    if (!m_history)
        return;
    windTo(m_history->run().now() + longestWait);
    m_winding->endsAtEntrance = true;
}

void Runner::skipHours(double hours)
{
    if (!m_history)
        return;
    const std::optional<Clock>& clock = m_history->run().scenario().clock;
    const Seconds hour = clock ? clock->day / 24.0 : 3600;
    take(Skip{ticksIn(std::min<Seconds>(hours * hour, limits::skipSeconds))});
    if (m_history->run().isSkipping())
        windTo(m_history->run().skipsUntil());
}

void Runner::skipToMorning()
{
    if (!m_history || !m_history->run().scenario().clock)
        return;
    const Clock& clock = *m_history->run().scenario().clock;
    const Minutes untilThen = clock.night.to - clock.timeAt(secondsAt(m_history->run().now()));
    skipHours((untilThen > 0 ? untilThen : untilThen + minutesInDay) / 60.0);
}

/// At its natural speed, a skip would show people leaping from spot to spot. Only a stretch that was asked for does.
void Runner::windThroughSkip()
{
    const std::optional<Tick> halt = m_halt;
    if (m_rate == 0 || !m_history->run().isSkipping() || !m_reel.stretches.empty()
        || (halt && *halt < m_history->run().skipsUntil()))
        return;
    windTo(m_history->run().skipsUntil());
    m_halt = halt;
}

void Runner::breakOff()
{
    if (m_history && m_history->run().isSkipping() && m_history->run().now() == m_history->wholeRun().now())
        takeQuietly(Skip());
    stopWinding();
}

void Runner::wind()
{
    constexpr int slice = 100; // Milliseconds.
    QElapsedTimer clock;
    clock.start();
    m_history->jumpToward(m_winding->to);
    m_winding->from = std::min(m_winding->from, m_history->run().now());
    const std::size_t told = m_history->run().stories().size();
    const auto hasArrived = [&] {
        const Cast& cast = m_history->run().society().cast();
        const PersonId player = cast.find(m_frames.viewpoint().player);
        return m_history->run().now() >= m_winding->to
               || (m_winding->endsAtEntrance && (!player || cast.isPresent(player)))
               || (m_winding->endsAtStory && m_history->run().stories().size() > told);
    };
    while (!hasArrived() && !clock.hasExpired(slice))
        advance();
    m_frames.cut();
    m_highlights = {};
    if (hasArrived() && m_winding->thenTo)
        windTo(*m_winding->thenTo);
    else if (hasArrived())
        stopWinding();
    else
        publish(false);
}

void Runner::stopWinding()
{
    m_winding.reset();
    m_winder.stop();
    resumeClock();
    if (m_history)
        publish(true);
}

void Runner::publish(bool looksAtCast)
{
    Frame frame = m_frames.capture(*m_history, looksAtCast);
    if (m_winding)
        frame.woundShare =
            static_cast<double>(frame.tick - m_winding->from) / std::max(m_winding->to - m_winding->from, 1);
    addBeats(frame);
    const bool isAtHalt = m_halt && !m_winding && frame.tick >= *m_halt;
    frame.isHalted = isAtHalt && m_reel.stretches.size() <= 1;
    if (frame.isHalted) {
        m_halt.reset();
        m_reel = {};
        setRate(0);
    } else if (isAtHalt) {
        m_reel.stretches.erase(m_reel.stretches.begin());
        windToStretch();
    }
    m_sink(std::make_shared<const Frame>(std::move(frame)));
}

void Runner::addBeats(Frame& frame)
{
    frame.isOfReel = !m_reel.stories.empty();
    if (m_winding || frame.isBlind || !(m_findsHighlights || frame.isOfReel))
        return;
    m_highlights.update(*m_history, frame.isOfReel);
    frame.highlights = m_highlights.among(m_reel.stories);
}

} // namespace hearsay
