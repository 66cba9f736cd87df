#pragma once

#include "document/Runner.h"

#include <QPointer>
#include <QThread>
#include <QtQml/qqmlregistration.h>

namespace hearsay {

/// The window's side of a run. It sends inputs and questions to the worker thread, and never waits for an answer.
class Playback : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace makes it")
    Q_PROPERTY(bool playing READ isPlaying WRITE setPlaying NOTIFY rateChanged)
    Q_PROPERTY(int speed READ speed WRITE setSpeed NOTIFY rateChanged)
    Q_PROPERTY(QString clock READ clock NOTIFY clockChanged)

public:
    Playback();
    ~Playback() override;

    void start(Production production);
    void send(Input input);

    /// Runs `question` on the worker thread, then gives its result to `answer` on this one, unless `asker` has gone or
    /// another run has begun.
    template <typename Question, typename Answer>
    void ask(QObject* asker, Question question, Answer answer)
    {
        onWorker([=, this, asker = QPointer(asker), serial = m_serial] {
            if (Simulation* run = m_runner->run()) {
                QMetaObject::invokeMethod(this, [=, this, result = question(*run)] {
                    if (asker && serial == m_serial)
                        answer(result);
                });
            }
        });
    }

    /// Null until the first frame of a run has come.
    [[nodiscard]] const std::shared_ptr<const Frame>& frame() const { return m_frame; }
    [[nodiscard]] const SharedLog<Story>& stories() const { return m_stories; }
    [[nodiscard]] bool isPlaying() const { return m_isPlaying; }
    [[nodiscard]] int speed() const { return m_speed; }
    [[nodiscard]] QString clock() const;

    void setPlaying(bool isPlaying);
    void setSpeed(int speed);
    Q_INVOKABLE void step();
    Q_INVOKABLE void cycleSpeed();

signals:
    void started();
    void frameArrived();
    void castChanged();
    void storiesAdded(std::size_t first);
    void rateChanged();
    void clockChanged();
    void ruleStopped(const QString& message);

private:
    void onWorker(std::function<void()> work) { QMetaObject::invokeMethod(m_runner, std::move(work)); }
    void receive(std::shared_ptr<const Frame> frame);
    void sendRate();

    QThread m_thread;
    Runner* m_runner = new Runner;
    int m_serial = 0;
    std::shared_ptr<const Frame> m_frame;
    SharedLog<Story> m_stories;
    bool m_isPlaying = true;
    int m_speed = 1;
};

} // namespace hearsay
