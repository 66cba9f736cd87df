#include "core/Text.h"
#include "society/Learning.h"
#include "story/forms/Situation.h"
#include "story/wording/Narrator.h"
#include <set>

namespace hearsay {

namespace {

float believersOf(const Claim& claim, const Society& society)
{
    const std::span<const PersonId> thinkers =
        claim.a ? society.minds().thinkingOf(claim.a) : std::span<const PersonId>();
    return static_cast<float>(std::ranges::count_if(std::set(thinkers.begin(), thinkers.end()), [&](PersonId thinker) {
        return society.cast().isOnStage(thinker) && !society.isOwnAffair(claim, thinker)
               && society.stance(thinker, claim).isHeld();
    }));
}

float sizeTo(PersonId holder, const Claim& question, const Society& society)
{
    const Stance stance = society.stance(holder, question);
    return stance.isHeld() ? occurrenceKnownTo(society, holder, stance.claim).size.value_or(usualSize) : DeedSize{0};
}

} // namespace

std::span<const RuleForm> numberForms()
{
    using enum Quantity::Kind;
    // clang-format off
    static const std::vector<RuleForm> forms{
        {.syntax = "<time-of-day>", .sentence = "a time of day, to compare with the clock"},
        {.syntax = "<number>", .sentence = "that number"},
        {.syntax = "strength(<A:person>, <B:person>)", .sentence = "how much {A} likes {B}", .note = "from -100 to 100", .quantity = Strength},
        {.syntax = "confidence(<A:person>, <claim>)", .sentence = "how sure {A} is that {claim}", .note = "belief begins at 20", .quantity = Confidence},
        {.syntax = "times(<claim>)", .sentence = "how often it has happened that {claim}", .quantity = Times},
        {.syntax = "age(<A:person>)", .sentence = "how old {A} is", .note = "in years", .quantity = Age},
        {.syntax = "<trait>(<A:person>)", .sentence = "{A}'s {trait}", .note = "stress or any trait, from 0 to 100", .quantity = Trait},
        {.syntax = "standing of <A:person> with <B:faction>", .sentence = "how {A} stands with {B}",
         .note = "from -100 to 100: see [groups](worlds.md#groups)", .quantity = Standing},
        {.syntax = "ties of <A:person>", .sentence = "how many people {A} has a tie with", .note = "of any kind, either way, and secret or not", .quantity = Ties},
        {.syntax = "interest of <claim>", .sentence = "how well it bears repeating that {claim}", .note = "from 0 to 100", .quantity = Interest},
        {.syntax = "size of <claim> to <A:person>", .sentence = "how big {A} takes it to be that {claim}",
         .note = "of the latest time that A knows of: 50 if it was given no size, and 0 if A does not believe it", .quantity = Size},
        {.syntax = "believers of <claim>", .sentence = "how many outsiders believe that {claim}", .note = "if it is not common knowledge", .quantity = Believers},
        {.syntax = "invent", .sentence = "how much may be made up", .note = "the scenario's `invent`", .quantity = Invent},
        {.syntax = "time", .sentence = "the time of day", .quantity = TimeOfDay},
        {.syntax = "day", .sentence = "which day it is", .quantity = Day},
    };
    // clang-format on
    return forms;
}

float valueOf(const Quantity& quantity, const Binding& binding, const Situation& situation)
{
    using enum Quantity::Kind;
    const Society& society = situation.society;
    switch (quantity.kind) {
    case Constant: break;
    case Trait: return society.cast().number(binding[quantity.a], quantity.name);
    case Age: return society.guard().ageOf(binding[quantity.a].index());
    case Strength: return society.relationships().strength(binding[quantity.a], binding[quantity.b]);
    case Confidence: return society.stance(binding[quantity.a], quantity.claim.under(binding)).confidence;
    case Times: return static_cast<float>(society.deeds().count(quantity.claim.under(binding)));
    case Size: return sizeTo(binding[quantity.a], quantity.claim.under(binding), society);
    case Standing: return society.standing(binding[quantity.a], binding[quantity.b]);
    case Ties: return static_cast<float>(society.relationships().contactsOf(binding[quantity.a]).size());
    case Interest: return society.lexicon()[quantity.claim.under(binding).kind].interest;
    case Believers: return believersOf(quantity.claim.under(binding), society);
    case Invent: return society.tuning().invent;
    case TimeOfDay: return society.clock() ? static_cast<float>(society.clock()->timeAt(society.now())) : 0;
    case Day: return society.clock() ? static_cast<float>(society.clock()->dayAt(society.now())) : 0;
    }
    return 1;
}

float valueOf(const Sum& sum, const Binding& binding, const Situation& situation)
{
    float total = 0;
    for (const Quantity& term : sum)
        total += term.factor * valueOf(term, binding, situation);
    return total;
}

std::string figureOf(const Quantity& quantity, const Binding& binding, const Situation& situation,
                     const Narrator& narrator)
{
    using enum Quantity::Kind;
    const Society& society = situation.society;
    const auto theirs = [&](const std::string& what) {
        return narrator.nameOf(binding[quantity.a], "forename") + "'s " + what + " is "
               + numberText(valueOf(quantity, binding, situation), 1);
    };
    switch (quantity.kind) {
    case Constant: break;
    case Trait:
    case Age: return theirs(society.lexicon().text(quantity.name));
    case Strength: return theirs("strength toward " + narrator.nameOf(binding[quantity.b], "forename"));
    case Confidence: return theirs("confidence that " + narrator.say(quantity.claim.under(binding)));
    case Times:
        return narrator.say(quantity.claim.under(binding)) + ' '
               + counted(society.deeds().count(quantity.claim.under(binding)), "time", "times");
    case Size: return theirs("idea of how big it is that " + narrator.say(quantity.claim.under(binding)));
    case Standing: return theirs("standing with " + narrator.nameOf(binding[quantity.b]));
    case Ties: return theirs("number of ties");
    case Interest:
    case Believers:
    case Invent:
        return (quantity.kind == Invent     ? "invent is "
                : quantity.kind == Interest ? "its interest is "
                                            : "the number who believe it is ")
               + numberText(valueOf(quantity, binding, situation), 1);
    case TimeOfDay:
    case Day: return society.clock() ? "it is " + society.clock()->textAt(society.now()) : "there is no clock";
    }
    return "";
}

} // namespace hearsay
