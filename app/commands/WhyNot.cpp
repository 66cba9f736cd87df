#include "commands/Support.h"
#include "core/Text.h"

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

} // namespace

void whyNotCommand(const WhyNotOptions& options, const Console& console)
{
    ScriptedRun scripted(options.request, console);
    Simulation& run = scripted.run();
    const Rule* rule = run.rules().find(options.rule);
    if (rule == nullptr) {
        throw UsageError("no rule in force is named " + inQuotes(options.rule)
                         + didYouMean(options.rule, run.rules().rules | std::views::transform(&Rule::name)));
    }
    const Binding chosen = chosenPeople(*rule, options.roles, run);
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
