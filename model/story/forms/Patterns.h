#pragma once

#include "society/Event.h"
#include "story/wording/Binding.h"

// The parts that conditions and effects are made of, with slots where a match will have people.

namespace hearsay {

struct ClaimPattern {
    Word kind;
    Slot a = omitted;
    Slot b = omitted;
    Slot c = omitted;
    Slot d = omitted;
    Slot variable = omitted; ///< Set in place of the kind and the people.
    bool negated = false;

    [[nodiscard]] bool isVariable() const { return variable != omitted; }
    [[nodiscard]] bool isGiven() const { return kind || isVariable(); }
    [[nodiscard]] SlotSet slotSet() const { return setOf(a, b, c, d, variable); }
    [[nodiscard]] Claim under(const Binding& binding) const
    {
        const Claim claim =
            isVariable() ? binding.claim(variable) : Claim{kind, binding[a], binding[b], binding[c], binding[d]};
        return negated ? claim.opposite() : claim;
    }
};

struct EventPattern {
    Word type; ///< None for `any`.
    Slot actor = omitted;
    Slot target = omitted;
    Slot third = omitted;
    Slot fourth = omitted;
    Slot witness = omitted;
    std::optional<ClaimPattern> about;
    std::vector<Word> tags;
    std::vector<Word> withoutTags;

    [[nodiscard]] ClaimPattern deed() const { return {type, actor, target, third, fourth}; }
    [[nodiscard]] SlotSet slotSet() const
    {
        return setOf(actor, target, third, fourth, witness) | (about ? about->slotSet() : 0);
    }
};

/// A place, by its id or by a role.
struct PlacePattern {
    std::string id;
    Slot slot = omitted;

    [[nodiscard]] bool isGiven() const { return !id.empty() || slot >= 0; }
};

/// One term of a sum.
struct Quantity {
    enum class Kind : std::uint8_t {
        Constant,
        Trait,
        Age,
        Strength,
        Confidence,
        Times,
        Size,
        TimeOfDay,
        Day,
        Standing,
        Interest,
        Believers,
        Invent,
        Ties
    };

    Kind kind = Kind::Constant;
    float factor = 1; ///< The constant itself, or the sign of anything else.
    Word name;
    Slot a = omitted;
    Slot b = omitted;
    ClaimPattern claim;
    bool isTimeOfDay = false; ///< A constant that was written as one, and is in minutes.

    /// No change announces it.
    [[nodiscard]] bool isPolled() const
    {
        return kind >= Kind::TimeOfDay && kind != Kind::Interest && kind != Kind::Invent;
    }
    [[nodiscard]] bool readsClock() const { return kind == Kind::TimeOfDay || kind == Kind::Day; }
    [[nodiscard]] SlotSet slotSet() const { return setOf(a, b) | claim.slotSet(); }
};

using Sum = std::vector<Quantity>;

struct RuleForm;

/// What a line has written in each part of its form.
struct Parts {
    const RuleForm* form = nullptr;
    Slot a = omitted;
    Slot b = omitted;
    Slot c = omitted;
    ClaimPattern claim;
    Slot whole = omitted; ///< A claim variable that stands by itself.
    Seconds time = eternity;
    Sum sum;
    PlacePattern place;
    std::string word; ///< A group, a thing's tag, a trait, a tone, or a kind of want, which is empty for any or none.

    [[nodiscard]] SlotSet slotSet() const
    {
        SlotSet all = setOf(a, b, c, whole, place.slot) | claim.slotSet();
        for (const Quantity& term : sum)
            all |= term.slotSet();
        return all;
    }
};

/// In a comparison, `sum` is the left side less the right, which is compared with zero.
struct Test : Parts {
    bool negated = false;
    bool acceptsLess = false;
    bool acceptsEqual = false;
    bool acceptsMore = false;
    bool needsClock = false;

    [[nodiscard]] bool accepts(float value) const
    {
        return value < 0 ? acceptsLess : value > 0 ? acceptsMore : acceptsEqual;
    }
};

/// `a` and `b` are the first two whom it is about, also where they stand within a tie, a deed or a number.
struct Effect : Parts {
    EventPattern event;
    Quantity target;
    bool isRelative = false; ///< The sum is added to the target.
    Discretion discretion = Discretion::Openly;

    [[nodiscard]] bool isMutual() const { return std::ranges::count(event.tags, words::mutual) > 0; }
};

} // namespace hearsay
