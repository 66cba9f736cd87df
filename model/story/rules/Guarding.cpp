#include "story/rules/Guarding.h"

#include "core/Overloaded.h"

#include <set>
#include <span>

namespace hearsay {
namespace {

/// Finds the pairs of roles that a rule links in anything romantic.
class RomanticPairs {
public:
    RomanticPairs(const Rule& rule, const Lexicon& lexicon) : m_lexicon(lexicon)
    {
        const Overloaded noteEffect{
            [this](const Link& link) { note(link.relationship); },
            [this](const Enact& enact) { note(enact.event); },
            [this](const FormBelief& belief) { note(belief.claim); },
            [](const auto&) {},
        };
        for (const Effect& effect : rule.effects)
            std::visit(noteEffect, effect);
        for (const Condition& condition : rule.conditions) {
            const Test& test = condition.anyOf.front();
            if (const Believes* believes = condition.plainBelief())
                note(believes->claim);
            else if (const auto* fact = std::get_if<Holds>(&test.form);
                     rule.isGuarded && fact != nullptr && !test.negated && condition.anyOf.size() == 1)
                note(fact->claim);
        }
        for (const Step& step : rule.isGuarded ? std::span(rule.steps) : std::span<const Step>())
            note(step.on);
    }

    /// The first is always a role. The second may be nobody in particular.
    std::set<std::pair<Slot, Slot>> pairs;

private:
    void add(Slot a, Slot b)
    {
        if (std::max(a, b) >= 0)
            pairs.insert(std::min(a, b) >= 0 ? std::pair(std::min(a, b), std::max(a, b))
                                             : std::pair(std::max(a, b), omitted));
    }

    // A tale needs no guard here: nobody can come by one that is barred.
    void note(const ClaimPattern& claim)
    {
        if (!claim.isTale() && m_lexicon[claim.kind].isRomantic)
            addAll(claim);
    }

    void addAll(const ClaimPattern& claim)
    {
        add(claim.a, claim.b);
        for (const auto& [first, second] : {std::pair(claim.a, claim.c),
                                            {claim.b, claim.c},
                                            {claim.a, claim.d},
                                            {claim.b, claim.d},
                                            {claim.c, claim.d}}) {
            if (second >= 0)
                add(first, second);
        }
    }

    void note(const EventPattern& event)
    {
        if ((event.type && m_lexicon[event.type].isRomantic)
            || std::ranges::count(event.tags, m_lexicon.find("romantic")) > 0)
            addAll(event.deed());
        if (event.about)
            note(*event.about);
    }

    const Lexicon& m_lexicon;
};

void addGuards(Rule& rule, const Lexicon& lexicon)
{
    const auto add = [&](Background::Kind kind, Slot a, Slot b, const std::string& text) {
        rule.conditions.push_back({.anyOf = {{Background{kind, a, b}}},
                                   .slotSet = setOf(a, b),
                                   .text = '(' + text + ')',
                                   .where = rule.where,
                                   .isGuard = true});
    };
    const RomanticPairs found(rule, lexicon);
    SlotSet guarded = 0;
    for (const auto& [a, b] : found.pairs) {
        add(Background::Kind::MayRomance, a, b,
            rule.roles[a] + (b >= 0 ? " and " + rule.roles[b] : "") + " may be in a romance");
        guarded |= setOf(a, b);
    }
    if (rule.isGuarded && guarded != 0)
        forEachSlot(rule.needed & allPeople & ~guarded,
                    [&](Slot slot) { add(Background::Kind::Adult, slot, omitted, rule.roles[slot] + " is an adult"); });
}

} // namespace

void guardRomance(RuleBook& book, Lexicon& lexicon)
{
    const Word romantic = lexicon.find("romantic");
    for (const Rule& rule : book.rules) {
        for (const Effect& effect : rule.effects) {
            if (const auto* enact = std::get_if<Enact>(&effect);
                enact != nullptr && std::ranges::count(enact->event.tags, romantic) > 0)
                lexicon.markRomantic(enact->event.type);
        }
    }
    for (std::size_t i = 0; i < lexicon.size(); ++i) {
        for (Word kind = lexicon[Word(i)].is; kind; kind = lexicon[kind].is)
            lexicon[Word(i)].isRomantic = lexicon[Word(i)].isRomantic || lexicon[kind].isRomantic;
    }
    for (Rule& rule : book.rules)
        addGuards(rule, lexicon);
}

void guardSecrets(Rule& rule, const Lexicon& lexicon)
{
    const auto readsTie = [&](const Test& test) {
        const auto* fact = std::get_if<Holds>(&test.form);
        const auto* contact = std::get_if<Contact>(&test.form);
        const auto* background = std::get_if<Background>(&test.form);
        return !test.negated
               && ((fact != nullptr && !fact->claim.isTale() && lexicon[fact->claim.kind].isRelationship
                    && !lexicon[fact->claim.kind].isHiddenByNature)
                   || (contact != nullptr && !contact->isAtOneRemove)
                   || (background != nullptr && background->kind == Background::Kind::Kin));
    };
    if (!rule.isGuarded || rule.actors == 0)
        return;
    // The line as written stays, as it can narrow a search before all who act are known.
    for (Condition guard : std::vector(rule.conditions)) {
        if (std::ranges::none_of(guard.anyOf, readsTie))
            continue;
        guard.isGuard = true;
        guard.knowers = rule.actors;
        guard.slotSet |= rule.actors;
        guard.text = "(those who act know that " + guard.text + ')';
        rule.conditions.push_back(std::move(guard));
    }
    for (Variant& line : rule.lines) {
        for (Condition& condition : line.conditions)
            condition.knowers = setOf(line.speaker);
    }
}

} // namespace hearsay
