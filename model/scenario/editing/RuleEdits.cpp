#include "scenario/editing/RuleEdits.h"

#include "story/syntax/Renaming.h"

namespace hearsay::edits {

void renamePersonInRules(Scenario& scenario, const std::string& id, const std::string& newId)
{
    scenario.rules = syntax::withRoleRenamed(syntax::Tree(scenario.rules), '@' + id, '@' + newId);
}

void renamePlaceInRules(Scenario& scenario, const std::string& id, const std::string& newId)
{
    scenario.rules = syntax::withPlaceRenamed(syntax::Tree(scenario.rules), id, newId);
}

} // namespace hearsay::edits
