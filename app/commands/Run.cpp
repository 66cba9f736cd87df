#include "commands/Handouts.h"
#include "commands/Progress.h"
#include "commands/Recorders.h"
#include "commands/StoryOutputs.h"
#include "commands/Support.h"
#include "core/Text.h"
#include "editions/Edition.h"
#include "formats/logs/RunLogs.h"

#include "formats/stories/Screenplay.h"
#include "formats/stories/StoryWriters.h"
#include <tbb/global_control.h>
#include <tbb/info.h>

namespace hearsay {
namespace {

std::unique_ptr<GuardedFile> openIfNamed(const std::string& path, const Console& console)
{
    return path.empty() ? nullptr : std::make_unique<GuardedFile>(path, console.errors);
}

void writeThreads(const Simulation& run, const StoryQuery& wanted, bool asJson, GuardedFile& file)
{
    const StoryLog log(run.scenario(), run.society(), run.stories(), run.rules().claims, {wanted});
    for (const Thread& thread : rankedThreads(run.stories(), log.chosen()))
        file.write(asJson ? threadJsonLine(thread, run.stories(), run.society(), run.rules().claims, log.chosen())
                          : threadText(thread, run.stories(), run.society()));
}

void writeMinds(const Society& society, GuardedFile* beliefs, GuardedFile* sightings)
{
    for (std::size_t i = 0; i < society.cast().size(); ++i) {
        if (beliefs != nullptr)
            beliefs->write(beliefLines(society, PersonId(i)));
        for (const Sighting& sighting :
             sightings != nullptr ? society.sightings().of(PersonId(i)) : std::span<const Sighting>())
            sightings->write(sightingLine(society, PersonId(i), sighting));
    }
}

class Retellings {
public:
    Retellings(const RunOptions& options, const Console& console)
        : m_options(options), m_tales(open(options.tales, console)), m_biographies(open(options.biographies, console))
    {
        if (extensionOf(options.biographies) == ".fountain")
            throw UsageError("only tales make a screenplay");
    }

    [[nodiscard]] bool areWanted() const { return m_tales || m_biographies; }

    void commit(const StoryLog& log, const SharedLog<Story>& stories, std::span<const Dialogue> talks)
    {
        std::vector<PersonId> people;
        for (const Person& person : log.scenario.people) {
            if (log.options.query.people.empty() || log.options.query.people.contains(person.id))
                people.push_back(log.society.cast().find(person.id));
        }
        if (m_tales) {
            const std::string extension = extensionOf(m_options.tales);
            m_tales->write(extension == ".fountain" ? screenplayOf(log.title(), log.tales(), stories, talks, log)
                                                    : talesAs(extension, log.tales(), log.society));
            m_tales->commit();
        }
        if (m_biographies) {
            m_biographies->write(talesAs(extensionOf(m_options.biographies), log.biographies(people), log.society));
            m_biographies->commit();
        }
    }

private:
    static std::unique_ptr<GuardedFile> open(const std::string& path, const Console& console)
    {
        if (const std::string extension = extensionOf(path);
            extension == ".html" || extension == ".csv" || extension == ".ink")
            throw UsageError("tales go to .txt, .md or .jsonl. The page that --stories writes as .html has them too");
        return openIfNamed(path, console);
    }

