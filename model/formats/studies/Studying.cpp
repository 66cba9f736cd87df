#include "formats/studies/Studying.h"

#include "core/Text.h"
#include "formats/recordings/Recording.h"
#include "formats/scenarios/ScenarioFile.h"
#include "formats/studies/Variation.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include <set>

namespace hearsay {
namespace {

std::string sha256(std::string_view bytes)
{
    return QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha256).toHex().toStdString();
}

std::string shellWord(const std::string& text)
{
    static const QRegularExpression plain(R"(^[\w@%+=:,./-]+$)");
    QString word = QString::fromStdString(text);
    return word.contains(plain) ? text : '\'' + word.replace('\'', R"('\'')").toStdString() + '\'';
}

std::string optionsOf(const Plan& plan)
{
    std::string options = " --seeds " + plan.seeds.text() + " --seconds " + numberText(secondsAt(plan.length));
    for (const Axis& axis : plan.axes | std::views::drop(plan.hasConditions() ? 1 : 0))
        options += axis.path == Plan::inputsAxis ? "" : " --vary " + shellWord(axis.text());
    options += plan.every > 0 ? " --every " + numberText(secondsAt(plan.every), 3) : "";
    options += plan.fixesPeople ? " --fix-people" : "";
    if (!plan.sought.rule.empty())
        options += " --find " + shellWord(plan.sought.rule);
    for (const std::string& id : plan.sought.people)
        options += " --with " + shellWord(id);
    return options;
}

std::string commandOf(const Plan& plan, const StudySources& sources)
{
    std::string command = "hearsay study";
    for (const std::string& file : plan.hasConditions() ? plan.axes.front().values : std::vector{sources.library.file})
        command += ' ' + shellWord(file);
    command += optionsOf(plan);
    for (const RuleSource& source : sources.library.otherRules)
        command += " --rules " + shellWord(source.file);
    for (const InputFile& file : sources.inputs)
        command += " --inputs " + shellWord(file.name);
    return sources.lureFile.empty() ? command : command + " --pointer " + shellWord(sources.lureFile);
}

/// Of contents and not of names, since the machines that share a study may keep its files in different places.
std::string identityOf(const Plan& plan, const StudySources& sources)
{
    std::string all =
        HEARSAY_VERSION + optionsOf(plan) + recordingText({withoutPictures(sources.scenario), sources.lure});
    for (const Scenario& other : sources.others)
        all += scenarioText(withoutPictures(other));
    for (const Pack& pack : sources.library.packs)
        all += pack.text;
    for (const RuleSource& source : sources.library.otherRules)
        all += joined(source.lines, "\n") + '\0';
    for (const InputFile& file : sources.inputs) {
        for (const InputLine& line : file.lines)
            all += line.json.dump() + '\n';
        all += "inputs\n";
    }
    return sha256(all);
}

/// A trait or a kind that is new to the scenario, and that no rule names, is most likely misspelt.
void warnOfUnreadWords(const Scenario& scenario, const RunSetup& varied, Diagnostics& diagnostics)
{
    const auto wordsOf = [](const Scenario& each) {
        std::set<std::string_view> words;
        for (const Person& person : each.people)
            std::ranges::copy(std::views::keys(person.traits), std::inserter(words, words.end()));
        for (const Relationship& relationship : each.relationships)
            words.insert(relationship.kind);
        return words;
    };
    std::set<std::string_view> known = wordsOf(scenario);
    known.insert(builtInTraits.begin(), builtInTraits.end());
    known.insert(commonKinds.begin(), commonKinds.end());
    known.insert(directedKinds.begin(), directedKinds.end());
    for (const Mention& mention : varied.rules->mentions)
        known.insert(mention.word);
    for (const std::string_view word : wordsOf(*varied.scenario)) {
        if (!known.contains(word))
            diagnostics.warn({varied.library->file}, "no rule reads " + inQuotes(word) + didYouMean(word, known));
    }
}

void passOnNewWarnings(const Diagnostics& from, Diagnostics& to)
{
    for (const Diagnostic& warning : from.warnings()) {
        if (std::ranges::count(to.warnings(), warning.cause, &Diagnostic::cause) == 0)
            to.warn(warning.where, warning.cause);
    }
}

void checkSought(const StudyDescription& description, const RunSetup& setup, const std::vector<std::string>& ids)
{
    const auto& [name, people] = description.plan.sought;
    if (!name.empty() && std::ranges::count(description.rules, name) == 0)
        throw UsageError("no rule in force is named " + inQuotes(name) + didYouMean(name, description.rules));
    for (const std::string& id : people) {
        if (std::ranges::count(ids, id) == 0)
            throw UsageError("nobody has the id " + inQuotes(id) + didYouMean(id, ids));
    }
    if (const Rule* rule = setup.rules->find(name); rule != nullptr && rule->wordings.empty() && !people.empty())
        throw UsageError(inQuotes(name) + " tells no story, so it can be found only without naming people");
}

void addOnce(std::vector<std::string>& names, const std::string& name)
{
    if (std::ranges::count(names, name) == 0)
        names.push_back(name);
}

void addAxisOfFiles(const std::vector<InputFile>& files, Plan& plan)
{
    if (std::ranges::count(plan.axes, Plan::inputsAxis, &Axis::path) > 0)
        throw UsageError("to compare files of inputs, give --inputs for each");
    if (files.size() < 2)
        return;
    Axis axis{std::string(Plan::inputsAxis)};
    for (const std::string& name : files | std::views::transform(&InputFile::name)) {
        const bool isPlain = name.find_first_of(",\"[]{}") == std::string::npos && trimmed(oneLine(name)) == name;
        const std::string value = isPlain ? name : JsonText(name).text(); // A part holds the axis as one text.
        if (std::ranges::count(axis.values, value) > 0)
            throw UsageError(inQuotes(name) + " is named twice");
        axis.values.push_back(value);
    }
    plan.axes.insert(plan.axes.begin() + (plan.hasConditions() ? 1 : 0), std::move(axis));
}

/// Null if the study has no file of inputs.
std::shared_ptr<const InputScript> scriptOf(const Plan& plan, std::size_t run, const StudySources& sources,
                                            const RunSetup& setup, Diagnostics& diagnostics)
{
    if (sources.inputs.empty()) {
        std::ignore = variationOf(std::vector<InputLine>(), plan, run, {}); // It refuses to vary one.
        return nullptr;
    }
    const InputFile& file =
        sources.inputs[sources.inputs.size() > 1 ? plan.choiceOf(run, plan.hasConditions() ? 1 : 0) : 0];
    Simulation rehearsal(setup);
    return std::make_shared<const InputScript>(variationOf(file.lines, plan, run, file.name), rehearsal, sources.lure,
                                               diagnostics);
}

} // namespace

