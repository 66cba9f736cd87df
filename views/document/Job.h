#pragma once

#include "running/Failures.h"

#include <QCoreApplication>
#include <QThreadPool>
#include <stop_token>

namespace hearsay {

/// Work that goes on beside the window. Only the latest is wanted: starting anew, or going away, cancels it.
class Job {
public:
    Job() = default;
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    ~Job() { cancel(); }

    /// Not Qt's own pool: its painter shares out work there, and would wait until a job had ended.
    static QThreadPool& pool();

    /// `work(stop)` runs on another thread, so must own all that it reads. `done(result)` runs on this one.
    /// If the work throws, that goes to `Failures`, and the result is empty.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        cancel();
        m_stop = {};
        m_isRunning = true;
        pool().start([=, this, stop = m_stop.get_token()] {
            if (stop.stop_requested())
                return;
            decltype(work(stop)) result{};
            try {
                result = work(stop);
            } catch (const std::exception& failure) {
                Failures::report(failure);
            }
            report(stop, [this, done, result = std::move(result)]() mutable {
                m_isRunning = false;
                done(std::move(result));
            });
        });
    }

    /// From within the work: runs `news` on the window's thread, unless the job has been cancelled by then.
    static void report(const std::stop_token& stop, auto news)
    {
        QMetaObject::invokeMethod(QCoreApplication::instance(), [stop, news = std::move(news)]() mutable {
            if (!stop.stop_requested())
                news();
        });
    }

    void cancel()
    {
        m_stop.request_stop();
        m_isRunning = false;
    }

    [[nodiscard]] bool isRunning() const { return m_isRunning; }

private:
    std::stop_source m_stop;
    bool m_isRunning = false;
};

} // namespace hearsay
