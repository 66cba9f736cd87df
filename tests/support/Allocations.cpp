#include "support/Allocations.h"

#include <malloc.h>

#include <cstdlib>
#include <new>

namespace {

thread_local std::size_t count = 0;

} // namespace

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)

// A sanitizer must keep its own allocator, and calls this from it.
extern "C" void __sanitizer_malloc_hook(const volatile void*, std::size_t)
{
    ++count;
}

#else

void* operator new(std::size_t size)
{
    ++count;
    void* memory = std::malloc(size);
    return memory != nullptr ? memory : throw std::bad_alloc();
}

void operator delete(void* memory) noexcept
{
    std::free(memory);
}

void operator delete(void* memory, std::size_t) noexcept
{
    std::free(memory);
}

#endif

namespace hearsay::test {

std::size_t allocationCount()
{
    return count;
}

std::size_t heapInUse()
{
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

} // namespace hearsay::test
