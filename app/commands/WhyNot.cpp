#include "commands/Progress.h"
#include "commands/Support.h"
#include "core/Text.h"
#include "formats/files/Backup.h"
#include "simulation/RunHistory.h"
#include "whatif/Search.h"

#include <iomanip>
#include <ostream>

namespace hearsay {
namespace {

Binding chosenPeople(const Rule& rule, const std::vector<std::string>& roles, const Simulation& run)
{
    std::optional<Binding> chosen = namedPeopleOf(rule, run.society().cast());
    if (!chosen)
        throw InputError(rule.where, "the rule names somebody who is not in the cast, so it can never fire");
    for (const std::string& role : roles) {
        const std::size_t equals = role.find('=');
        const std::optional<Slot> slot = named<Slot>(role.substr(0, equals), rule.roles);
        if (equals == std::string::npos || !slot)
            throw UsageError(inQuotes(role) + " is not VAR=ID with a variable of the rule, which has "
                             + listed(rule.roles));
        const std::string id = role.substr(equals + 1);
        const PersonId person = run.society().cast().find(id, rule.sorts[*slot]);
        if (!person)
            throw UsageError("nobody has the id " + inQuotes(id)
                             + didYouMean(id, run.scenario().people | std::views::transform(&Person::id)));
        if (!bindRole(rule, *chosen, *slot, person))
            throw UsageError("in " + inQuotes(role)
                             + ": two variables are never the same person, and each stands for one");
    }
    return *chosen;
}

const Story& latestStoryOf(const Rule& rule, const Binding& chosen, const Simulation& run)
{
    const auto isAsChosen = [&](const auto& role) {
        const std::optional<Slot> slot = named<Slot>(role.first, rule.roles);
        return !slot || !chosen.has(*slot) || chosen[*slot] == role.second;
    };
    for (std::size_t i = run.stories().size(); i-- > 0;) {
        if (const Story& story = run.stories()[i]; story.rule == rule.name
                                                   && std::ranges::all_of(story.roles, isAsChosen)
                                                   && std::ranges::all_of(story.props, isAsChosen))
            return story;
    }
    throw UsageError(inQuotes(rule.name) + " has told no such story by " + clockText(run.society().now())
                     + ", so there is none to stop. Give more --seconds");
}

/// Each is printed as soon as it is proved.
Findings printFindings(const Search& search, const std::string& beforeStory, const Console& console)
{
    ProgressLine progress(console);
    std::set<std::string> printed;
    const auto print = [&](const Remedy& remedy) {
        progress.clear();
        console.out << (remedy.sentence.empty() ? "" : remedy.sentence + ".\n  ") << remedy.outcome << '.'
                    << (remedy.story.empty() ? "" : beforeStory + remedy.story) << std::endl;
    };
    Findings findings = search({}, [&](const Findings& soFar) {
        for (const Remedy& remedy : soFar.remedies) {
            if (printed.insert(remedy.sentence).second)
                print(remedy);
        }
        progress.show(counted(soFar.tried, "change", "changes") + " tried, " + percentText(soFar.share));
    });
    progress.clear();
    if (findings.anyway)
        print(*findings.anyway);
    else if (findings.remedies.empty())
        console.out << "No small change was found, of " << withThousands(findings.tried) << " tried. "
                    << findings.obstacle << '\n';
    return findings;
}

void searchForChanges(const WhyNotOptions& options, const ScriptedRun& scripted, const Rule& rule,
                      const Binding& chosen, const Console& console)
{
    std::optional<GuardedFile> file;
    if (!options.recording.empty())
        file.emplace(options.recording, console.errors);
    RunHistory history(scripted.setup(), scripted.recording().inputs);
    while (history.run().now() < scripted.recording().length)
        history.step();
    const Story* story = options.stopsIt ? &latestStoryOf(rule, chosen, history.run()) : nullptr;
    if (story != nullptr)
        console.out << timeInWords(history.run().scenario().clock, story->t) << "  " << story->text << "\n\n";
    const Findings findings = story != nullptr
                                  ? printFindings(searchToPrevent(history, story->id), " Instead: ", console)
                                  : printFindings(searchToBringAbout(history, rule.name, chosen), " ", console);
    if (!file)
        return;
    if (!findings.anyway && findings.remedies.empty())
        throw InputError({.file = options.recording}, "there is no run to record");
    const Course& course = (findings.anyway ? *findings.anyway : findings.remedies.front()).course;
    Recording recording{scripted.recording().scenario, course.inputs, course.promised};
    std::erase_if(recording.inputs, [&](const TimedInput& timed) { return ticksIn(timed.t) > course.promised; });
    file->write(recordingText(recording));
    file->commit();
}

} // namespace

void whyNotCommand(const WhyNotOptions& options, const Console& console)
{
    const bool searches = options.makesItHappen || options.stopsIt;
    if (!options.recording.empty() && (!searches || !options.request.rules.empty()))
        throw UsageError("--record goes with --make-it-happen or --stop-it, and not with --rules");
    checkOutputs({options.request.file, options.request.pointer, options.request.inputs}, {options.recording});
    ScriptedRun scripted(options.request, console);
    Simulation& run = scripted.run();
    const Rule* rule = run.rules().find(options.rule);
    if (rule == nullptr) {
        throw UsageError("no rule in force is named " + inQuotes(options.rule)
                         + didYouMean(options.rule, run.rules().rules | std::views::transform(&Rule::name)));
    }
    const Binding chosen = chosenPeople(*rule, options.roles, run);
    if (searches) {
        if (!scripted.hasAllItsInputs())
            scripted.play([] {});
        searchForChanges(options, scripted, *rule, chosen, console);
        return;
    }
    scripted.play([] {});
    const Diagnosis diagnosis = run.diagnose(*rule, chosen);

    console.out << rule->name << (options.roles.empty() ? "" : " with " + listed(options.roles)) << ", after "
                << clockText(run.society().now()) << "\n\n      passing\n";
    for (std::size_t i = 0; i < diagnosis.lines.size(); ++i) {
        const auto& [text, passing, where] = diagnosis.lines[i];
        console.out << std::setw(13) << (passing ? withThousands(*passing) : "very many") << "  " << text
                    << (i == diagnosis.failingLine ? "   <- stops here" : "") << '\n';
    }
    console.out << '\n'
                << capitalised(diagnosis.explanation) << ".\n"
                << (diagnosis.timesFired == 0 ? "It has not fired for anybody.\n"
                    : diagnosis.timesFired == 1
                        ? "It has fired once in all.\n"
                        : "It has fired " + withThousands(diagnosis.timesFired) + " times in all.\n");
}

} // namespace hearsay
