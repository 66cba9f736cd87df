#include "library/Holds.h"

#include "core/Text.h"
#include "formats/logs/RunLogs.h"
#include "formats/recordings/Conditions.h"
#include "speech/Senses.h"
#include "story/matching/Solver.h"

namespace hearsay {
namespace {

JsonText waysOf(const Rule& rule, const JsonField& field, const Situation& situation)
{
    std::vector<Binding> casts;
    TrialBudget budget;
    try {
        if (const std::optional<Binding> named = namedPeopleOf(rule, situation.society.cast()))
            Solver(rule, situation, budget).solve(*named, casts);
    } catch (const Explosion& explosion) {
        field.fail(std::string("this cannot be answered, because ") + explosion.what());
    }
    std::ranges::sort(casts);
    casts.erase(std::ranges::unique(casts).begin(), casts.end());
    return JsonText::list(casts, [&](const Binding& cast) {
        JsonText json = JsonText::object();
        forEachSlot(rule.variables,
                    [&](Slot slot) { json.add(rule.roles[slot], situation.society.cast()[cast[slot]].id); });
        forEachSlot(rule.needed & ~allPeople, [&](Slot slot) {
            json.add(rule.claimVariables[slot - personSlots], claimJson(cast.claim(slot), situation.society));
        });
        return json;
    });
}

} // namespace

JsonText Holds::answer(const JsonField& conditions, const Run& run, Diagnostics& diagnostics)
{
    constexpr std::size_t mostKept = 2000;
    if (std::exchange(m_scenario, run.sharedScenario()) != run.sharedScenario() || m_rules.size() > mostKept)
        m_rules.clear();
    const Senses senses(run);
    auto known = m_rules.find(conditions.text());
    if (known == m_rules.end()) {
        Lexicon lexicon = run.society().lexicon();
        Rule rule = conditionsIn(conditions, {}, run, lexicon, diagnostics);
        if (lexicon.size() > run.society().lexicon().size()) { // The run must not learn a word by being asked.
            Society wiser = run.society();
            wiser.setLexicon(std::move(lexicon));
            return waysOf(rule, conditions, {wiser, senses.neededBy(rule)});
        }
        known = m_rules.emplace(conditions.text(), std::move(rule)).first;
    }
    return waysOf(known->second, conditions, readOnly(run.society(), senses.neededBy(known->second)));
}

} // namespace hearsay
