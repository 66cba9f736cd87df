#include "board/Odds.h"

#include "simulation/Simulation.h"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace hearsay::board {
namespace {

bool opensOnlyOnce(const Rule& rule)
{
    return rule.isBeat() || (rule.againAfter == eternity && rule.againFor == 0);
}

/// When each of the rules first fires, by its place in the book.
std::map<std::size_t, Tick> firingsIn(const RunSetup& setup, const std::vector<std::size_t>& rules,
                                      const std::stop_token& stop)
{
    const std::vector<Rule>& book = setup.rules->rules;
    const auto isOurs = [&](const Opening& opening) { return std::ranges::count(rules, opening.opener) > 0; };
    Simulation run(setup);
    std::map<std::size_t, Tick> firings;
    const auto isSpent = [&](std::size_t rule) {
        return book[rule].isBeat() || (opensOnlyOnce(book[rule]) && firings.contains(rule));
    };
    while (secondsAt(run.now()) < Odds::longestRun && !stop.stop_requested()) {
        run.step();
        for (const std::size_t rule : rules) {
            if (run.timesFired(rule) > 0)
                firings.try_emplace(rule, run.now());
        }
        if (std::ranges::all_of(rules, isSpent)
            && std::ranges::none_of(std::views::values(run.storyteller().openings().all()), isOurs))
            break;
    }
    return firings;
}

} // namespace

Odds oddsOf(const Desk& desk, const Plot& plot, std::size_t runs, std::shared_ptr<const Terrain> terrain,
            const std::function<void(const Odds&)>& report, const std::stop_token& stop)
{
    Diagnostics toldAlready;
    const RunSetup setup = setUpRun(desk.glossary.scenario(), {{}, desk.packs}, toldAlready, std::move(terrain));
    const std::vector<Rule>& book = setup.rules->rules;
    std::vector<std::size_t> rules;
    for (const Beat& beat : plot.beats) {
        if (const Rule* rule = setup.rules->find(beat.name))
            rules.push_back(static_cast<std::size_t>(rule - book.data()));
    }
    Odds odds;
    std::mutex counting;
    const auto play = [&](std::uint64_t seed) {
        const std::map<std::size_t, Tick> firings = firingsIn(withSeed(setup, seed), rules, stop);
        const std::scoped_lock lock(counting);
        if (stop.stop_requested())
            return;
        ++odds.runs;
        odds.unended +=
            std::ranges::none_of(std::views::keys(firings), [&](std::size_t rule) { return book[rule].isEnding; }) ? 1
                                                                                                                   : 0;
        for (const auto& [rule, moment] : firings) {
            Odds::Tally& tally = odds.beats[book[rule].name];
            if (tally.runs++ == 0 || seed < tally.seed)
                std::tie(tally.seed, tally.moment) = std::tie(seed, moment);
        }
        if (report)
            report(odds);
    };
    tbb::task_arena(std::max(1, tbb::info::default_concurrency() - 1)).execute([&] {
        tbb::parallel_for(std::uint64_t{1}, std::uint64_t{runs} + 1, [&](std::uint64_t seed) {
            // Isolated, or a thread that waits inside one run's crowd would take up another run.
            if (!stop.stop_requested())
                tbb::this_task_arena::isolate([&] { play(seed); });
        });
    });
    return odds;
}

} // namespace hearsay::board
