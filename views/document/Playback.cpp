#include "document/Playback.h"

#include "running/Failures.h"
#include "running/FrameQueue.h"
#include "running/Runner.h"
#include "theme/Theme.h"

namespace hearsay {

Playback::Playback() : m_runner(new Runner([this](const QString& reason) { emit failed(reason); }))
{
    m_runner->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_runner, &QObject::deleteLater);
    m_thread.setObjectName(QStringLiteral("simulation"));
    m_thread.start();
    sendRate();
}

Playback::~Playback()
{
    m_thread.quit();
    m_thread.wait();
}

void Playback::start(std::shared_ptr<const Scenario> scenario, RuleLibrary library, Start how,
                     std::vector<TimedInput> script)
{
    emit aboutToStart();
    if (how == Start::NewScenario) {
        m_pastRuns.clear();
        m_runCount = 0;
    } else if (end() > 0) {
        keepAsPastRun(end(), 0);
    }
    m_frame.reset();
    m_told = std::make_shared<ToldStories>();
    m_stars.clear();
    m_recorded.reset();
    const auto sink = [this, serial = ++m_serial,
                       queue = std::make_shared<FrameQueue>()](std::shared_ptr<const Frame> latest) {
        if (!queue->push(std::move(latest)))
            return;
        QMetaObject::invokeMethod(this, [this, serial, queue] {
            for (const std::shared_ptr<const Frame>& frame : queue->takeAll()) {
                if (serial == m_serial)
                    receive(frame);
            }
        });
    };
    onWorker([=, this] {
        m_runner->start(*scenario, library, how == Start::AgainWithSameLure ? std::nullopt : std::optional(script),
                        sink);
    });
    emit starsChanged();
    emit started();
    emit storiesReplaced();
    emit modeChanged();
}

void Playback::start(Recording recording, RuleLibrary library)
{
    if (recording.inputs.empty() || recording.inputs.back().t < secondsAt(recording.length))
        recording.inputs.push_back(holdingLureUntil(recording.length));
    start(std::make_shared<const Scenario>(std::move(recording.scenario)), std::move(library), Start::NewScenario,
          std::move(recording.inputs));
    if (recording.told)
        m_recorded = recording.toldWithStars();
    m_stars = std::move(recording.stars);
    emit starsChanged();
    setPlaying(true);
    onWorker([this, end = recording.length] { m_runner->haltAt(end); });
}

/// Where a replay parts from its recording, the stars would fall on other stories, and the recorded ones be lost.
void Playback::compareWithRecorded(std::size_t known)
{
    const std::size_t first = firstUnlike(*m_recorded, stories(), end(), std::min(known, stories().size()));
    if (first == 0)
        return;
    m_pastRuns.push_front({tr("As recorded"), *std::exchange(m_recorded, std::nullopt)});
    m_stars.erase(m_stars.lower_bound(first), m_stars.end());
    emit starsChanged();
    emit storiesReplaced();
    emit partedFromRecording();
}

void Playback::keepAsPastRun(Seconds end, Seconds forkedAt)
{
    const QString how =
        forkedAt > 0 ? tr("the change at %1").arg(QString::fromStdString(clockText(forkedAt))) : tr("the restart");
    m_pastRuns.push_front({tr("%1: before %2").arg(++m_runCount).arg(how), {stories(), m_told->ids, end}, forkedAt});
    if (m_pastRuns.size() > mostPastRuns)
        m_pastRuns.pop_back();
}

void Playback::onWorker(std::function<void()> work)
{
    QMetaObject::invokeMethod(m_runner, [this, work = std::move(work)] { m_runner->attempt(work); });
}

void Playback::withHistory(std::function<void(const RunHistory&)> work)
{
    onWorker([this, work = std::move(work)] {
        try {
            if (const RunHistory* history = m_runner->history())
                work(*history);
        } catch (const std::exception& failure) { // A question changes nothing, so the run goes on.
            Failures::report(failure);
        }
    });
}

void Playback::send(Input input)
{
    onWorker([this, held = std::make_shared<Input>(std::move(input))] { m_runner->take(std::move(*held)); });
}

void Playback::follow(std::shared_ptr<const Course> course)
{
    onWorker([this, course = std::move(course)] { m_runner->follow(*course); });
}

void Playback::setViewpoint(const Viewpoint& viewpoint)
{
    onWorker([this, viewpoint] { m_runner->setViewpoint(viewpoint); });
}

