#include "benchmarks/Bench.h"
#include "support/Allocations.h"
#include "support/Chase.h"

#include <tbb/global_control.h>

namespace hearsay::bench {
namespace {

struct OurResult : ChaseResult {
    double bytesEach = 0;
    double allocations = 0;
};

OurResult chaseOnce(const test::Chase& chase)
{
    const auto count = static_cast<double>(chase.recruits.size());
    const std::size_t heapBefore = test::heapInUse();
    Crowd crowd = chase.crowd();
    const auto play = [&](Tick first, Tick last) {
        for (Tick now = first; now <= last; ++now) {
            crowd.setLure(chase.targetAt(now));
            crowd.step(now);
        }
    };
    play(1, chaseWarmUp);
    const std::size_t allocationsBefore = test::allocationCount();
    OurResult result{{millisecondsOf([&] { play(chaseWarmUp + 1, chaseWarmUp + chaseTicks); }) / chaseTicks}};
    result.allocations = static_cast<double>(test::allocationCount() - allocationsBefore) / chaseTicks;
    result.bytesEach = static_cast<double>(test::heapInUse() - heapBefore) / count;
    for (std::size_t i = 0; i < chase.recruits.size(); ++i)
        result.metres += distance(chase.recruits[i].start, crowd.beings().position[i]) / count;
    return result;
}

/// The median of three.
OurResult chase(std::size_t beings, std::size_t threads)
{
    const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
    const test::Chase scene(beings);
    std::array results{chaseOnce(scene), chaseOnce(scene), chaseOnce(scene)};
    std::ranges::sort(results, {}, &OurResult::milliseconds);
    return results[1];
}

} // namespace

void benchCrowd()
{
    const OurResult small = chase(10'000, 1);
    report("Hearsay, a step at 10,000", small.milliseconds, "ms");
    report("  its crowd got, in 11 s", small.metres, "m");
    const ChaseResult& peer = detourCrowdAt10000();
    report("DetourCrowd, a step at 10,000", peer.milliseconds, "ms");
    report("  its crowd got, in 11 s", peer.metres, "m");
    reportAtLeast("Hearsay is faster by", peer.milliseconds / small.milliseconds, "times", 20);

    const OurResult large = chase(100'000, 1);
    const OurResult threaded = chase(100'000, 2);
    report("a step at 100,000", large.milliseconds, "ms");
    reportAtMost("100,000 against 10,000", large.milliseconds / small.milliseconds, "times", 12);
    report("a step at 100,000 on two threads", threaded.milliseconds, "ms");
    reportAtLeast("two threads are faster by", large.milliseconds / threaded.milliseconds, "times", 1.6);
    reportAtMost("memory for each of 100,000 beings", large.bytesEach, "bytes", 1024);
    reportAtMost("allocations in a steady tick", large.allocations, "", 0);
}

} // namespace hearsay::bench
