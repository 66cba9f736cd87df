#include "document/Playback.h"

namespace hearsay {

Playback::Playback()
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

void Playback::start(Production production)
{
    m_frame.reset();
    m_stories = {};
    const auto sink = [this, serial = ++m_serial](const std::shared_ptr<const Frame>& frame) {
        QMetaObject::invokeMethod(this, [=, this] {
            if (serial == m_serial)
                receive(frame);
        });
    };
    onWorker([this, sink, production = std::move(production)] { m_runner->start(production, sink); });
    emit started();
}

void Playback::send(Input input)
{
    onWorker([this, input = std::move(input)] { m_runner->take(input); });
}

void Playback::receive(std::shared_ptr<const Frame> frame)
{
    const std::shared_ptr<const Frame> before = std::exchange(m_frame, std::move(frame));
    const std::size_t known = m_stories.size();
    for (const Story& story : m_frame->newStories)
        m_stories.append(story);
    emit frameArrived();
    if (!before || before->cast != m_frame->cast)
        emit castChanged();
    if (m_stories.size() > known)
        emit storiesAdded(known);
    if (!before || before->tick / ticksPerSecond != m_frame->tick / ticksPerSecond)
        emit clockChanged();
    if (m_frame->stoppages.size() > (before ? before->stoppages.size() : 0))
        emit ruleStopped(QString::fromStdString(m_frame->stoppages.back().text()));
}

QString Playback::clock() const
{
    return QString::fromStdString(clockText(m_frame ? m_frame->time() : 0));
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

void Playback::sendRate()
{
    onWorker([this, rate = m_isPlaying ? m_speed : 0] { m_runner->setRate(rate); });
    emit rateChanged();
}

} // namespace hearsay
