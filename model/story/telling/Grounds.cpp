#include "story/telling/Grounds.h"

#include "core/Text.h"

namespace hearsay {
namespace {

void addFact(const Claim& question, const Society& society, std::vector<MomentId>& causes, std::vector<Claim>& openTies)
{
    if (const Deed* deed = society.deeds().find(question)) {
        causes.push_back(deed->latest);
        return;
    }
    society.relationships().anyTie(question, [&](const Claim& claim, const Tie& tie) {
        if (tie.isSecret)
            causes.push_back(tie.origin);
        else
            openTies.push_back(claim);
        return true;
    });
}

} // namespace

Grounds groundsOf(const Rule& rule, const Binding& binding, const std::vector<EventPtr>& trail,
                  const Situation& situation)
{
    Grounds grounds;
    for (const EventPtr& event : trail) {
        grounds.causes.push_back(event->moment);
        if (event->type == words::learns)
            grounds.beliefs.push_back({event->actor, {believable, *event->about, event->verdict, event->moment}});
    }
    const auto addBelief = [&](Slot holder, const ClaimPattern& claim) {
        if (const Stance stance = situation.society.stance(binding[holder], claim.under(binding)); stance.isHeld()) {
            grounds.beliefs.push_back({binding[holder], stance});
            grounds.causes.push_back(stance.moment);
        }
    };
    std::vector<MomentId> facts;
    for (const Condition& condition : rule.conditions) {
        for (const Test& test : condition.anyOf) {
            if (test.negated)
                continue;
            if (const auto* believes = std::get_if<Believes>(&test.form))
                addBelief(believes->holder, believes->claim);
            if (const auto* fact = std::get_if<Holds>(&test.form);
                fact != nullptr && !fact->claim.under(binding).negated)
                addFact(fact->claim.under(binding), situation.society, facts, grounds.openTies);
        }
    }
    grounds.causes.insert(grounds.causes.end(), facts.begin(), facts.end());
    return grounds;
}

bool isFoundedConclusion(PersonId holder, const Claim& claim, const std::vector<EventPtr>& trail,
                         const Grounds& grounds, const Lexicon& lexicon)
{
    const auto founds = [&](const EventPtr& event) {
        const bool merelySaysIt = event->about && lexicon.canonical(*event->about) == lexicon.canonical(claim);
        return !event->isChangeOfMind() && event->isNoticedBy(holder) && !merelySaysIt;
    };
    return std::ranges::any_of(trail, founds)
           || std::ranges::any_of(grounds.beliefs, [&](const Grounds::HeldBelief& held) {
                  return held.holder == holder && isFounded(held.stance.verdict);
              });
}

std::string figureOf(const Quantity& quantity, const Binding& binding, const Situation& situation,
                     const Narrator& narrator)
{
    if (quantity.kind == Quantity::Kind::Constant)
        return "";
    std::string what = situation.society.lexicon.text(quantity.name ? quantity.name : words::stress);
    if (quantity.kind == Quantity::Kind::Strength)
        what = "strength toward " + narrator.nameOf(binding[quantity.b], "forename");
    else if (quantity.kind == Quantity::Kind::Confidence)
        what = "confidence that " + narrator.say(quantity.claim.under(binding));
    return narrator.nameOf(binding[quantity.a], "forename") + "'s " + what + " is "
           + numberText(valueOf(quantity, binding, situation), 1);
}

std::string figuresOf(std::span<const Condition> conditions, const Binding& binding, const Situation& situation,
                      const Narrator& narrator)
{
    std::vector<std::string> figures;
    for (const Condition& condition : conditions) {
        for (const Test& test : condition.anyOf) {
            const auto* comparison = std::get_if<Comparison>(&test.form);
            for (const Quantity& term :
                 comparison != nullptr ? std::span(comparison->difference) : std::span<const Quantity>()) {
                if (std::string figure = figureOf(term, binding, situation, narrator);
                    !figure.empty() && std::ranges::count(figures, figure) == 0)
                    figures.push_back(std::move(figure));
            }
        }
    }
    return listed(figures);
}

} // namespace hearsay
