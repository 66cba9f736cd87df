#include "run/RunBasis.h"

#include "core/Text.h"
#include "scenario/checking/CastWarnings.h"
#include "society/Populating.h"
#include "story/rules/RuleWarnings.h"
#include "story/rules/RulesInForce.h"

namespace hearsay {

RunBasis basisOf(Scenario scenario, RuleLibrary library, Diagnostics& diagnostics)
{
    RunBasis basis{.lexicon = lexiconOf(scenario)};
    basis.rules = rulesOf(scenario, library, basis.lexicon, diagnostics);
    warnOfCast(scenario, library.file, diagnostics);
    for (const Measure& measure : basis.rules->measures) { // It would only ever read 0.
        for (const std::string& role : measure.rule.roles) {
            const std::string id = role.substr(1);
            if (role.starts_with('@') && scenario.find(id) == nullptr
                && std::ranges::count(scenario.things, id, &Thing::id) == 0
                && std::ranges::count(scenario.stageInUse().places, id, &Place::id) == 0)
                diagnostics.fail(measure.rule.where, "the measure " + inQuotes(measure.rule.name) + " names "
                                                         + inQuotes(id) + ", and nothing has that id");
        }
    }
    std::vector<std::string> reported;
    if (scenario.isHosted || !scenario.player.empty()) {
        for (const Word kind : std::views::keys(basis.rules->claims))
            reported.push_back(basis.lexicon.text(kind));
    }
    warnOfSlips(*basis.rules, &scenario, diagnostics, reported);
    scenario.close();
    basis.scenario = std::make_shared<const Scenario>(std::move(scenario));
    basis.library = std::make_shared<const RuleLibrary>(std::move(library));
    return basis;
}

} // namespace hearsay
