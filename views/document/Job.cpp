#include "document/Job.h"

namespace hearsay {

QThreadPool& Job::pool()
{
    static QThreadPool threads;
    // A job reports to the application, so must end before it does.
    [[maybe_unused]] static const bool isAwaited = (qAddPostRoutine([] { threads.waitForDone(); }), true);
    return threads;
}

} // namespace hearsay
