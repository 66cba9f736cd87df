#include "commands/OptionParts.h"

namespace hearsay {
namespace {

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

} // namespace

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

} // namespace hearsay
