// Debian's Qt is not built for ThreadSanitizer, which so cannot see that posting work to a thread comes before that
// thread's doing it. The linker sends Hearsay's two ways of posting through here, where that order is declared.

#include <QCoreApplication>
#include <QEvent>
#include <QThreadPool>

extern "C" {

void __tsan_acquire(void* address);
void __tsan_release(void* address);

/// What Qt allocates and frees under its own locks is not Hearsay's to check.
const char* __tsan_default_suppressions()
{
    return "called_from_lib:libQt6Core.so\ncalled_from_lib:libQt6Test.so\n";
}

bool realInvoke(QObject*, void*, Qt::ConnectionType, void*) asm("__real_" INVOKE_METHOD);
bool invoke(QObject* receiver, void* work, Qt::ConnectionType type, void* result) asm("__wrap_" INVOKE_METHOD);
void realStart(QThreadPool*, std::function<void()>, int) asm("__real_" START_IN_POOL);
void start(QThreadPool* pool, std::function<void()> work, int priority) asm("__wrap_" START_IN_POOL);

bool invoke(QObject* receiver, void* work, Qt::ConnectionType type, void* result)
{
    __tsan_release(receiver);
    return realInvoke(receiver, work, type, result);
}

void start(QThreadPool* pool, std::function<void()> work, int priority)
{
    auto* held = new std::function<void()>(std::move(work));
    std::function<void()> ordered = [held] {
        __tsan_acquire(held);
        (*held)();
        delete held;
    };
    __tsan_release(held);
    realStart(pool, std::move(ordered), priority);
}
}

namespace {

[[maybe_unused]] const bool isWatching = QInternal::registerCallback(QInternal::EventNotifyCallback, [](void** call) {
    __tsan_acquire(call[0]);
    return false;
});

} // namespace
