#include "story/rules/Roles.h"

#include "core/Overloaded.h"
#include "core/Text.h"

#include <algorithm>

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
    const bool isLenient = use.kind && lexicon[use.kind].isOfWorld && use.kind != words::find && use.kind != words::ask;
    return isLenient && allowed != sorts::person ? allowed & ~sorts::person : allowed;
}

void settleSorts(Rule& rule, const Lexicon& lexicon)
{
    std::array<Sorts, personSlots> suggested;
    suggested.fill(sorts::person);
    rule.sorts.fill(sorts::any);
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
    forEachSlot(rule.variables, [&](Slot slot) { rule.sorts[slot] &= suggested[slot]; });
    for (const RoleUse& use : rule.uses) { // An event from a log may name anything as a person, so only states narrow.
        if (use.slot >= 0 && words::isState(use.kind) && (rule.sorts[use.slot] & meantBy(use, lexicon)) != 0)
            rule.sorts[use.slot] &= meantBy(use, lexicon);
    }
}

SlotSet actorsOf(const Effect& effect)
{
    const Overloaded acting{
        [](const Link& link) { return link.relationship.slotSet(); },
        [](const Enact& enact) {
            const EventPattern& event = enact.event;
            return setOf(event.actor, event.type == words::tell || std::ranges::count(event.tags, words::mutual) > 0
                                          ? event.target
                                          : omitted);
        },
        [](const FormBelief& belief) { return setOf(belief.holder); },
        [](const Doubt& doubt) { return setOf(doubt.holder); },
        [](const Send& send) { return setOf(send.who, send.kind == Errand::Kind::Avoid ? omitted : send.whom); },
        [](const Perform& perform) { return setOf(perform.act.a, perform.act.b); },
        [](const auto&) { return SlotSet{0}; },
    };
    return std::visit(acting, effect);
}

void settleWhoMayBeGone(Rule& rule, const Lexicon& lexicon)
{
    SlotSet remembered = rule.inSteps | (rule.needed & ~rule.variables);
    SlotSet acting = 0;
    SlotSet arriving = 0;
    for (const Step& step : rule.steps)
        acting |= setOf(step.on.witness,
                        step.on.type == words::learns || step.on.type == words::doubts ? step.on.actor : omitted);
    const Overloaded read{
        [&](const Holds& fact) {
            const Word kind = fact.claim.kind;
            const bool isOfPast = kind && !lexicon[kind].isRelationship && !words::isState(kind);
            remembered |= !fact.claim.negated && (isOfPast || kind == words::dead || kind == words::absent)
                              ? fact.claim.slotSet()
                              : 0;
        },
        [&](const Believes& belief) {
            remembered |= belief.claim.slotSet() | setOf(belief.believer);
            acting |= setOf(belief.holder);
        },
        [&](const Saw& saw) {
            remembered |= setOf(saw.seen);
            acting |= setOf(saw.watcher);
        },
        [](const auto&) {},
    };
    for (const Condition& condition : rule.conditions) {
        for (const Test& test : condition.anyOf) {
            if (!test.negated)
                std::visit(read, test.form);
        }
    }
    for (const Effect& effect : rule.effects) {
        const auto* perform = std::get_if<Perform>(&effect);
        (perform != nullptr && perform->act.kind == words::arrive ? arriving : acting) |= actorsOf(effect);
    }
    rule.mayBeGone = (remembered & ~acting) | arriving;
}

void settleActors(Rule& rule)
{
    const Overloaded acting{
        [](const Adjust& adjust) { return setOf(adjust.target.a); },
        [](const Desire& desire) { return setOf(desire.who); },
        [](const Link& link) { return link.relationship.slotSet(); },
        [](const Unlink& unlink) { return setOf(unlink.relationship.a); },
        [](const Enact& enact) {
            const EventPattern& event = enact.event;
            return setOf(event.actor, std::ranges::count(event.tags, words::mutual) > 0 ? event.target : omitted);
        },
        [](const FormBelief& belief) { return setOf(belief.holder); },
        [](const Doubt& doubt) { return setOf(doubt.holder); },
        [](const Send& send) { return setOf(send.who); },
        [](const Perform& perform) { return setOf(perform.act.a); },
    };
    for (const Effect& effect : rule.effects)
        rule.actors |= std::visit(acting, effect);
    for (const Variant& line : rule.lines)
        rule.actors |= setOf(line.speaker);
}

/// So that no story tells of a gift that its giver did not have.
void requireWhatActsNeed(Rule& rule)
{
    SlotSet moved = 0;
    for (const Effect& effect : rule.effects) {
        const auto* perform = std::get_if<Perform>(&effect);
        if (perform == nullptr)
            continue;
        const ClaimPattern& act = perform->act;
        const Slot thing = act.kind == words::give ? act.c : act.kind <= words::hide ? act.b : omitted;
        const auto require = [&](const ClaimPattern& fact, bool negated, const std::string& text) {
            rule.conditions.push_back({.anyOf = {{Holds{fact}, negated}},
                                       .slotSet = fact.slotSet(),
                                       .text = '(' + rule.roles[act.a] + text + ')',
                                       .where = rule.where,
                                       .isGuard = true});
        };
        if (act.kind == words::arrive)
            require({words::absent, act.a}, false, " is away");
        else if (thing >= 0 && act.kind != words::hide && (moved & setOf(thing)) == 0)
            require({words::has, act.a, thing}, act.kind == words::take,
                    (act.kind == words::take ? " lacks " : " has ") + rule.roles[thing]);
        moved |= setOf(thing);
    }
}

} // namespace

void settleRoles(Rule& rule, const Lexicon& lexicon)
{
    settleSorts(rule, lexicon);
    settleWhoMayBeGone(rule, lexicon);
    settleActors(rule);
    requireWhatActsNeed(rule);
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
            names.push_back(nameOf(sort, std::array{"a person", "a thing", "a place"}));
    }
    return listed(names, "or");
}

} // namespace hearsay