    const RunOptions& m_options;
    std::unique_ptr<GuardedFile> m_tales;
    std::unique_ptr<GuardedFile> m_biographies;
};

/// A slip in a filter would otherwise just give an empty log.
LogOptions logOptionsOf(const RunOptions& options, ScriptedRun& scripted)
{
    LogOptions log = options.log;
    if (options.starredOnly && scripted.recording().stars.empty())
        throw UsageError("--starred needs a recording in which some stories are starred");
    if (options.starredOnly)
        log.query.stories = scripted.recording().stars;
    const bool isEdited = std::ranges::any_of(
        scripted.recording().inputs, [](const TimedInput& timed) { return std::holds_alternative<Edit>(timed.input); });
    const auto requireKnown = [&](const std::set<std::string>& wanted, const auto& known, const std::string& lack) {
        for (const std::string& name : wanted) {
            if (!isEdited && std::ranges::count(known, name) == 0)
                throw UsageError(lack + inQuotes(name) + didYouMean(name, known));
        }
    };
    requireKnown(log.query.people, scripted.run().scenario().people | std::views::transform(&Person::id),
                 "nobody has the id ");
    requireKnown(log.query.rules, scripted.run().rules().rules | std::views::transform(&Rule::name),
                 "no rule in force is named ");
    return log;
}

/// A star is only a number, and would fall on whatever story has it now.
void requireAsStarred(const ScriptedRun& scripted, std::size_t story, const std::string& file)
{
    if (const std::size_t first = scripted.recording().stars.contains(story) ? scripted.firstNotRecorded() : 0;
        first > 0 && first <= story)
        throw InputError({file},
                         "from story " + std::to_string(first)
                             + " on, this run is not the one that was starred. Add --as-recorded for those stories");
}

/// Throws if it is asked for anything that only the author may have.
Reader readerOf(const RunOptions& options, const Scenario& scenario)
{
    const Reader reader = options.reader.empty() ? Reader() : readerCalled(options.reader, scenario);
    const LogOptions& log = options.log;
    const std::initializer_list<std::pair<const char*, bool>> wholeTruths{
        {"--record", !options.recording.empty()},
        {"--as-recorded", options.asRecorded},
        {"--story-threads", !options.storyThreads.empty()},
        {"--events", !options.events.empty()},
        {"--talks", !options.talks.empty()},
        {"a screenplay", extensionOf(options.tales) == ".fountain"},
        {"--beliefs", !options.beliefs.empty()},
        {"--sightings", !options.sightings.empty()},
        {"--belief-changes", !options.beliefChanges.empty()},
        {"--network", !options.network.empty()},
        {"--trajectories", !options.trajectories.empty()},
        {"--with-events", log.withEvents},
        {"--with-beliefs", log.withBeliefs},
        {"--only-rule", !log.query.rules.empty()},
        {"--only-verdict", !log.query.verdicts.empty()},
        {"--starred", options.starredOnly}};
    for (const auto& [option, isGiven] : wholeTruths) {
        if (isGiven && !reader.isAuthor())
            throw UsageError(option + std::string(" draws on the whole truth, so it cannot go with --for"));
    }
    return reader;
}

void printRecorded(const RunOptions& options, const Console& console)
{
    const ScriptedRun scripted(options.request, console);
    const Recording& recording = scripted.recording();
    if (readerOf(options, recording.scenario).isAuthor() && !recording.told)
        throw UsageError("--as-recorded needs a recording of version 3 or later, which stores its stories");
    const ToldStories told = recording.toldWithStars();
    for (const Story& story : told.stories.entries()) {
        const auto idOf = [&](PersonId person) -> const std::string& { return told.ids[person.index()]; };
        if ((!options.starredOnly || recording.stars.contains(story.id)) && options.log.query.passes(story, idOf))
            console.out << storyTextLine(story, {});
    }
}

/// The files that it names to be written, of which some may be empty.
std::vector<std::string> outputsOf(const RunOptions& options)
{
    std::vector<std::string> outputs = options.stories;
    outputs.insert(outputs.end(), {options.storyThreads, options.events, options.beliefs, options.trajectories,
                                   options.picture, options.recording, options.sightings, options.tales,
                                   options.biographies, options.beliefChanges, options.network, options.castAtEnd,
                                   options.dossiers, options.notes, options.talks, options.rumours});
    if (options.asRecorded && !std::ranges::all_of(outputs, &std::string::empty))
        throw UsageError("--as-recorded only prints, so it goes with no output");
    return outputs;
}

void checkPictureAndRecording(const RunOptions& options)
{
    if (!options.picture.empty() && options.picture != "-" && extensionOf(options.picture) != ".png")
        throw UsageError("a picture of the scene goes to .png");
    if (!options.recording.empty() && !options.request.rules.empty())
        throw UsageError("a recording holds only the scenario's own rules, so --record cannot go with --rules");
}

void checkBodies(const RunOptions& options, const Scenario& scenario)
{
    for (const auto& [option, file] : {std::pair("--trajectories", options.trajectories),
                                       {"--picture", options.picture},
                                       {"--pointer", options.request.pointer}}) {
        if (scenario.isOnTies() && !file.empty())
            throw UsageError(option
                             + std::string(R"( needs people with bodies, and this society has "contacts": "ties")"));
    }
}

std::size_t threadsFor(const RunOptions& options)
{
    return options.threads > 0 ? options.threads : static_cast<std::size_t>(tbb::info::default_concurrency());
}

std::vector<std::string> inputsOf(const RunOptions& options)
{
    std::vector<std::string> inputs = options.request.rules;
    inputs.insert(inputs.end(), {options.request.file, options.request.pointer, options.request.inputs});
    return inputs;
}

} // namespace

void runCommand(const RunOptions& options, const Console& console)
{
    const std::vector<std::string> outputs = outputsOf(options);
    checkOutputs(inputsOf(options), outputs);
    if (options.asRecorded) {
        printRecorded(options, console);
        return;
    }
    const tbb::global_control threads(tbb::global_control::max_allowed_parallelism, threadsFor(options));

    checkPictureAndRecording(options);
    const auto picture = openIfNamed(options.picture, console);
    const auto recording = openIfNamed(options.recording, console);
    const auto storyThreads = openIfNamed(options.storyThreads, console);
    const auto beliefs = openIfNamed(options.beliefs, console);
    const auto sightings = openIfNamed(options.sightings, console);
    Retellings retellings(options, console);
    Recorders recorders(options, console);
    Handouts handouts(options, console);

    ScriptedRun scripted(options.request, console);
    Simulation& run = scripted.run();
    const Reader reader = readerOf(options, run.scenario());
    checkBodies(options, run.scenario());
    if (sightings)
        run.logSightings();
    recorders.begin(run);

    const LogOptions log = logOptionsOf(options, scripted);
    StoryOutputs stories(options.stories, log, std::ranges::all_of(outputs, &std::string::empty), console);
    std::size_t storiesWritten = 0;
    RunProgress progress(console, outputs, scripted.recording().length);
    scripted.play([&] {
        recorders.afterTick(run);
        if (storiesWritten < run.stories().size())
            progress.clear();
        for (; storiesWritten < run.stories().size(); ++storiesWritten) {
            if (options.starredOnly)
                requireAsStarred(scripted, storiesWritten + 1, options.request.file);
            if (reader.isAuthor())
                stories.write(run.stories()[storiesWritten], run.society());
        }
        for (const auto& [who, sighting] : run.takeForgottenSightings())
            sightings->write(sightingLine(run.society(), who, sighting));
        progress.reach(run.now());
    });

    if (storyThreads)
        writeThreads(run, log.query, extensionOf(options.storyThreads) != ".txt", *storyThreads);
    writeMinds(run.society(), beliefs.get(), sightings.get());

    if (recording)
        recording->write(recordingText(scripted.recorded()));
    const Scenario dressed = withPicturesOf(scripted.recording().scenario, run.scenario());
    if (picture)
        picture->write(console.painters.scene(run, reader, dressed));
    std::optional<Edition> edition; // A plain log does without, as it is a copy of the run.
    if (!reader.isAuthor() || handouts.areWanted() || retellings.areWanted())
        handouts.commit(edition.emplace(run, dressed, reader));
    recorders.commit(run, edition ? &*edition : nullptr);
    if (retellings.areWanted())
        retellings.commit(edition->log({log.query}), edition->stories, recorders.talks());
    reader.isAuthor() ? stories.commit(dressed, run.society(), run.rules().claims) : stories.commit(*edition);
    for (const auto* file : {&picture, &recording, &storyThreads, &beliefs, &sightings}) {
        if (*file)
            (*file)->commit();
    }
}

} // namespace hearsay
