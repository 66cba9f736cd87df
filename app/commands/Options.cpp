#include "commands/Options.h"

#include "commands/ManualPage.h"
#include "commands/TableCommands.h"
#include "core/Limits.h"
#include "core/Text.h"

#include <CLI/CLI.hpp>

namespace hearsay {
namespace {

CLI::Validator numberFrom(double lowest, double highest, bool isWhole)
{
    return {[=](const std::string& text) {
                const std::optional<double> number = numberIn(text);
                const bool isWellFormed =
                    number && (!isWhole || text.find_first_not_of("0123456789") == std::string::npos);
                if (isWellFormed && *number >= lowest && *number <= highest)
                    return std::string();
                return inQuotes(text) + " is not a " + (isWhole ? "whole " : "") + "number from "
                       + numberText(lowest, 3) + " to " + numberText(highest);
            },
            ""};
}

/// Without this, a leading zero would make a number octal.
const CLI::Validator decimal(
    [](std::string& text) {
        text.erase(0, std::min(text.find_first_not_of('0'), std::max<std::size_t>(text.size(), 1) - 1));
        return std::string();
    },
    "");

CLI::Option* addCount(CLI::App& command, const std::string& name, auto& value, const std::string& help, double lowest,
                      double highest)
{
    return command.add_option(name, value, help)
        ->transform(decimal)
        ->check(numberFrom(lowest, highest, true))
        ->type_name("N");
}

void addSeed(CLI::App& command, auto& seed)
{
    addCount(command, "--seed", seed, "The source of all randomness", 0, 1e19);
}

CLI::Option* addFiles(CLI::App& command, const std::string& name, std::vector<std::string>& files,
                      const std::string& help)
{
    return command.add_option(name, files, help + " (repeatable)")->allow_extra_args(false)->type_name("FILE");
}

void addThreads(CLI::App& command, std::size_t& threads)
{
    addCount(command, "--threads", threads, "How many cores to use; the result is the same", 1, 4096);
}

void addInfluences(CLI::App& command, std::string& pointer, std::vector<std::string>& rules)
{
    command.add_option("--pointer", pointer, "A pointer track: CSV with t, x and y")->type_name("FILE");
    addFiles(command, "--rules", rules, "More rules");
}

/// An option that can be given many times.
void addEach(CLI::App& command, const std::string& name, const std::string& form, const std::string& help,
             const std::function<void(const std::string&)>& take)
{
    command
        .add_option_function<std::vector<std::string>>(
            name, [take](const auto& values) { std::ranges::for_each(values, take); }, help)
        ->allow_extra_args(false)
        ->type_name(form);
}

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

template <typename Enum>
Enum chosen(const std::string& word, std::span<const std::string_view> names)
{
    if (const std::optional<Enum> value = named<Enum>(lowercase(word), names))
        return *value;
    throw UsageError(inQuotes(word) + " is not one of "
                     + listed(std::vector<std::string>(names.begin(), names.end()), "or"));
}

void addPaper(CLI::App& command, book::Paper& paper)
{
    addEach(command, "--paper", "a4|letter", "The size of a PDF's pages: A4, unless given",
            [&](const std::string& word) { paper = chosen<book::Paper>(word, book::paperNames); });
}

void addByteOrderMark(CLI::App& command, bool& marksCsv)
{
    command.add_flag("--bom", marksCsv, "Begin CSV with a byte order mark, which Excel needs in order to read accents");
}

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

std::pair<std::string, std::string> sidesOf(const std::string& mapping)
{
    const std::size_t equals = mapping.rfind('=');
    if (equals == std::string::npos || equals + 1 == mapping.size())
        throw UsageError(inQuotes(mapping) + " needs something on each side of an =");
    return {lowercase(mapping.substr(0, equals)), lowercase(mapping.substr(equals + 1))};
}

/// "FILE=WORD" is said of one table, and "WORD" of whichever it fits.
template <typename Value>
void chooseForTable(const std::string& text, std::span<const std::string_view> names, std::optional<Value>& ofAny,
                    std::optional<Value> TableChoices::* ofOne, ImportChoices& choices)
{
    const std::size_t equals = text.rfind('=');
    if (equals == std::string::npos)
        ofAny = chosen<Value>(text, names);
    else
        choices.tables[text.substr(0, equals)].*ofOne = chosen<Value>(text.substr(equals + 1), names);
}

void chooseLiving(const std::string& word, ImportChoices& choices)
{
    const std::optional<double> year = numberIn(word);
    if (lowercase(word) == "everybody")
        choices.everybodyLives = true;
    else if (year && *year == std::floor(*year) && std::abs(*year) <= furthestYear)
        choices.livingIn = static_cast<int>(*year);
    else
        throw UsageError(inQuotes(word) + " is neither a year nor \"everybody\"");
}

void addImportChoices(CLI::App& convert, ImportChoices& choices)
{
    addEach(convert, "--column", "HEADING=ROLE",
            "Say what a column is: source, target, kind, weight, name, trait, nothing… (repeatable)",
            [&](const std::string& mapping) {
                choices.columns[sidesOf(mapping).first] = chosen<ColumnRole>(sidesOf(mapping).second, roleNames);
            });
    addEach(convert, "--kind", "THEIRS=OURS", "Rename a kind of relationship (repeatable)",
            [&](const std::string& mapping) { choices.kinds.insert(sidesOf(mapping)); });
    addEach(convert, "--header", "[FILE=]yes|no", "Whether a table's first row is a header",
            [&](const std::string& text) {
                chooseForTable(text, std::array<std::string_view, 2>{"no", "yes"}, choices.hasHeader,
                               &TableChoices::hasHeader, choices);
            });
    addEach(convert, "--table", "[FILE=]SHAPE", "Whether a table holds ties, people or a matrix",
            [&](const std::string& text) {
                chooseForTable(text, tableShapeNames, choices.shape, &TableChoices::shape, choices);
            });
    addEach(convert, "--note", "NAME=SORT",
            "Take a note, or a folder of them, for a person, a group, a place or other (repeatable)",
            [&](const std::string& mapping) {
                const std::string sort = mapping.substr(mapping.rfind('=') + 1);
                if (sort.size() + 1 >= mapping.size())
                    throw UsageError(inQuotes(mapping) + " needs something on each side of an =");
                choices.notes[mapping.substr(0, mapping.rfind('='))] = chosen<NoteSort>(lowercase(sort), noteSortNames);
            });
    convert.add_flag("--adults", choices.takesForAdults, "Take those who are given no age for adults");
    addEach(convert, "--living", "YEAR|everybody", "Take the cast as it was in a year, or let the dead live",
            [&](const std::string& word) { chooseLiving(word, choices); });
}

template <typename Options>
std::pair<CLI::App&, Options&> addCommand(CLI::App& app, const std::string& name, const std::string& help,
                                          void (*perform)(const Options&, const Console&), const Console& console)
{
    const auto options = std::make_shared<Options>();
    return {*app.add_subcommand(name, help)->callback([=] { perform(*options, console); }), *options};
}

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

void addStudyCommand(CLI::App& app, const Console& console)
{
    const auto added = addCommand(app, "study", "Make many runs, and count what they tell", studyCommand, console);
    CLI::App& study = added.first;
    StudyOptions& options = added.second;
    Plan& plan = options.plan;
    const auto addOne = [&](const std::string& name, const std::string& form, const std::string& help,
                            const std::function<void(const std::string&)>& take) {
        return study.add_option_function<std::string>(name, take, help)->type_name(form);
    };
    study.add_option("FILE", options.files, "A scenario, or several to compare; or with --merge, the parts")
        ->required();
    addOne("--seeds", "A..B", "Which seeds: 1..200, unless given",
           [&](const std::string& text) { plan.seeds = Seeds(text); });
    addOne("--seconds", "SECONDS", "How long each run is: 600, unless given", [&](const std::string& text) {
        plan.length = ticksIn(*numberIn(text));
    })->check(numberFrom(0, limits::runSeconds, false));
    addEach(study, "--vary", "PATH=VALUES", "Try each value of a field, as in people.ann.stress=0,40,80 (repeatable)",
            [&](const std::string& text) { plan.axes.push_back(Axis::fromText(text)); });
    addInfluences(study, options.pointer, options.rules);
    study.add_option("--find", plan.sought.rule, "Print the seeds in which this rule fires")->type_name("RULE");
    addEach(study, "--with", "ID", "Find only stories with this person in them (repeatable)",
            [&](const std::string& id) { plan.sought.people.push_back(id); });
    study.add_option("--out", options.out, "Write a row for each run, as CSV")->type_name("FILE");
    study.add_option("--report", options.report, "Write a page with plots, as HTML")->type_name("FILE");
    study.add_option("--series", options.series, "Write the measures of each run through time, as CSV")
        ->type_name("FILE");
    addOne("--every", "SECONDS", "Between the readings of the measures: a twentieth of a run, unless given",
           [&](const std::string& text) { plan.every = std::max(ticksIn(*numberIn(text)), 1); })
        ->check(numberFrom(0.001, limits::runSeconds, false));
    study.add_flag("--fix-people", plan.fixesPeople,
                   "Draw stress and traits from the scenario's seed, so that only luck varies");
    addByteOrderMark(study, options.marksCsv);
    addThreads(study, options.threads);
    addOne("--shard", "K/N", "Make only part K of N, from 1",
           [&](const std::string& text) { options.shard = Shard::fromText(text); });
    study.add_flag("--merge", options.merges, "Join all the parts of a study");
    study.parse_complete_callback([&] {
        for (const std::string name : {"--seeds", "--seconds", "--vary", "--pointer", "--rules", "--with", "--shard",
                                       "--every", "--fix-people"}) {
            if (options.merges && study.count(name) > 0)
                throw UsageError("parts know their own study, so --merge cannot go with " + name);
        }
    });
}

void addTableCommands(CLI::App& app, const Console& console)
{
    const auto added = addCommand(app, "party", "Write a mystery party: booklets, clue cards and a host's guide",
                                  partyCommand, console);
    CLI::App& party = added.first;
    PartyOptions& kit = added.second;
    party.add_option("FILE", kit.file, "A scenario with a killing, or a recording of one")->required();
    party.add_option("FOLDER", kit.folder, "Where to write the files")->required();
    CLI::Option* seed = addCount(party, "--seed", kit.seed, "Take this seed's case, and look for no other", 0, 1e19);
    addCount(party, "--from", kit.from, "The first seed to try: the scenario's, unless given", 0, 1e19)->excludes(seed);
    addCount(party, "--tries", kit.tries, "How many seeds to try: 100, unless given", 1, 100'000)->excludes(seed);
    addEach(party, "--format", "pdf|html|md", "The kind of file: PDF, unless given", [&](const std::string& word) {
        kit.extension =
            book::extensions[chosen<std::size_t>(word, std::array<std::string_view, 3>{"pdf", "html", "md"})];
    });
    addPaper(party, kit.paper);

    const auto [night, passing] = addCommand(
        app, "night", "Enter the players' deeds, let days pass, and write what changed", nightCommand, console);
    night.add_option("FILE", passing.file, "A scenario, or the recording from last time")->required();
    night.add_option("OUT", passing.out, "The campaign so far, as a .recording, to go on from next time")->required();
    night.add_option("--deeds", passing.deeds, "What the players did: CSV with who, did, to whom, where and seen by")
        ->type_name("FILE");
    addCount(night, "--days", passing.days, "How many days pass: 7, unless given", 0, 365);
    addFiles(night, "--sheet", passing.sheets, "Write the sheet as .pdf, .html or .md, and do not print it");
    addPaper(night, passing.paper);
}

void addNetwork(CLI::App& generate, GenerateOptions& options)
{
    const auto takeShape = [&](const std::string& name) {
        options.network = named<NetworkPlan::Shape>(name, networkNames);
    };
    CLI::Option* network =
        generate.add_option_function<std::string>("--network", takeShape, "Lay a network of friendships over it")
            ->check(CLI::IsMember(std::vector<std::string>(networkNames.begin(), networkNames.end())))
            ->type_name("SHAPE");
    addCount(generate, "--degree", options.networkPlan.degree, "Friends for each person in it: 4, unless given", 2,
             limits::beings)
        ->needs(network);
    generate
        .add_option("--rewire", options.networkPlan.rewire,
                    "The share of a small world's ties that are moved: 0.1, unless given")
        ->check(numberFrom(0, 1, false))
        ->type_name("SHARE")
        ->needs(network);
}

void addFileCommands(CLI::App& app, const Console& console)
{
    const auto [check, file] =
        addCommand(app, "check", "List the errors and warnings of a scenario or a .rules file", checkCommand, console);
    check.add_option("FILE", file, "A scenario or a .rules file")->required();

    const auto [convert, converting] =
        addCommand(app, "convert", "Import, merge and export casts and maps", convertCommand, console);
    convert
        .add_option("IN... OUT", converting.files,
                    "Scenarios, tables, notes, networks or maps; then a .hearsay, .graphml, .gexf, .dot, .json, .csv, "
                    ".svg or .png file, or a FOLDER/ for notes")
        ->required()
        ->expected(2, CLI::detail::expected_max_vector_size);
    convert.add_flag("--drama", converting.drama,
                     "Add couples, secret affairs, crushes and feuds, and a town if there is no stage");
    convert.add_flag("--no-romance", converting.noRomance, "Let nothing romantic happen, be believed or be told");
    convert.add_flag("--afresh", converting.isAfresh,
                     "Replace the output, where notes or a chart would only update it");
    convert.add_flag("--light", converting.isLight, "Draw a picture of the graph on a light ground");
    addSeed(convert, converting.seed);
    addImportChoices(convert, converting.choices);
    addByteOrderMark(convert, converting.marksCsv);

    const auto [wordings, listing] =
        addCommand(app, "wordings", "Write every wording as a gettext template", wordingsCommand, console);
    wordings.add_option("FILE", listing.file, "A scenario")->required();
    wordings.add_option("OUT", listing.out, "A .pot file")->required();

    const auto [generate, generating] =
        addCommand(app, "generate", "Make a new town: stage, households, friends, secrets", generateCommand, console);
    generate.add_option("OUT", generating.out, "A .hearsay file")->required();
    addCount(generate, "--people", generating.people, "How many live there", 1, 1e18)->required();
    addNetwork(generate, generating);
    addSeed(generate, generating.seed);
}

} // namespace

void defineOptions(CLI::App& app, std::string& file, const Console& console)
{
    app.name("hearsay");
    app.description("Hearsay: a crowd on a stage, and the stories that come of who saw what.\n"
                    "With no command, opens the window. An output of - is standard output.");
    app.add_option("FILE", file, "A scenario to open; without one, the village");
    app.set_version_flag("--version", versionsText());
    app.add_flag_callback(
           "--manual-page", [&] { throw CLI::CallForVersion(manualPageOf(app), 0); }, "Print the manual page, in roff")
        ->group("");
    app.footer("To begin:\n"
               "  hearsay                                      watch the village\n"
               "  hearsay generate town.hearsay --people 40    make a town\n"
               "  hearsay run town.hearsay                     read its stories\n"
               "  hearsay COMMAND --help                       see a command's options\n"
               "The exit status is 1 if a file is at fault, and 2 for wrong usage.");
    app.require_subcommand(0, 1);
    addRunCommands(app, console);
    addStudyCommand(app, console);
    addTableCommands(app, console);
    addFileCommands(app, console);
    for (CLI::App* command : app.get_subcommands(nullptr))
        command->footer("");
    app.parse_complete_callback([&] {
        if (!file.empty() && !app.get_subcommands().empty())
            throw UsageError("did not expect " + inQuotes(file));
    });
}

} // namespace hearsay
