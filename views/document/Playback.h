#pragma once

#include "formats/recordings/Recording.h"
#include "running/Frame.h"
#include "running/Reel.h"
#include "story/rules/RuleLibrary.h"

#include <QObject>
#include <QPointer>
#include <QThread>
#include <QtQml/qqmlregistration.h>
#include <deque>

namespace hearsay {

class RunHistory;
class Runner;
class Simulation;

/// A run that was left behind by a restart or a branch.
struct PastRun {
    QString name;
    ToldStories told;
    Seconds forkedAt = 0;
};

/// The window's side of a run. It sends inputs and questions to the worker thread, and never waits for an answer.
class Playback : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace makes it")
    Q_PROPERTY(bool playing READ isPlaying WRITE setPlaying NOTIFY rateChanged)
    Q_PROPERTY(int speed READ speed WRITE setSpeed NOTIFY rateChanged)
    Q_PROPERTY(QString clock READ clock NOTIFY clockChanged)
    Q_PROPERTY(bool hasClock READ hasClock NOTIFY castChanged)
    Q_PROPERTY(qreal time READ time NOTIFY frameArrived)
    Q_PROPERTY(bool ready READ isReady NOTIFY modeChanged)
    Q_PROPERTY(bool replaying READ isReplaying NOTIFY modeChanged)
    Q_PROPERTY(bool winding READ isWinding NOTIFY modeChanged)
    Q_PROPERTY(qreal woundShare READ woundShare NOTIFY frameArrived)

public:
    static constexpr std::size_t mostPastRuns = 5;

    Playback();
    ~Playback() override;

    enum class Start : std::uint8_t { NewScenario, Again, AgainWithSameLure };
    void start(std::shared_ptr<const Scenario> scenario, RuleLibrary library, Start how,
               std::vector<TimedInput> script = {});
    /// Plays it, and pauses at its end.
    void start(Recording recording, RuleLibrary library);
    /// An edit of nothing. While it is yet to come, the lure stays in the script's hands.
    [[nodiscard]] static TimedInput holdingLureUntil(Tick tick) { return {secondsAt(tick), Edit()}; }
    void send(Input input);
    void follow(std::shared_ptr<const Course> course);
    void setViewpoint(const Viewpoint& viewpoint);
    /// Frames take their looks and pictures from this, until another run starts.
    void setDressing(const std::shared_ptr<const Scenario>& scenario);
    void skipToEntrance();
    void point(PointerMove pointer, bool takesOver = false);

    /// Runs `question` on the worker thread, then gives its result to `answer` on this one, unless `asker` has gone or
    /// another run has begun.
    template <typename Question, typename Answer>
    void ask(QObject* asker, Question question, Answer answer)
    {
        withHistory([=, this, asker = QPointer(asker), serial = m_serial](const RunHistory& history) {
            QMetaObject::invokeMethod(this, [=, this, result = question(history)] {
                if (asker && serial == m_serial)
                    answer(result);
            });
        });
    }
    /// A copy of the run at the playhead, for work that would hold the run up.
    void askForCopy(QObject* asker, const std::function<void(std::shared_ptr<Simulation>)>& answer);

    /// Null until the first frame of a run has come.
    [[nodiscard]] const std::shared_ptr<const Frame>& frame() const { return m_frame; }
    /// The whole run's, those ahead of the playhead too.
    [[nodiscard]] const ToldStories& told() const { return *m_told; }
    [[nodiscard]] const SharedLog<Story>& stories() const { return m_told->stories; }
    /// Newest first.
    [[nodiscard]] const std::deque<PastRun>& pastRuns() const { return m_pastRuns; }
    [[nodiscard]] const std::set<std::size_t>& stars() const { return m_stars; }

    [[nodiscard]] bool isPlaying() const { return m_isPlaying; }
    [[nodiscard]] int speed() const { return m_speed; }
    [[nodiscard]] Seconds time() const { return m_frame ? m_frame->time() : 0; }
    [[nodiscard]] Seconds end() const { return m_frame ? secondsAt(m_frame->end) : 0; }
    [[nodiscard]] bool hasClock() const { return m_frame && m_frame->scenario->clock; }
    [[nodiscard]] QString clock() const;
    /// By the scenario's clock, if it has one.
    [[nodiscard]] QString timeText(Seconds time) const;
    [[nodiscard]] bool hasStarted() const { return m_serial > 0; }
    [[nodiscard]] bool isReady() const { return m_frame != nullptr; }
    [[nodiscard]] bool isReplaying() const { return m_frame && m_frame->isReplaying; }
    [[nodiscard]] bool isWinding() const { return m_frame && m_frame->woundShare; }
    [[nodiscard]] qreal woundShare() const { return m_frame ? m_frame->woundShare.value_or(0) : 0; }

    void setPlaying(bool isPlaying);
    void setSpeed(int speed);
    /// Plays it at its natural speed, and pauses.
    void play(const Reel& reel);
    void setFindsHighlights(bool findsHighlights);
    /// Past the end, this runs on.
    void windTo(Seconds time);
    Q_INVOKABLE void step();
    Q_INVOKABLE void cycleSpeed();
    /// Stays within what has been run.
    Q_INVOKABLE void windBy(qreal seconds);
    Q_INVOKABLE void windToEnd() { windBy(end()); }
    Q_INVOKABLE void skipToNextStory();
    Q_INVOKABLE void skipHours(qreal hours);
    Q_INVOKABLE void skipToMorning();
    Q_INVOKABLE void stopWinding();
    Q_INVOKABLE void toggleStar(int story);

signals:
    /// What is sent now reaches the worker before the new run does.
    void aboutToStart();
    void started();
    void frameArrived();
    void castChanged();
    void storiesAdded(std::size_t first);
    /// A restart or a branch has taken some away.
    void storiesReplaced();
    void starsChanged();
    void rateChanged();
    void clockChanged();
    void modeChanged();
    void ruleStopped();
    void partedFromRecording();
    /// The run is over, and only a restart brings another.
    void failed(const QString& reason);

private:
    void onWorker(std::function<void()> work);
    void withHistory(std::function<void(const RunHistory&)> work);
    void receive(std::shared_ptr<const Frame> frame);
    void compareWithRecorded(std::size_t known);
    void keepAsPastRun(Seconds end, Seconds forkedAt);
    void sendRate();

    QThread m_thread;
    Runner* m_runner;
    int m_serial = 0;
    std::shared_ptr<const Frame> m_frame;
    std::shared_ptr<const ToldStories> m_told = std::make_shared<ToldStories>();
    std::deque<PastRun> m_pastRuns;
    int m_runCount = 0;
    std::set<std::size_t> m_stars;
    std::optional<ToldStories> m_recorded; ///< While a replay agrees with it.
    bool m_isPlaying = true;
    int m_speed = 1;
};

} // namespace hearsay
