#pragma once

#include "core/Diagnostics.h"
#include "scenario/Backstory.h"
#include "society/Errand.h"
#include "society/Event.h"
#include "story/rules/Binding.h"
#include "story/rules/Clip.h"

#include <array>
#include <variant>

// A rule as the parser leaves it.

namespace hearsay {

struct ClaimPattern {
    Word kind;
    Slot a = omitted;
    Slot b = omitted;
    Slot tale = omitted; ///< Set in place of the kind and the people.
    bool negated = false;
    Slot c = omitted;
    Slot d = omitted;

    [[nodiscard]] bool isTale() const { return tale != omitted; }
    [[nodiscard]] SlotSet slotSet() const { return setOf(a, b, c, d, tale); }
    [[nodiscard]] Claim under(const Binding& binding) const
    {
        const Claim claim = isTale() ? binding.tale(tale) : Claim{kind, binding[a], binding[b], binding[c], binding[d]};
        return negated ? claim.opposite() : claim;
    }
};

struct EventPattern {
    Word type; ///< None for `any`.
    Slot actor = omitted;
    Slot target = omitted;
    Slot witness = omitted;
    std::optional<ClaimPattern> about;
    std::vector<Word> tags;
    std::vector<Word> withoutTags;
    Slot third = omitted;
    Slot fourth = omitted;

    [[nodiscard]] ClaimPattern deed() const { return {type, actor, target, omitted, false, third, fourth}; }

    [[nodiscard]] SlotSet slotSet() const
    {
        return setOf(actor, target, witness, third, fourth) | (about ? about->slotSet() : 0);
    }
};

/// A place, by its id or by a role.
struct PlacePattern {
    std::string id;
    Slot slot = omitted;

    [[nodiscard]] bool isGiven() const { return !id.empty() || slot >= 0; }
};

struct Step {
    EventPattern on;
    std::vector<EventPattern> unless; ///< Between this step and the next, or the end of `within`.
    std::string text;
    Location where;
};

/// One term of a sum.
struct Quantity {
    enum class Kind : std::uint8_t { Constant, Number, Strength, Confidence, Times, TimeOfDay, Day };

    Kind kind = Kind::Constant;
    float factor = 1; ///< The constant itself, or the sign of anything else.
    Word name;
    Slot a = omitted;
    Slot b = omitted;
    ClaimPattern claim;
    bool isTimeOfDay = false; ///< A constant that was written as one, and is in minutes.
    bool isAge = false;       ///< A number that is how old somebody is, and no trait.

    [[nodiscard]] SlotSet slotSet() const { return setOf(a, b) | claim.slotSet(); }
};

using Sum = std::vector<Quantity>;

/// The right side is subtracted from the left, and the result compared with zero.
struct Comparison {
    Sum difference;
    bool acceptsLess = false;
    bool acceptsEqual = false;
    bool acceptsMore = false;
    bool needsClock = false;

    [[nodiscard]] bool accepts(float value) const
    {
        return value < 0 ? acceptsLess : value > 0 ? acceptsMore : acceptsEqual;
    }
};

struct Holds {
    ClaimPattern claim;
    Seconds within = eternity;
};

struct Believes {
    Slot holder = omitted;
    ClaimPattern claim;
    Slot believer = omitted; ///< If given, the holder believes that this person believes it.
    PlacePattern place;      ///< Where the holder thinks that it happened.
};

struct Saw {
    Slot watcher = omitted;
    Slot seen = omitted;
    PlacePattern place;
    Seconds within = eternity;
};

struct Contact {
    Slot a = omitted;
    Slot b = omitted;
    bool isAtOneRemove = false; ///< Somebody is a contact of both.
};

struct OnStage {
    enum class Kind : std::uint8_t { Near, Sees, Unseen, At };

    Kind kind = Kind::Near;
    Slot a = omitted;
    Slot b = omitted;
    PlacePattern place;
};

/// Who somebody is, what they want, and how long they have been out of the stories.
struct Background {
    enum class Kind : std::uint8_t { Adult, Member, Kin, MayRomance, Wants, Idle };

    Kind kind = Kind::Adult;
    Slot a = omitted;
    Slot b = omitted;
    std::string group; ///< Or the kind of want, which is empty for any.
    Seconds span = 0;
};

struct Test {
    std::variant<Comparison, Holds, Believes, Contact, OnStage, Background, Saw> form;
    bool negated = false;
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

