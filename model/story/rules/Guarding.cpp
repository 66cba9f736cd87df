#include "story/rules/Guarding.h"
#include "story/rules/PlotLinks.h"

#include <set>
#include <span>

namespace hearsay {
namespace {

/// Finds the pairs of roles that a rule links in anything romantic.
class RomanticPairs {
public:
    RomanticPairs(const Rule& rule, const Lexicon& lexicon) : m_lexicon(lexicon)
    {
        for (const Effect& effect : rule.effects) {
            switch (effect.form->effect.makes) {
            case Makes::Tie:
            case Makes::Belief: note(effect.claim); break;
            case Makes::Event: note(effect.event); break;
            case Makes::Nothing:
            case Makes::Parting:
            case Makes::Act: break;
            }
        }
        for (const Condition& condition : rule.conditions) {
            if (condition.isGuard)
                continue;
            if (condition.plainly(Reads::Belief) != nullptr
                || (rule.isGuarded && condition.plainly(Reads::Truth) != nullptr))
                note(condition.anyOf.front().claim);
        }
        for (const Step& step : rule.isGuarded ? std::span(rule.steps) : std::span<const Step>())
            note(step.on);
    }

    /// A beat of a romance is part of it, whatever its own lines say. Whether that adds any.
    bool inherit(const RomanticPairs& earlierPairs, const Rule& earlier, const Rule& beat)
    {
        const std::size_t before = pairs.size();
        for (const auto& [a, b] : std::set(earlierPairs.pairs))
            add(slotInherited(earlier, a, beat), slotInherited(earlier, b, beat));
        return pairs.size() > before;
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

    // A claim variable needs no guard here: nobody can come by one that is barred.
    void note(const ClaimPattern& claim)
    {
        if (!claim.isVariable() && m_lexicon[claim.kind].isRomantic)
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

void addGuards(Rule& rule, const RomanticPairs& found)
{
    const auto add = [&](const RuleForm& form, Slot a, Slot b, const std::string& text) {
        rule.conditions.push_back({.anyOf = {Test{{&form, a, b}}},
                                   .slotSet = setOf(a, b),
                                   .text = '(' + text + ')',
                                   .where = rule.where,
                                   .isGuard = true});
    };

    SlotSet guarded = 0;
    for (const auto& [a, b] : found.pairs) {
        add(mayRomanceForm(), a, b, rule.roles[a] + (b >= 0 ? " and " + rule.roles[b] : "") + " may be in a romance");
        guarded |= setOf(a, b);
    }
    if (!rule.isGuarded)
        return;
    forEachSlot(rule.needed & allPeople & ~guarded, [&](Slot slot) {
        if (guarded != 0 && (rule.sorts[slot] & sorts::person) != 0)
            add(adultForm(), slot, omitted, rule.roles[slot] + " is an adult");
    });
    forEachSlot(rule.needed & ~allPeople, [&](Slot claim) {
        forEachSlot(rule.mentioned & allPeople, [&](Slot slot) {
            add(seemlyForm(), slot, omitted, rule.roles[slot] + " is an adult, if it is of a romance");
            rule.conditions.back().anyOf.front().whole = claim;
            rule.conditions.back().slotSet |= setOf(claim);
        });
    });
}

} // namespace

void guardRomance(RuleBook& book, Lexicon& lexicon)
{
    const Word romantic = lexicon.find("romantic");
    for (const Rule& rule : book.rules) {
        for (const Effect& effect : rule.effects) {
            if (std::ranges::count(effect.event.tags, romantic) > 0)
                lexicon.markRomantic(effect.event.type);
        }
    }
    for (std::size_t i = 0; i < lexicon.size(); ++i) {
        for (Word kind = lexicon[Word(i)].is; kind; kind = lexicon[kind].is)
            lexicon[Word(i)].isRomantic = lexicon[Word(i)].isRomantic || lexicon[kind].isRomantic;
    }
    std::map<const Rule*, RomanticPairs> pairs;
    for (const Rule& rule : book.rules)
        pairs.try_emplace(&rule, rule, lexicon);
    handDown(book.rules, [&](const Rule& earlier, const Rule& beat) {
        return beat.isGuarded && pairs.at(&beat).inherit(pairs.at(&earlier), earlier, beat);
    });
    for (Rule& rule : book.rules)
        addGuards(rule, pairs.at(&rule));
    for (Measure& measure : book.measures)
        addGuards(measure.rule, {measure.rule, lexicon});
}

void guardSecrets(Rule& rule, const Lexicon& lexicon)
{
    const auto readsTie = [&](const Test& test) {
        const Testing& testing = test.form->test;
        const Word kind = test.claim.kind;
        return !test.negated && testing.isKnownTo != nullptr
               && (testing.reads != Reads::Truth
                   || (kind && lexicon[kind].isRelationship && !lexicon[kind].isHiddenByNature));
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
