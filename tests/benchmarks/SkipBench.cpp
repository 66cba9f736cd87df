#include "benchmarks/Bench.h"
#include "support/Sketch.h"

namespace hearsay::bench {
namespace {

constexpr int daysInWeek = 7;

struct Week {
    double milliseconds = 0;
    double reach = 0;
};

/// Each day begins with a theft that one person sees. Its reach is how many believe in it ten minutes later.
void liveWeek(const RunSetup& setup, bool isSkipped, Week& totals)
{
    Simulation run(setup);
    test::play(run, 30);
    const auto pass = [&](Seconds time) {
        totals.milliseconds += millisecondsOf([&] { isSkipped ? run.skip(time) : test::play(run, time); });
    };
    const Cast& cast = run.society().cast();
    for (std::size_t day = 0; day < daysInWeek; ++day) {
        const auto id = [&](std::size_t offset) {
            return cast[PersonId((run.scenario().seed + day + offset) % cast.size())].id;
        };
        run.take(Message{.about = {id(0), id(3)},
                         .type = "theft",
                         .discretion = Discretion::Slyly,
                         .witnesses = test::Texts{id(5)}});
        constexpr Seconds toSpread = 600;
        pass(toSpread);
        for (std::size_t i = 0; i < cast.size(); ++i)
            totals.reach += test::stanceOf(run, cast[PersonId(i)].id, "theft", id(0), id(3)).isHeld() ? 1 : 0;
        pass(Clock().day - toSpread);
    }
}

} // namespace

void benchSkip()
{
    constexpr std::uint64_t seeds = 8;
    for (const std::string name : {"village", "office", "court", "starship"}) {
        Week played;
        Week skipped;
        for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
            Scenario scenario = test::example(name);
            scenario.seed = seed;
            const RunSetup setup = test::setupOf(std::move(scenario));
            liveWeek(setup, false, played);
            liveWeek(setup, true, skipped);
        }
        report("skipping a week of " + name, skipped.milliseconds / seeds, "ms");
        const double speedUp = played.milliseconds / skipped.milliseconds;
        if (name == "village")
            reportAtLeast("  against playing it with the crowd", speedUp, "times", 5);
        else
            report("  against playing it with the crowd", speedUp, "times");
        reportAtMost("  a rumour's reach differs by", 100 * std::abs(skipped.reach / played.reach - 1), "%", 20);
    }
}

} // namespace hearsay::bench
