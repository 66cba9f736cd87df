#pragma once

#include <tbb/blocked_range.h>
#include <tbb/parallel_for.h>

namespace hearsay {

/// A pass in order of cell jumps about the arrays, which outgrow the cache, so it asks for them this far ahead.
inline constexpr std::size_t prefetchDistance = 8;

void prefetch(const auto&... values)
{
    (__builtin_prefetch(&values), ...);
}

/// Calls `work(index)` for each index below `count`. The work may write only to what belongs to its index, which is
/// why a run gives the same bytes on any number of threads.
void inParallel(std::size_t count, const auto& work)
{
    constexpr std::size_t worthAThread = 256;
    const auto workThrough = [&](const tbb::blocked_range<std::size_t>& range) {
        for (std::size_t index = range.begin(); index < range.end(); ++index)
            work(index);
    };
    if (count <= worthAThread)
        workThrough({0, count});
    else
        tbb::parallel_for(tbb::blocked_range<std::size_t>(0, count, worthAThread), workThrough);
}

} // namespace hearsay
