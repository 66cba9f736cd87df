#include "story/rules/Roles.h"

#include "core/Text.h"
#include "story/rules/PlotLinks.h"

#include <algorithm>
#include <ranges>

namespace hearsay {
namespace {

Sorts allowedBy(const RoleUse& use, const Lexicon& lexicon)
{
    return use.kind ? lexicon.sortsAt(use.kind, use.position) : use.allowed;
}

/// What a built-in word is meant for, where it also lets a person stand.
Sorts meantBy(const RoleUse& use, const Lexicon& lexicon)
{
    const Sorts allowed = allowedBy(use, lexicon);
    const bool isLenient = words::isOfWorld(use.kind) && use.kind != words::find && use.kind != words::ask;
    return isLenient && allowed != sorts::person ? allowed & ~sorts::person : allowed;
}

void settleSorts(Rule& rule, const Lexicon& lexicon)
{
    std::array<Sorts, personSlots> suggested;
    suggested.fill(sorts::person);
    rule.sorts.fill(sorts::anyRole);
    for (const RoleUse& use : rule.uses) {
        if (use.slot < 0)
            continue;
        const Sorts allowed = allowedBy(use, lexicon);
        if ((rule.sorts[use.slot] & allowed) == 0) {
            const bool couldBeDeclared = std::ranges::any_of(rule.uses, [&](const RoleUse& each) {
                return each.slot == use.slot && each.kind && !words::isOfWorld(each.kind)
                       && !lexicon[each.kind].isRelationship;
            });
            throw InputError(use.where,
                             rule.roles[use.slot] + " stands for " + sortsText(allowed) + " here, but for "
                                 + sortsText(rule.sorts[use.slot]) + " elsewhere in the rule"
                                 + (couldBeDeclared
                                        ? ". A claim line says what a kind is about, as in: claim stole(A, B, thing T)"
                                        : ""));
        }
        rule.sorts[use.slot] &= allowed;
        // `near` and `pick` take a thing too, but by themselves they mean a person.
        suggested[use.slot] |= use.kind || (allowed & sorts::person) == 0 ? allowed : 0;
    }
    forEachSlot(rule.variables & ~rule.plot.inherited, [&](Slot slot) { rule.sorts[slot] &= suggested[slot]; });
    for (const RoleUse& use : rule.uses) { // An event from a log may name anything as a person, so only states narrow.
        if (use.slot >= 0 && words::isState(use.kind) && (rule.sorts[use.slot] & meantBy(use, lexicon)) != 0)
            rule.sorts[use.slot] &= meantBy(use, lexicon);
    }
}

SlotSet firstOf(const Effect& effect, int count)
{
    return count == 0 ? 0 : setOf(effect.a, count > 1 || effect.isMutual() ? effect.b : omitted);
}

void settleWhoMayBeGone(Rule& rule, const Lexicon& lexicon)
{
    SlotSet remembered = rule.inSteps | rule.plot.inherited | (rule.needed & ~rule.variables);
    SlotSet present = 0;
    SlotSet arriving = 0;
    for (const Step& step : rule.steps)
        present |= setOf(step.on.witness,
                         step.on.type == words::learns || step.on.type == words::doubts ? step.on.actor : omitted);
    for (const Condition& condition : rule.conditions) {
        for (const Test& test : condition.anyOf | std::views::filter(std::not_fn(&Test::negated))) {
            const Word kind = test.claim.kind;
            const bool isOfPast = kind && !lexicon[kind].isRelationship && !words::isState(kind);
            switch (test.form->test.reads) {
            case Reads::Truth:
                remembered |= !test.claim.negated && (isOfPast || kind == words::dead || kind == words::absent)
                                  ? test.claim.slotSet()
                                  : 0;
                break;
            case Reads::Belief:
            case Reads::Sightings:
                remembered |= test.claim.slotSet() | setOf(test.b);
                present |= setOf(test.a);
                break;
            case Reads::Numbers:
            case Reads::Ties:
            case Reads::Person:
            case Reads::Stage: break;
            }
        }
    }
    for (const Effect& effect : rule.effects)
        (effect.form->verb == Verb::Arrive ? arriving : present) |=
            firstOf(effect, effect.event.type == words::tell ? 2 : effect.form->effect.present);
    for (const Variant& line : rule.isBeat() ? std::span(rule.lines) : std::span<const Variant>())
        present |= setOf(line.speaker);
    rule.mayBeGone = (remembered & ~present) | arriving;
}

void settleActors(Rule& rule)
{
    for (const Effect& effect : rule.effects) {
        const Makes makes = effect.form->effect.makes;
        rule.actors |= firstOf(effect, effect.form->effect.acting);
        rule.doers |= makes == Makes::Act || (makes == Makes::Event && effect.discretion != Discretion::Secretly)
                          ? setOf(effect.a)
                          : 0;
    }
    for (const Variant& line : rule.lines)
        rule.actors |= setOf(line.speaker);
    rule.doers |= rule.lines.empty() ? 0 : setOf(rule.lines.front().speaker);
}

void settleWhoseGoingItIsAbout(Rule& rule)
{
    const auto note = [&](const ClaimPattern& claim) {
        const Word kind = claim.kind;
        const Slot who = kind == words::find ? claim.b : claim.a;
        if (!claim.negated
            && (kind == words::die || kind == words::dead || kind == words::depart || kind == words::absent
                || kind == words::find)) {
            rule.plot.aboutGone |= setOf(who);
            rule.plot.isAboutAnybodyGone |= who == anybody;
        }
    };
    for (const Step& step : rule.steps)
        note(step.on.about.value_or(step.on.deed()));
    for (const Condition& condition : rule.conditions) {
        for (const Test& test : condition.anyOf | std::views::filter(std::not_fn(&Test::negated)))
            note(test.claim);
    }
}

/// What lets a rule be passed over unread, and the first person whom its conditions name.
void settleShortCuts(Rule& rule, const Lexicon& lexicon)
{
    for (const Condition& condition : rule.conditions) {
        const Test* fact = condition.plainly(Reads::Truth);
        if (fact != nullptr && fact->claim.kind && !fact->claim.negated && lexicon[fact->claim.kind].isRelationship)
            rule.neededTies.push_back(fact->claim.kind);
    }
    const auto lead = std::ranges::find_if(rule.uses, [&](const RoleUse& use) {
        return (setOf(use.slot) & rule.variables) != 0 && rule.sorts[use.slot] == sorts::person
               && (rule.mayBeGone & setOf(use.slot)) == 0;
    });
    rule.lead = lead != rule.uses.end() ? lead->slot : omitted;
}

/// No story ends a tie that is fixed, or kills or sends away somebody who is.
void spareWhatIsFixed(Rule& rule)
{
    for (const Effect& effect : rule.effects) {
        const bool isParting = effect.form->effect.makes == Makes::Parting;
        if (!isParting && effect.form->verb != Verb::Die && effect.form->verb != Verb::Depart)
            continue;
        const Test test{{.form = &notFixedForm(),
                         .a = isParting ? omitted : effect.a,
                         .claim = effect.claim,
                         .whole = effect.whole}};
        rule.conditions.push_back(
            {.anyOf = {test},
             .slotSet = test.slotSet(),
             .text = isParting ? "(the tie is not fixed)" : '(' + rule.roles[effect.a] + " is not fixed)",
             .where = rule.where,
             .isGuard = true});
    }
}

/// So that no story tells of a gift that its giver did not have.
void requireWhatActsNeed(Rule& rule)
{
    SlotSet moved = 0;
    for (const Effect& effect : rule.effects) {
        if (effect.form->effect.makes != Makes::Act)
            continue;
        const Verb verb = *effect.form->verb;
        const std::optional<std::size_t> position = actOf(verb).positionOf(Sort::Thing);
        const Slot thing = position ? std::array{effect.a, effect.b, effect.c}[*position] : omitted;
        const auto require = [&](const ClaimPattern& fact, bool negated, const std::string& text) {
            rule.conditions.push_back({.anyOf = {{{.form = &truthForm(), .claim = fact}, negated}},
                                       .slotSet = fact.slotSet(),
                                       .text = '(' + rule.roles[effect.a] + text + ')',
                                       .where = rule.where,
                                       .isGuard = true});
        };
        if (verb == Verb::Arrive)
            require({words::absent, effect.a}, false, " is away");
        else if (thing >= 0 && verb != Verb::Hide && (moved & setOf(thing)) == 0)
            require({words::has, effect.a, thing}, verb == Verb::Take,
                    (verb == Verb::Take ? " lacks " : " has ") + rule.roles[thing]);
        moved |= setOf(thing);
    }
}

} // namespace

void settleRoles(Rule& rule, const Lexicon& lexicon)
{
    settleSorts(rule, lexicon);
    settleWhoMayBeGone(rule, lexicon);
    settleActors(rule);
    settleWhoseGoingItIsAbout(rule);
    settleShortCuts(rule, lexicon);
    requireWhatActsNeed(rule);
    spareWhatIsFixed(rule);
}

void settleRoles(LineSet::Line& line, const Lexicon& lexicon)
{
    settleRoles(line.rule, lexicon);
    for (const Slot slot : line.given)
        line.rule.mayBeGone |= setOf(slot) & allPeople;
}

bool inheritSorts(const Rule& earlier, Rule& beat)
{
    bool hasNarrowed = false;
    forEachSlot(earlier.needed & earlier.variables, [&](Slot slot) {
        const Slot own = slotInherited(earlier, slot, beat);
        if (own == omitted || (beat.sorts[own] & ~earlier.sorts[slot]) == 0)
            return;
        if ((beat.sorts[own] & earlier.sorts[slot]) == 0)
            throw InputError(beat.plot.where, beat.roles[own] + " stands for " + sortsText(beat.sorts[own]) + " in "
                                                  + inQuotes(beat.name) + ", but for " + sortsText(earlier.sorts[slot])
                                                  + " in " + inQuotes(earlier.name));
        beat.sorts[own] &= earlier.sorts[slot];
        hasNarrowed = true;
    });
    return hasNarrowed;
}

std::vector<Diagnostic> misusesOfWorld(const Rule& rule, const Lexicon& lexicon)
{
    std::vector<Diagnostic> misuses;
    for (const RoleUse& use : rule.uses) {
        if (use.slot >= 0 && use.kind && (rule.sorts[use.slot] & meantBy(use, lexicon)) == 0)
            misuses.push_back({Severity::Warning, use.where,
                               inQuotes(lexicon.text(use.kind)) + " takes " + sortsText(meantBy(use, lexicon))
                                   + " here, but " + rule.roles[use.slot] + " stands for "
                                   + sortsText(rule.sorts[use.slot]) + " elsewhere in the rule"});
    }
    return misuses;
}

std::string sortsText(Sorts wanted)
{
    std::vector<std::string> names;
    for (const Sort sort : allSorts) {
        if ((wanted & sortsOf(sort)) != 0)
            names.push_back(nameOf(sort, std::array{"a person", "a thing", "a place", "a group"}));
    }
    return listed(names, "or");
}

} // namespace hearsay