Study prepareStudy(Plan plan, StudySources sources, Diagnostics& diagnostics, const std::stop_token& stop)
{
    addAxisOfFiles(sources.inputs, plan);
    plan.validate();
    const RunSetup setup = setUpRun(sources.scenario, sources.library, diagnostics);
    diagnostics.throwIfFailed();
    StudyDescription description{.plan = plan,
                                 .title =
                                     sources.scenario.title.empty() ? sources.library.file : sources.scenario.title,
                                 .release = HEARSAY_VERSION,
                                 .scenarioHash = sha256(sources.fileBytes),
                                 .command = commandOf(plan, sources),
                                 .identity = identityOf(plan, sources)};
    for (const auto& [file, bytes] : sources.otherFiles)
        description.inputs.push_back(sha256(bytes) + "  " + file);
    std::vector<Scenario> conditions = std::move(sources.others);
    conditions.insert(conditions.begin(), sources.scenario);
    if (plan.hasConditions() && (conditions.size() < 2 || plan.axes.front().values.size() != conditions.size()))
        throw UsageError("to compare scenarios, name each of their files before the options");
    std::vector<std::string> ids;
    std::set<std::string> known;
    const auto addPerson = [&](const std::string& id, const std::string& name) {
        if (known.insert(id).second) {
            ids.push_back(id);
            description.people.push_back(name);
        }
    };
    for (Scenario& condition : conditions) {
        for (const Person& person : condition.people)
            addPerson(person.id, person.fullName());
        if (plan.fixesPeople)
            condition = withDrawnNumbers(std::move(condition));
    }

    const auto lure = std::make_shared<const InputScript>(sources.lure);
    std::vector<Study::Variant> variants;
    for (std::size_t run = 0; run < plan.variants() && !stop.stop_requested(); ++run) {
        const Scenario& condition = conditions[plan.hasConditions() ? plan.choiceOf(run, 0) : 0];
        RuleLibrary library = sources.library;
        library.file += " with " + plan.settingsOf(run);
        Diagnostics faults;
        const RunSetup varied = setUpRun(variationOf(condition, plan, run, sources.library.file), std::move(library),
                                         faults, setup.terrain);
        faults.throwIfFailed();
        warnOfUnreadWords(condition, varied, faults);
        const std::shared_ptr<const InputScript> script = scriptOf(plan, run, sources, varied, faults);
        passOnNewWarnings(faults, diagnostics);
        variants.push_back({editBetween(sources.scenario, *varied.scenario), script ? script : lure});
        for (const auto& [id, name] : variants.back().script->newcomers())
            addPerson(id, name);
        for (const Rule& rule : varied.rules->rules)
            addOnce(description.rules, rule.name);
        for (const Measure& measure : varied.rules->measures)
            addOnce(description.measures, measure.rule.name);
    }
    checkSought(description, setup, ids);
    return {std::move(description), setup, std::move(variants), std::move(ids)};
}

} // namespace hearsay
