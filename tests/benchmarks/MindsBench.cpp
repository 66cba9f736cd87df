#include "benchmarks/Bench.h"
#include "benchmarks/DetourPeer.h"
#include "builtin/BuiltIn.h"
#include "generation/Town.h"
#include "support/Allocations.h"
#include "support/FullScan.h"
#include "support/Sketch.h"

#include <tbb/global_control.h>

namespace hearsay::bench {
namespace {

RunSetup townOf(std::size_t people)
{
    return test::setupOf(generateTown(people, 1, builtIn::names()));
}

/// The milliseconds that intentions, talk, witnessing, fading and rules take over some ticks.
double playMinds(Simulation& run, Tick ticks)
{
    double total = 0;
    for (Tick i = 0; i < ticks; ++i) {
        run.stepBodies();
        total += millisecondsOf([&] { run.stepLife(); });
    }
    return total;
}

double fullScanTick(const Simulation& run)
{
    Society society = run.society();
    const Perception view = run.perception();
    return millisecondsOf([&] { std::ignore = test::fullScan(run.rules(), {society, view}); });
}

/// Over many copies, as the allocator's own caches would hide part of one.
template <typename T>
double bytesOf(const T& value)
{
    const std::size_t before = test::heapInUse();
    const std::vector<T> copies(50, value);
    return static_cast<double>(test::heapInUse() - before) / static_cast<double>(copies.size());
}

double bytesPerPerson(const Simulation& run)
{
    const double logs = bytesOf(run.stories()) + bytesOf(run.society().chronicle());
    return (bytesOf(run) - logs) / static_cast<double>(run.society().cast().size());
}

} // namespace

void benchMinds()
{
    const tbb::global_control oneThread(tbb::global_control::max_allowed_parallelism, 1);
    Simulation small(townOf(1'000));
    Simulation large(townOf(10'000));
    const test::Chase chase(10'000);
    DetourPeer peer(chase);
    test::play(small, 60);
    test::play(large, 60);
    peer.play(ticksPerSecond);

    // Over the towns' second minute, taking turns.
    constexpr int turns = 30;
    constexpr Tick turnLength = 2 * ticksPerSecond;
    constexpr Tick peerTurnLength = 4;
    double smallTick = 0, largeTick = 0, peerStep = 0;
    for (int turn = 0; turn < turns; ++turn) {
        smallTick += playMinds(small, turnLength) / (turns * turnLength);
        largeTick += playMinds(large, turnLength) / (turns * turnLength);
        peerStep += peer.play(peerTurnLength) / (turns * peerTurnLength);
    }
    report("minds and rules for 1,000 people, a tick", smallTick, "ms");
    report("minds and rules for 10,000 people, a tick", largeTick, "ms");
    reportAtMost("10,000 against 1,000", largeTick / smallTick, "times", 13);
    report("DetourCrowd, a step at 10,000", peerStep, "ms");
    reportAtMost("minds and rules at 10,000, against that", 100 * largeTick / peerStep, "%", 8);

    const double scanTick = fullScanTick(small);
    report("a full scan of 1,000 people", scanTick, "ms");
    reportAtLeast("all of minds and rules is faster by", scanTick / smallTick, "times", 100);
}

void benchMemory()
{
    Simulation old(townOf(96));
    test::play(old, 3600);
    report("memory a person after 1 hour, the log aside", bytesPerPerson(old), "bytes");
    test::play(old, 3 * 3600);
    report("memory a person after 4 hours, the log aside", bytesPerPerson(old), "bytes");
    test::play(old, 20 * 3600);
    reportAtMost("memory a person after a day, the log aside", bytesPerPerson(old), "bytes", 20 * 1024);
}

} // namespace hearsay::bench