void Playback::setDressing(const std::shared_ptr<const Scenario>& scenario)
{
    onWorker([this, scenario] { m_runner->setDressing(scenario); });
}

void Playback::skipToEntrance()
{
    onWorker([this] { m_runner->windToEntrance(); });
}

void Playback::point(PointerMove pointer, bool takesOver)
{
    onWorker([this, takesOver, pointer = std::move(pointer)] { m_runner->point(pointer, takesOver); });
}

void Playback::askForCopy(QObject* asker, const std::function<void(std::shared_ptr<Simulation>)>& answer)
{
    ask(asker, [](const RunHistory& history) { return std::make_shared<Simulation>(history.run()); }, answer);
}

void Playback::receive(std::shared_ptr<const Frame> frame)
{
    const std::shared_ptr<const Frame> before = std::exchange(m_frame, std::move(frame));
    const bool hasBranched = before && before->branch != m_frame->branch;
    if (hasBranched && !m_frame->isBlind)
        keepAsPastRun(secondsAt(before->end), m_frame->time());
    const std::size_t known = std::exchange(m_told, m_frame->told)->stories.size();
    if (hasBranched) {
        m_stars.erase(m_stars.upper_bound(stories().size()), m_stars.end());
        emit storiesReplaced();
        emit starsChanged();
    } else if (before && before->isBlind != m_frame->isBlind) {
        emit storiesReplaced();
    } else if (stories().size() > known) {
        emit storiesAdded(known);
    }
    if (m_recorded && !m_frame->isBlind)
        compareWithRecorded(hasBranched ? 0 : known);
    emit frameArrived();
    if (!before || before->cast != m_frame->cast || before->scenario != m_frame->scenario)
        emit castChanged();
    if (!before || before->tick / ticksPerSecond != m_frame->tick / ticksPerSecond || before->cut != m_frame->cut)
        emit clockChanged();
    if (!before || before->isReplaying != isReplaying() || before->woundShare.has_value() != isWinding())
        emit modeChanged();
    if (m_frame->stoppages.size() != (before ? before->stoppages.size() : 0))
        emit ruleStopped();
    if (m_frame->isHalted && m_isPlaying)
        setPlaying(false);
}

QString Playback::clock() const
{
    return hasClock() ? toQt(m_frame->scenario->clock->textAt(time())) : timeText(time());
}

QString Playback::timeText(Seconds time) const
{
    return toQt(timeInWords(m_frame ? m_frame->scenario->clock : std::nullopt, time));
}

void Playback::setPlaying(bool isPlaying)
{
    m_isPlaying = isPlaying;
    sendRate();
}

void Playback::setSpeed(int speed)
{
    m_speed = speed;
    sendRate();
}

void Playback::cycleSpeed()
{
    constexpr int fastest = 32;
    setSpeed(m_speed < fastest ? 2 * m_speed : 1);
}

void Playback::step()
{
    setPlaying(false);
    onWorker([this] { m_runner->stepOnce(); });
}

void Playback::play(const Reel& reel)
{
    onWorker([this, reel] { m_runner->play(reel); });
    m_speed = 1;
    setPlaying(true);
}

void Playback::setFindsHighlights(bool findsHighlights)
{
    onWorker([this, findsHighlights] { m_runner->setFindsHighlights(findsHighlights); });
}

void Playback::windTo(Seconds time)
{
    onWorker([this, time] { m_runner->windTo(ticksIn(time)); });
}

void Playback::windBy(qreal seconds)
{
    windTo(std::min(time() + seconds, end()));
}

void Playback::skipToNextStory()
{
    onWorker([this] { m_runner->windToNextStory(); });
}

void Playback::skipHours(qreal hours)
{
    onWorker([this, hours] { m_runner->skipHours(hours); });
}

void Playback::skipToMorning()
{
    onWorker([this] { m_runner->skipToMorning(); });
}

void Playback::stopWinding()
{
    onWorker([this] { m_runner->breakOff(); });
}

void Playback::toggleStar(int story)
{
    if (story > 0 && m_stars.erase(story) == 0)
        m_stars.insert(story);
    emit starsChanged();
}

void Playback::sendRate()
{
    onWorker([this, rate = m_isPlaying ? m_speed : 0] { m_runner->setRate(rate); });
    emit rateChanged();
}

} // namespace hearsay
