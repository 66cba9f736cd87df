#include "commands/OptionParts.h"

namespace hearsay {
namespace {

void addRequest(CLI::App& command, RunRequest& request)
{
    command.add_option("FILE", request.file, "A scenario or a recording")->required();
    command
        .add_option("--seconds", request.seconds,
                    "How long to simulate: " + numberText(request.usualSeconds) + ", or all of a recording")
        ->check(numberFrom(0, limits::runSeconds, false))
        ->type_name("SECONDS");
    command.add_option("--skip", request.skipped, "Time to pass quickly, with no crowd, before those seconds")
        ->check(numberFrom(0, limits::skipSeconds, false))
        ->type_name("SECONDS");
    addSeed(command, request.seed);
    addEach(command, "--set", "PATH=VALUE", "Give a field another value, as in people.ann.stress=80 (repeatable)",
            [&](const std::string& text) {
                if (request.settings.emplace_back(Axis::fromText(text)).values.size() > 1)
                    throw UsageError("a run takes one value for a field. For several, use study --vary");
            });
    addInfluences(command, request.pointer, request.rules);
    command.add_option("--inputs", request.inputs, "Timed inputs to play: JSON Lines of do, tell, ask and the like")
        ->type_name("FILE");
}

const std::string storiesHelp = "Write the stories as .jsonl, .csv, .txt, .md, .html or .ink";

void addInkPrefix(CLI::App& command, LogOptions& log)
{
    addEach(command, "--ink-prefix", "NAME", "Write ink for a game to INCLUDE: no menu, and NAME_ before every name",
            [&](const std::string& name) {
                if (!isInkName(name))
                    throw UsageError(inQuotes(name)
                                     + " cannot begin a name in ink. Use a letter, and then letters, digits and _");
                log.inkPrefix = name;
            });
}

void addLogOptions(CLI::App& run, RunOptions& options)
{
    LogOptions& log = options.log;
    addEach(run, "--by", "ORDER", "Arrange the stories by time, person or thread",
            [&](const std::string& word) { log.order = chosen<StoryOrder>(word, storyOrderNames); });
    addEach(run, "--only-person", "ID", "Only stories of these people (repeatable)",
            [&](const std::string& id) { log.query.people.insert(id); });
    addEach(run, "--only-rule", "NAME", "Only stories from these rules (repeatable)",
            [&](const std::string& name) { log.query.rules.insert(name); });
    addEach(run, "--only-verdict", "VERDICT", "Only stories with these verdicts (repeatable)",
            [&](const std::string& word) { log.query.verdicts.insert(chosen<Verdict>(word, verdictNames)); });
    addEach(run, "--only-text", "TEXT", "Only stories that have this in them",
            [&](const std::string& text) { log.query.words.push_back(text); });
    run.add_flag("--starred", options.starredOnly, "Only the stories that are starred in a recording");
    run.add_flag("--with-events", log.withEvents, "Add each story's events");
    run.add_flag("--with-beliefs", log.withBeliefs, "Add what each story's people end up believing of it");
}

} // namespace

void addRunCommands(CLI::App& app, const Console& console)
{
    const auto [run, running] =
        addCommand(app, "run", "Simulate, and print the stories unless an output is named", runCommand, console);
    addRequest(run, running.request);
    addThreads(run, running.threads);
    addFiles(run, "--stories", running.stories, storiesHelp);
    addLogOptions(run, running);
    addInkPrefix(run, running.log);
    addByteOrderMark(run, running.marksCsv);
    run.add_option("--picture", running.picture, "Write the scene at the end as .png")->type_name("FILE");
    run.add_option("--record", running.recording, "Write the run as a .recording")->type_name("FILE");
    run.add_flag("--as-recorded", running.asRecorded, "Print the stories that a recording stores, and play nothing");
    run.add_option("--story-threads", running.storyThreads, "Write the threads, best first, as .jsonl or .txt")
        ->type_name("FILE");
    run.add_option("--tales", running.tales,
                   "Retell the plots as tales, best first, as .txt, .md, .jsonl or a .fountain screenplay")
        ->type_name("FILE");
    run.add_option("--biographies", running.biographies, "Retell each person's part, as .txt, .md or .jsonl")
        ->type_name("FILE");
    run.add_option("--dossiers", running.dossiers, "Write a page for each person, as .pdf, .html or .md")
        ->type_name("FILE");
    run.add_option("--rumours", running.rumours, "Write what is being said in each place, numbered for a die")
        ->type_name("FILE");
    run.add_option("--notes", running.notes, "Write the cast and its stories as a folder of linked notes")
        ->type_name("FOLDER");
    run.add_option("--for", running.reader, "Write only what this person knows, or what the public does")
        ->type_name("ID|public")
        ->check([](const std::string& id) { return id.empty() ? "it needs somebody's id, or public" : ""; });
    addPaper(run, running.paper);
    run.add_option("--talks", running.talks, "Write what is said in each talk, as JSON Lines")->type_name("FILE");
    run.add_option("--events", running.events, "Write the events as JSON Lines")->type_name("FILE");
    run.add_option("--beliefs", running.beliefs, "Write the final beliefs as JSON Lines")->type_name("FILE");
    run.add_option("--sightings", running.sightings, "Write who saw whom, where and when, as JSON Lines")
        ->type_name("FILE");
    run.add_option("--belief-changes", running.beliefChanges, "Write each gain and loss of belief, as JSON Lines")
        ->type_name("FILE");
    run.add_option("--network", running.network, "Write the ties as they change, as .gexf")->type_name("FILE");
    run.add_option("--cast-at-end", running.castAtEnd, "Write the people and ties as they end, as a scenario or a cast")
        ->type_name("FILE");
    run.add_option("--trajectories", running.trajectories, "Write where everybody was, as CSV")->type_name("FILE");
    run.add_option("--sample", running.sample, "Seconds between rows of trajectories: 0.4, unless given")
        ->check(numberFrom(0.001, limits::runSeconds, false))
        ->type_name("SECONDS");

    const auto [whyNot, asking] =
        addCommand(app, "why-not", "Show which line of a rule stops it, with the values", whyNotCommand, console);
    addRequest(whyNot, asking.request);
    whyNot.add_option("RULE", asking.rule, "The rule's name")->required();
    whyNot.add_option("VAR=ID", asking.roles, "Who should play a variable, such as A=ann");
    CLI::Option* bringing =
        whyNot.add_flag("--make-it-happen", asking.makesItHappen, "Search for small changes that make it fire");
    whyNot.add_flag("--stop-it", asking.stopsIt, "Search for small changes that would have stopped its latest story")
        ->excludes(bringing);
    whyNot.add_option("--record", asking.recording, "Write the run with the smallest change as a .recording")
        ->type_name("FILE");

    const auto [sift, sifting] = addCommand(app, "sift", "Match rules on any event log", siftCommand, console);
    sift.add_option("EVENTS", sifting.events, "Events as JSON Lines")->required();
    addFiles(sift, "--rules", sifting.rules, "The rules to match")->required();
    sift.add_option("--cast", sifting.cast, "A scenario with the people's names, traits and relationships")
        ->type_name("FILE");
    addFiles(sift, "--stories", sifting.stories, storiesHelp);
    addInkPrefix(sift, sifting.log);
}

} // namespace hearsay
