// Debian's Qt is not built for ThreadSanitizer, which so cannot see that work is posted before it is done, and done
// before it is destroyed. The linker sends Hearsay's two ways of posting through here, where that order is declared.

#include <QObject>
#include <QThreadPool>

extern "C" void __tsan_acquire(void* address);
extern "C" void __tsan_release(void* address);

namespace {

using Work = QtPrivate::QSlotObjectBase;

class OrderedWork : public Work {
public:
    explicit OrderedWork(Work* work) : Work(&perform), m_work(work) { __tsan_release(this); }

private:
    static void perform(int operation, Work* base, QObject* receiver, void** arguments, bool*)
    {
        auto* self = static_cast<OrderedWork*>(base);
        __tsan_acquire(self);
        if (operation == Call) {
            self->m_work->call(receiver, arguments);
            __tsan_release(self);
        } else if (operation == Destroy) {
            self->m_work->destroyIfLastRef();
            delete self;
        }
    }

    Work* m_work;
};

} // namespace

extern "C" {

/// What Qt and its event loop do under their own locks is not Hearsay's to check.
const char* __tsan_default_suppressions()
{
    return "called_from_lib:libQt6Core.so\ncalled_from_lib:libQt6Test.so\ncalled_from_lib:libglib-2.0.so\n";
}

bool realInvoke(QObject*, Work*, Qt::ConnectionType, void*) asm("__real_" INVOKE_METHOD);
bool invoke(QObject* receiver, Work* work, Qt::ConnectionType type, void* result) asm("__wrap_" INVOKE_METHOD);
void realStart(QThreadPool*, std::function<void()>, int) asm("__real_" START_IN_POOL);
void start(QThreadPool* pool, std::function<void()> work, int priority) asm("__wrap_" START_IN_POOL);

bool invoke(QObject* receiver, Work* work, Qt::ConnectionType type, void* result)
{
    return realInvoke(receiver, new OrderedWork(work), type, result);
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
