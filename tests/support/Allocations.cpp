#include "support/Allocations.h"

#include <malloc.h>

#include <cstdlib>
#include <new>

namespace {

thread_local std::size_t count = 0;

} // namespace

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