    /// Numbers are looked up, claims are searched for, and the stage is measured.
    [[nodiscard]] int cost() const
    {
        return readsStage || isGuard ? 2 : std::holds_alternative<Comparison>(anyOf.front().form) ? 0 : 1;
    }

    /// Set if the whole line is `A believes …`, so that a tale can be drawn from that mind.
    [[nodiscard]] const Believes* plainBelief() const
    {
        return anyOf.size() == 1 && !anyOf.front().negated ? std::get_if<Believes>(&anyOf.front().form) : nullptr;
    }
};

struct Adjust {
    Quantity target;
    bool isRelative = false;
    Sum amount;
};

struct Link {
    ClaimPattern relationship;
    bool isSecret = false;
};

struct Unlink {
    ClaimPattern relationship;
};

/// `do`, and also `tells`.
struct Enact {
    EventPattern event;
    Discretion discretion = Discretion::Openly;
};

/// One of the acts that change the world, such as `takes` or `dies`.
struct Perform {
    ClaimPattern act;
    Discretion discretion = Discretion::Openly;
};

struct FormBelief {
    Slot holder = omitted;
    ClaimPattern claim;
    How how = How::Imagined;
};

struct Doubt {
    Slot holder = omitted;
    ClaimPattern claim;
    Sum by;
};

struct Send {
    Errand::Kind kind = Errand::Kind::Seek;
    Slot who = omitted;
    Slot whom = omitted;
    PlacePattern place;
    std::optional<Seconds> duration;
    Discretion discretion = Discretion::Openly;
};

/// With no kind, they want nothing any more.
struct Desire {
    Slot who = omitted;
    std::string kind;
    Slot of = omitted;
};

using Effect = std::variant<Adjust, Desire, Link, Unlink, Enact, FormBelief, Doubt, Send, Perform>;

/// A run of plain text, then perhaps a blank to fill.
struct Phrase {
    enum class Blank : std::uint8_t { None, Role, Tale, Place, Time };

    std::string text;
    Blank blank = Blank::None;
    Slot slot = omitted;
    std::string form;     ///< What follows the dot in `{A.them}`.
    Slot other = omitted; ///< The B of `{A.of B}`.
    std::string spelling; ///< Of the blank, without its braces.
};

using Wording = std::vector<Phrase>;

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
    Sorts allowed = sorts::any;
    Word kind; ///< If set, what is allowed is what this kind takes at `position`.
    std::size_t position = 0;
    Location where;
};

struct Rule {
    std::string name;
    Location where;
    bool isBuiltIn = false;
    bool isGuarded = false; ///< It leaves the player free, and keeps clear of a barred romance. All built-in rules are.
    std::uint64_t digest = 0; ///< Of its text, so that a run can tell whether an edit has touched it.

    std::vector<std::string> roles; ///< By slot: a variable's name, or `@` and an id.
    std::vector<std::string> tales;
    SlotSet variables = 0; ///< The roles that are not named people.
    SlotSet needed = 0;    ///< What a match binds: all but what only `unless` mentions.
    SlotSet inSteps = 0;
    SlotSet picked = 0;
    std::vector<RoleUse> uses;
    std::array<Sorts, personSlots> sorts{}; ///< By slot. See `Roles.h`, for the next too.
    SlotSet mayBeGone = 0;                  ///< The roles that the dead and the absent can fill.
    SlotSet actors = 0;                     ///< The roles that it has do, say, feel or think something.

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
    bool hasEverydayNames = false; ///< A bare `{A}` is `{A.name}`.
    std::optional<Wording> title;

    [[nodiscard]] bool readsStage() const { return std::ranges::any_of(conditions, &Condition::readsStage); }
};

/// A number that is read off a run. Its rule has only conditions, and what is summed as the weight of its branch.
struct Measure {
    enum class Kind : std::uint8_t { Count, Total, Average };

    Rule rule;
    Kind kind = Kind::Count;
};

/// A `claim` line. Its subjects are in slots 0 to 3.
struct ClaimWording {
    Wording wording;
    std::optional<Wording> denial;
};

using ClaimWordings = std::map<Word, ClaimWording>;

} // namespace hearsay
