#include "benchmarks/Bench.h"
#include "benchmarks/DetourPeer.h"
#include "crowd/VectorWidth.h"
#include "support/Allocations.h"

#include <tbb/global_control.h>

namespace hearsay::bench {
namespace {

constexpr Tick warmUp = ticksPerSecond;
constexpr Tick timedTicks = 10 * ticksPerSecond;
constexpr Tick turnLength = 10;

class OurCrowd {
public:
    OurCrowd(const test::Chase& chase, std::size_t threads) : m_chase(chase), m_crowd(chase.crowd()), m_threads(threads)
    {
    }

    /// Gives the milliseconds that it took.
    double play(Tick ticks)
    {
        const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, m_threads);
        const std::size_t before = test::allocationCount();
        const double milliseconds = millisecondsOf([&] {
            for (const Tick end = m_now + ticks; m_now < end;) {
                m_crowd.setLure(m_chase.targetAt(++m_now));
                m_crowd.step(m_now);
            }
        });
        allocations += m_now > warmUp ? test::allocationCount() - before : 0;
        return milliseconds;
    }

    [[nodiscard]] Vec2 positionOf(std::size_t being) const { return m_crowd.beings().position[being]; }

    std::size_t allocations = 0;

private:
    const test::Chase& m_chase;
    Crowd m_crowd;
    std::size_t m_threads;
    Tick m_now = 0;
};

/// From start to finish as the crow flies, on average.
double metresCovered(const test::Chase& chase, const auto& crowd)
{
    double total = 0;
    for (std::size_t i = 0; i < chase.newBeings.size(); ++i)
        total += distance(chase.newBeings[i].start, crowd.positionOf(i));
    return total / static_cast<double>(chase.newBeings.size());
}

} // namespace

void benchCrowd()
{
    const test::Chase smallChase(10'000);
    const test::Chase largeChase(100'000);
    const std::size_t heapBefore = test::heapInUse();
    OurCrowd large(largeChase, 1);
    large.play(warmUp);
    const double bytesEach = static_cast<double>(test::heapInUse() - heapBefore) / 100'000;
    OurCrowd threaded(largeChase, 2);
    OurCrowd small(smallChase, 1);
    DetourPeer peer(smallChase);
    threaded.play(warmUp);
    small.play(warmUp);
    peer.play(warmUp);

    // All take turns, so that a machine whose speed drifts slows each alike.
    double smallStep = 0, peerStep = 0, largeStep = 0, threadedStep = 0;
    for (Tick done = 0; done < timedTicks; done += turnLength) {
        smallStep += small.play(turnLength) / timedTicks;
        peerStep += peer.play(turnLength) / timedTicks;
        largeStep += large.play(turnLength) / timedTicks;
        threadedStep += threaded.play(turnLength) / timedTicks;
    }
    report("the widest vectors here", static_cast<double>(vectorWidth()), "bits");
    report("Hearsay, a step at 10,000", smallStep, "ms");
    report("  its crowd got, in 11 s", metresCovered(smallChase, small), "m");
    report("DetourCrowd, a step at 10,000", peerStep, "ms");
    report("  its crowd got, in 11 s", metresCovered(smallChase, peer), "m");
    report("Hearsay is faster by", peerStep / smallStep, "times");
    report("a step at 100,000", largeStep, "ms");
    reportAtMost("100,000 against 10,000", largeStep / smallStep, "times", 12);
    reportAtMost("a step at 100,000 on two threads", threadedStep, "ms", 1000.0 / ticksPerSecond);
    reportAtLeast("two threads are faster by", largeStep / threadedStep, "times", 1.6);
    reportAtMost("memory for each of 100,000 beings", bytesEach, "bytes", 1024);
    reportAtMost("allocations in a steady tick", static_cast<double>(large.allocations) / timedTicks, "", 0);
}

} // namespace hearsay::bench
