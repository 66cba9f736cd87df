#include "study/Study.h"

#include "study/Observer.h"

#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>
#include <tbb/task_group.h>

namespace hearsay {

Study::Study(StudyDescription description, RunSetup setup, std::vector<Variant> variants, std::vector<std::string> ids)
    : m_description(std::move(description)), m_setup(std::move(setup)), m_variants(std::move(variants))
{
    for (std::string& id : ids)
        m_columnOfPerson.emplace(std::move(id), m_columnOfPerson.size());
    constexpr std::size_t mostKept = 8; // Each has its own rules, which take some megabytes.
    for (std::size_t variant = 0; variant < std::min(m_variants.size(), mostKept); ++variant)
        m_readyVariants.push_back(m_variants[variant].edit.empty() ? m_setup : setupOf(variant));
}

Scenario Study::scenarioOf(std::size_t run) const
{
    Scenario varied = scenario();
    applyEdit(m_variants[run % m_variants.size()].edit, varied);
    varied.seed = plan().seedOf(run);
    return varied;
}

RunSetup Study::setupOf(std::size_t run) const
{
    if (const std::size_t variant = run % m_variants.size(); variant < m_readyVariants.size())
        return withSeed(m_readyVariants[variant], plan().seedOf(run));
    Diagnostics toldAlready;
    return setUpRun(scenarioOf(run), *m_setup.library, toldAlready, m_setup.terrain);
}

Row Study::play(std::size_t run, const std::function<bool()>& isAbandoned) const
{
    Simulation simulation(setupOf(run));
    Observer observer(simulation, m_description, m_columnOfPerson, run);
    const auto fail = [&](const Diagnostic& fault) {
        throw InputError(fault.where, "with seed " + std::to_string(plan().seedOf(run))
                                          + (plan().axes.empty() ? "" : " and " + plan().settingsOf(run)) + ", "
                                          + fault.cause);
    };
    Diagnostics toldAlready;
    for (InputScript script = *m_variants[run % m_variants.size()].script; !isAbandoned(); simulation.step()) {
        if (!simulation.stoppages().empty())
            fail(simulation.stoppages().front());
        try {
            script.giveWhatIsDue(simulation, toldAlready);
        } catch (const InputError& error) {
            fail(error.errors().front());
        }
        observer.look();
        if (simulation.now() >= plan().length)
            break;
    }
    if (run < runsDiagnosed)
        observer.askWhyNot(isAbandoned);
    return observer.row();
}

void Study::perform(std::size_t first, std::size_t end, std::size_t threads,
                    const std::function<void(const Row&)>& take, const std::stop_token& stop) const
{
    tbb::task_group_context pipeline;
    const auto isAbandoned = [&] { return stop.stop_requested() || pipeline.is_group_execution_cancelled(); };
    const auto deal = [&](tbb::flow_control& flow) {
        if (first >= end || stop.stop_requested())
            flow.stop();
        return first++;
    };
    // Isolated, or a thread that waits inside one run's crowd would take up another run.
    const auto playAlone = [&](std::size_t run) {
        return tbb::this_task_arena::isolate([&] { return play(run, isAbandoned); });
    };
    const auto collect = [&](const Row& row) {
        if (!isAbandoned())
            take(row);
    };
    const int cores = tbb::info::default_concurrency();
    tbb::task_arena arena(threads > 0 ? std::min(static_cast<int>(threads), cores) : cores);
    arena.execute([&] {
        constexpr std::size_t rowsInHandEach = 4; // Enough that one slow run holds no thread up.
        tbb::parallel_pipeline(rowsInHandEach * arena.max_concurrency(),
                               tbb::make_filter<void, std::size_t>(tbb::filter_mode::serial_in_order, deal)
                                   & tbb::make_filter<std::size_t, Row>(tbb::filter_mode::parallel, playAlone)
                                   & tbb::make_filter<Row, void>(tbb::filter_mode::serial_in_order, collect),
                               pipeline);
    });
}

} // namespace hearsay
