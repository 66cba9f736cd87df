#pragma once

#include "core/Diagnostics.h"
#include "story/forms/Clip.h"
#include "story/forms/RuleForm.h"
#include "story/wording/Wording.h"

#include <array>

// A rule, ready to be matched.

namespace hearsay {

struct Step {
    EventPattern on;
    std::vector<EventPattern> unless; ///< Between this step and the next, or the end of `within`.
    std::string text;
    Location where;
};

/// One line under `when`.
struct Condition {
    std::vector<Test> anyOf;
    SlotSet slotSet = 0;
    bool readsStage = false; ///< Or the clock: what changes all the time, and so is polled.
    std::string text;
    Location where;
    bool isGuard = false; ///< Nobody wrote it: see `Guarding.h`.
    SlotSet knowers = 0;  ///< For it, a secret tie holds only if all of these know of it.

    static constexpr int highestCost = 2;

    /// Numbers are looked up, claims are searched for, and the stage is measured.
    [[nodiscard]] int cost() const
    {
        return readsStage || isGuard ? highestCost : anyOf.front().form->test.reads == Reads::Numbers ? 0 : 1;
    }

    /// Its test, if the whole line is one that can list claims for a variable.
    [[nodiscard]] const Test* offering() const
    {
        return anyOf.size() == 1 && !anyOf.front().negated && anyOf.front().form->test.offers != nullptr ? anyOf.data()
                                                                                                         : nullptr;
    }

    /// Its test, if the whole line is one that reads this and has no `not`.
    [[nodiscard]] const Test* plainly(Reads reads) const
    {
        return anyOf.size() == 1 && !anyOf.front().negated && anyOf.front().form->test.reads == reads ? anyOf.data()
                                                                                                      : nullptr;
    }
};

/// The claim variables that they can supply, and perhaps some people.
[[nodiscard]] inline SlotSet claimsFoundBy(const std::vector<Condition>& conditions)
{
    SlotSet found = 0;
    for (const Condition& condition : conditions) {
        if (const Test* offering = condition.offering())
            found |= setOf(offering->whole);
        if (const Test* believes = condition.plainly(Reads::Belief))
            found |= believes->claim.slotSet();
    }
    return found;
}

/// One way to put a story, or a line of speech.
struct Variant {
    Wording wording;
    std::vector<Condition> conditions; ///< Its `if`.
    std::string id;                    ///< From its rule's name and its own text, so nothing else changes it.
    Slot speaker = omitted;
};

struct Pick {
    Slot slot = omitted;
    std::optional<Sum> by; ///< Unset for `at random`.
};

struct Branch {
    std::string name;
    Sum weight;
};

/// A place in a rule that limits what a role can stand for.
struct RoleUse {
    Slot slot = omitted;
    Sorts allowed = sorts::anyRole;
    Word kind; ///< If set, what is allowed is what this kind takes at `position`.
    std::size_t position = 0;
    Location where;
};

/// A rule's place in a plot. One that follows another is a beat, and its first step is its cue.
struct PlotPart {
    std::vector<std::string> after;
    Location where;
    std::vector<std::size_t> followers;   ///< By their places in the book.
    std::vector<std::string> namedPeople; ///< Of an opener: the ids that any rule of its plot names.
    SlotSet inherited = 0;                ///< The roles that earlier beats fill.
    SlotSet aboutGone = 0;                ///< Those whose death or departure it is about.
    bool isAboutAnybodyGone = false;
    bool repeats = false;
    std::pair<Seconds, Seconds> wait;
    Seconds lapse = 20 * 60;
};

struct Rule {
    std::string name;
    Location where;
    bool isBuiltIn = false;
    bool isGuarded = false; ///< It leaves the player free, and keeps clear of a barred romance. All built-in rules are.
    std::uint64_t digest = 0; ///< Of its text, so that a run can tell whether an edit has touched it.

    std::vector<std::string> roles; ///< By slot: a variable's name, or `@` and an id.
    std::vector<std::string> claimVariables;
    SlotSet variables = 0; ///< The roles that are not named people.
    SlotSet needed = 0;    ///< What a match binds: all but what only `unless` mentions.
    SlotSet mentioned = 0; ///< All of those, but what a beat only inherits.
    SlotSet inSteps = 0;
    SlotSet picked = 0;
    std::vector<RoleUse> uses;
    std::array<Sorts, personSlots> sorts{}; ///< By slot. See `Roles.h`, for the next too.
    SlotSet mayBeGone = 0;                  ///< The roles that the dead and the absent can fill.
    SlotSet actors = 0;                     ///< The roles that it has do, say, feel or think something.
    SlotSet doers = 0; ///< Those that act of their own will: who speaks first, or does what can be seen.

    std::vector<Word> neededTies; ///< It cannot fire unless somebody has each of these.

    PlotPart plot;
    std::optional<Sum> paced; ///< Its weight, if it waits for a turn.
    Slot lead = omitted;      ///< Whose turn that is.
    bool isInvented = false;

    std::vector<Step> steps;
    Seconds within = eternity;
    std::vector<Condition> conditions;
    std::vector<Pick> picks;
    float chance = 1;
    std::optional<Branch> branch;
    std::optional<std::pair<Seconds, Seconds>> delay;
    std::optional<Seconds> againAfter; ///< Unset for no limit.
    SlotSet againFor = 0;
    bool eitherWay = false;
    std::vector<Effect> effects;
    std::vector<Variant> wordings;
    std::vector<Variant> lines; ///< Each speaker says one of theirs.
    std::vector<Gesture<Slot>> gestures;
    bool isEnding = false;

    std::optional<Wording> title;

    [[nodiscard]] bool isBeat() const { return !plot.after.empty(); }
    [[nodiscard]] bool opensPlot() const { return plot.after.empty() && !plot.followers.empty(); }
    /// Whether it is a beat that no event, and no time without one, sets off.
    [[nodiscard]] bool waitsOnlyForState() const
    {
        return isBeat() && steps.size() == 1 && steps.front().unless.empty();
    }
    [[nodiscard]] bool readsStage() const { return std::ranges::any_of(conditions, &Condition::readsStage); }
};

/// A number that is read off a run. Its rule has only conditions, and what is summed as the weight of its branch.
struct Measure {
    enum class Kind : std::uint8_t { Count, Total, Average };

    Rule rule;
    Kind kind = Kind::Count;
};

} // namespace hearsay
