#include "commands/Support.h"
#include "formats/RunLogs.h"

#include <tbb/global_control.h>
#include <tbb/info.h>

namespace hearsay {
namespace {

std::unique_ptr<OutputFile> openIfNamed(const std::string& path)
{
    return path.empty() ? nullptr : std::make_unique<OutputFile>(path);
}

} // namespace

void runCommand(const RunOptions& options, const Console& console)
{
    std::vector<std::string> inputs = options.setup.rules;
    inputs.insert(inputs.end(), {options.setup.file, options.setup.pointer});
    std::vector<std::string> outputs = options.stories;
    outputs.insert(outputs.end(), {options.storyThreads, options.events, options.beliefs, options.trajectories});
    checkOutputs(inputs, outputs);
    const auto cores = static_cast<std::size_t>(tbb::info::default_concurrency());
    const tbb::global_control threads(tbb::global_control::max_allowed_parallelism,
                                      options.threads > 0 ? options.threads : cores);

    StoryOutputs stories(options.stories, std::ranges::all_of(outputs, &std::string::empty), console);
    const auto storyThreads = openIfNamed(options.storyThreads);
    const auto events = openIfNamed(options.events);
    const auto beliefs = openIfNamed(options.beliefs);
    const auto trajectories = openIfNamed(options.trajectories);
    Performance performance(options.setup, console);
    const Simulation& run = performance.run();

    std::size_t storiesWritten = 0;
    double samplesTaken = 0;
    if (trajectories)
        trajectories->write(trajectoryHeader);
    performance.play([&] {
        for (; storiesWritten < run.stories().size(); ++storiesWritten)
            stories.write(run.stories()[storiesWritten], run.society());
        if (trajectories && std::round(samplesTaken * options.sample * ticksPerSecond) <= run.now()) {
            writeTrajectoryRows(run, *trajectories);
            ++samplesTaken;
        }
    });

    if (storyThreads)
        writeThreads(run, extensionOf(options.storyThreads) != ".txt", *storyThreads);
    if (events)
        writeEvents(run, *events);
    if (beliefs)
        writeBeliefs(run, *beliefs);
    stories.commit();
    for (const auto* file : {&storyThreads, &events, &beliefs, &trajectories}) {
        if (*file)
            (*file)->commit();
    }
}

} // namespace hearsay
