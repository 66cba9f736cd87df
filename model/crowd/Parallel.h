#pragma once

#include "crowd/Batch.h"

#include <tbb/parallel_for.h>

namespace hearsay {

/// A pass in order of cell jumps about the arrays, which outgrow the cache, so it asks for them this far ahead.
inline constexpr std::size_t prefetchDistance = 16;

void prefetch(const auto&... values)
{
    (__builtin_prefetch(&values), ...);
}

/// Calls `work(batch)` for all indices below `count`. The work may write only to what belongs to its indices, which is
/// why a run gives the same bytes on any number of threads.
void inBatches(std::size_t count, const auto& work)
{
    const auto workOn = [&](std::size_t batch) {
        work(Batch{batch * Batch::most, std::min((batch + 1) * Batch::most, count)});
    };
    if (count <= Batch::most)
        workOn(0);
    else
        tbb::parallel_for(std::size_t{0}, (count + Batch::most - 1) / Batch::most, workOn);
}

void inParallel(std::size_t count, const auto& work)
{
    inBatches(count, [&](Batch batch) {
        for (std::size_t index = batch.first; index < batch.end; ++index)
            work(index);
    });
}

} // namespace hearsay
