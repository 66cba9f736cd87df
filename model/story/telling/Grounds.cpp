#include "story/telling/Grounds.h"

#include "core/Text.h"

namespace hearsay {
namespace {

void addFact(const Claim& question, const Society& society, std::vector<MomentId>& causes, std::vector<Claim>& openTies)
{
    // A state of the world goes back to the event that brought it about.
    const Word cause = question.kind == words::dead     ? words::die
                       : question.kind == words::absent ? words::depart
                       : question.kind == words::has    ? words::take
                                                        : question.kind;
    std::optional<Deed> deed = society.deeds().find(question);
    if (!deed && cause != question.kind)
        deed = society.deeds().find({cause, question.a, question.b});
    if (deed) {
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
    const float threshold = situation.society.threshold();
    for (const EventPtr& event : trail) {
        grounds.causes.push_back(event->moment);
        if (event->type == words::learns)
            grounds.beliefs.push_back(
                {event->actor, {threshold, *event->about, event->verdict, event->moment, {}, threshold}});
    }
    const auto addBelief = [&](const Test& belief) {
        if (const Stance stance = stanceUnder(belief, binding, situation.society); stance.isHeld()) {
            grounds.beliefs.push_back({binding[belief.a], stance, binding[belief.b]});
            grounds.causes.push_back(stance.moment);
        }
    };
    std::vector<MomentId> facts;
    for (const Condition& condition : rule.conditions) {
        for (const Test& test : condition.anyOf) {
            if (test.negated || condition.knowers != 0)
                continue;
            switch (test.form->test.reads) {
            case Reads::Belief: addBelief(test); break;
            case Reads::Sightings:
                if (holds(test, binding, situation))
                    grounds.watchers.push_back(binding[test.a]);
                break;
            case Reads::Truth:
                if (const Claim fact = test.claim.under(binding); !fact.negated)
                    addFact(fact, situation.society, facts, grounds.openTies);
                break;
            case Reads::Numbers:
            case Reads::Ties:
            case Reads::Person:
            case Reads::Stage: break;
            }
        }
    }
    grounds.causes.insert(grounds.causes.end(), facts.begin(), facts.end());
    return grounds;
}

std::vector<Claim> tiesAndSecretsBehind(const Rule& rule, const Binding& binding, const std::vector<EventPtr>& trail,
                                        const Society& society)
{
    std::vector<Claim> found;
    const auto add = [&](const Claim& asked) {
        if (!asked.kind || asked.negated || !asked.a)
            return;
        if (society.secretThatAnswers(asked) != nullptr)
            found.push_back(asked);
        else if (asked.b && society.lexicon()[asked.kind].isRelationship)
            std::ranges::copy(society.statedTiesBehind(asked), std::back_inserter(found));
    };
    forEachSlot(binding.bound() & ~allPeople, [&](Slot slot) { add(binding.claim(slot)); });
    for (const Condition& condition : rule.conditions) {
        for (const Test& test : condition.anyOf) {
            if (!test.negated && test.claim.isGiven())
                add(test.claim.under(binding));
        }
    }
    for (const EventPtr& event : trail)
        add(event->about.value_or(Claim()));
    std::ranges::sort(found);
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
}

bool isFoundedConclusion(PersonId holder, const Claim& claim, const std::vector<EventPtr>& trail,
                         const Grounds& grounds, const Lexicon& lexicon)
{
    const auto founds = [&](const EventPtr& event) {
        const bool merelySaysIt = event->about && lexicon.canonical(*event->about) == lexicon.canonical(claim);
        return !event->isChangeOfMind() && event->isNoticedBy(holder) && !merelySaysIt;
    };
    return std::ranges::count(grounds.watchers, holder) > 0 || std::ranges::any_of(trail, founds)
           || std::ranges::any_of(grounds.beliefs, [&](const Grounds::HeldBelief& held) {
                  return held.holder == holder && isFounded(held.stance.verdict);
              });
}

namespace {

/// Such an age explains nothing: nearly every built-in rule asks it.
bool asksOnlyIfGrown(const Test& test)
{
    return test.sum.size() == 2 && test.sum.back().kind == Quantity::Kind::Constant
           && std::abs(test.sum.back().factor) <= adultAge;
}

} // namespace

std::string figuresOf(std::span<const Condition> conditions, const Binding& binding, const Situation& situation,
                      const Narrator& narrator)
{
    std::vector<std::string> figures;
    for (const Condition& condition : conditions) {
        for (const Test& test : condition.anyOf) {
            if (test.form->test.reads == Reads::Sightings && !test.negated) {
                const PersonId watcher = binding[test.a];
                if (const Sighting* seen = situation.society.sightings().find(
                        watcher, binding[test.b], placeUnder(test.place, binding, situation.society.cast()), -1e30F))
                    figures.push_back(narrator.nameOf(watcher, "forename") + " saw "
                                      + narrator.nameOf(seen->saw, "forename")
                                      + narrator.whereAndWhen({seen->place, seen->from}, seen->to));
            }
            for (const Quantity& term : test.sum) {
                if (term.kind == Quantity::Kind::Age && asksOnlyIfGrown(test))
                    continue;
                if (std::string figure = figureOf(term, binding, situation, narrator);
                    !figure.empty() && std::ranges::count(figures, figure) == 0)
                    figures.push_back(std::move(figure));
            }
        }
    }
    return listed(figures);
}

} // namespace hearsay
