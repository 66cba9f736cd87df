#pragma once

#include "running/FrameMaker.h"
#include "running/HighlightFinder.h"
#include "running/Reel.h"

#include <QElapsedTimer>
#include <QTimer>
#include <functional>

namespace hearsay {

/// Owns the run, and keeps it in step with the clock. Everything here happens on the worker thread.
class Runner : public QObject {
public:
    using FrameSink = std::function<void(std::shared_ptr<const Frame>)>;

    /// `onFailure` hears why a run had to be given up.
    explicit Runner(std::function<void(const QString&)> onFailure);

    /// A run that an exception has left in mid-step is given up.
    void attempt(const std::function<void()>& work);

    /// With no `script`, the last run's lure track is the script.
    void start(const Scenario& scenario, RuleLibrary library, std::optional<std::vector<TimedInput>> script,
               FrameSink sink);
    /// In simulated seconds a second; 0 pauses.
    void setRate(double rate);
    /// Unless the run is wound first.
    void haltAt(Tick tick) { m_halt = tick; }
    /// Winds to each stretch in turn, and halts after the last, unless the run is wound or changed first.
    void play(Reel reel);
    /// Whether frames are to carry highlights. Those of a reel always do.
    void setFindsHighlights(bool findsHighlights);
    void stepOnce();
    void setViewpoint(Viewpoint viewpoint);
    void setDressing(std::shared_ptr<const Scenario> scenario);
    void take(Input input);
    void follow(const Course& course);
    /// While a recorded track plays, the pointer waits for it to end, unless it `takesOver`.
    void point(const PointerMove& pointer, bool takesOver);

    /// Goes back or forward as fast as it can, in slices between which it can be told otherwise.
    void windTo(Tick tick);
    void windToNextStory();
    /// Until the player is on stage.
    void windToEntrance();
    /// Skips time from the playhead, by the scenario's clock if it has one, and winds to the end of the skip.
    void skipHours(double hours);
    void skipToMorning();
    /// Also ends a skip that has not been played before.
    void breakOff();
    void stopWinding();

    /// Null until a run has started.
    [[nodiscard]] const RunHistory* history() const { return m_history ? &*m_history : nullptr; }

private:
    static constexpr Tick longestWait = 1800 * ticksPerSecond;

    struct Winding {
        Tick from = 0;
        Tick to = 0;
        bool endsAtStory = false;
        bool endsAtEntrance = false;
        std::optional<Tick> thenTo;
    };

    void windToStretch();
    void windThroughSkip();
    void addBeats(Frame& frame);
    void takeQuietly(Input input);
    void resumeClock();
    void seatPlayer();
    void advance();
    void catchUp();
    void wind();
    void publish(bool looksAtCast);

    std::optional<RunHistory> m_history;
    PointerMove m_pointer;
    std::optional<Winding> m_winding;
    std::optional<Tick> m_halt;
    FrameMaker m_frames;
    HighlightFinder m_highlights;
    bool m_findsHighlights = false;
    Reel m_reel; ///< What is left of it.
    FrameSink m_sink;
    std::function<void(const QString&)> m_onFailure;
    QTimer m_timer{this};
    QTimer m_winder{this};
    QElapsedTimer m_clock;
    double m_rate = 0;
    double m_ticksOwed = 0;
};

} // namespace hearsay
