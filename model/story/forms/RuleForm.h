#pragma once

#include "society/ActTable.h"
#include "story/forms/Patterns.h"

#include <functional>
#include <vector>

namespace hearsay {

class Narrator;
struct Occasion;
struct Situation;

/// What can change whether a test holds.
enum class Reads : std::uint8_t {
    Numbers, ///< Those of its sum.
    Truth,   ///< Whether its claim is so.
    Belief,  ///< Where A stands on its claim.
    Ties,    ///< Any of A's or B's.
    Person,  ///< Who somebody is, or what they want. When that changes, they are looked at as if they had just arrived.
    Sightings, ///< Whom A has seen, which is polled.
    Stage,     ///< Or the clock: what changes all the time, and so is polled.
};

/// A way to list the few who could fill a role, in order of how short the list tends to be. See `Leads.h`.
enum class Lead : std::uint8_t {
    Want,
    Ties,
    Here,
    Kin,
    Memory,
    Insights,
    Contacts,
    Members,
    Sightings,
    Earshot,
    Thinkers,
    Sight,
    ContactsOfContacts,
    None
};

struct Testing {
    Reads reads = Reads::Stage;
    /// As if it had no `not`. Every slot that it mentions is bound.
    bool (*holds)(const Test&, const Binding&, const Situation&) = nullptr;
    Lead lead = Lead::None;
    /// Of one that holds by way of ties: whether it does by those that this person knows of.
    bool (*isKnownTo)(PersonId, const Test&, const Binding&, const Situation&) = nullptr;
    /// Says how things stand, where that is more than the sentence could. It may leave that to the sentence, with
    /// nothing.
    std::string (*explain)(const Test&, const Binding&, const Situation&, const Narrator&) = nullptr;
    /// Lists all that its `whole` claim variable could stand for, once its people are known.
    std::vector<Claim> (*offers)(const Test&, const Binding&, const Situation&) = nullptr;
};

/// What an effect brings about, for the checks that are made on a rule as a whole.
enum class Makes : std::uint8_t { Nothing, Tie, Parting, Belief, Event, Act };

struct Affecting {
    void (*apply)(const Effect&, Occasion&) = nullptr;
    Makes makes = Makes::Nothing;
    int present = 0; ///< How many of A and B must be on stage for it. A mutual event needs both, for this and the next.
    int acting = 1;  ///< How many of them it has do, feel or think something.
};

/// One form of the rule language. Parsing, completion, why-not and the manual's reference all follow from it.
struct RuleForm {
    /// Its words, and its parts as `<sort>` or `<A:sort>`: `syntax/Part.h` has the sorts. `?` after one lets it be `_`.
    /// `at|in` is either word, and `<at|in>` or `<'at'>` also notes it.
    /// `{…}` may be left out, and `{…}*` may recur.
    std::string_view syntax;
    /// For people to read. `{A}` or `{claim}` is a part, and `[…]` is left out with its part. `{is|is not}` goes by
    /// whether it is so.
    std::string_view sentence;
    std::string_view note; ///< More, for the manual.

    Testing test;
    Affecting effect;
    Word event; ///< Of an event or an effect, where the syntax has no part for it.
    std::optional<Verb> verb;
    Quantity::Kind quantity = Quantity::Kind::Constant;

    std::string_view mistake; ///< If set, the form is a common slip, and this says what to write.
};

// Each in the order in which they are tried.
[[nodiscard]] std::span<const RuleForm> conditionForms();
[[nodiscard]] std::span<const RuleForm> effectForms();
[[nodiscard]] std::span<const RuleForm> eventForms();
[[nodiscard]] std::span<const RuleForm> numberForms();

// Those that Hearsay adds to a rule by itself.
[[nodiscard]] const RuleForm& truthForm();
[[nodiscard]] const RuleForm& adultForm();
[[nodiscard]] const RuleForm& mayRomanceForm();
/// That its `whole` claim is not romantic, or else that it is allowed and A is an adult.
[[nodiscard]] const RuleForm& seemlyForm();
/// That the author has not fixed its tie or, with no tie, A.
[[nodiscard]] const RuleForm& notFixedForm();
[[nodiscard]] const RuleForm& toneForm();

// The rows about ties as they were written, secrets and groups.
[[nodiscard]] std::vector<RuleForm> conditionsOfSecrets();
[[nodiscard]] std::vector<RuleForm> conditionsOfGroups();
[[nodiscard]] std::vector<RuleForm> effectsOnGroups();

/// `wordsFor` gives the words for a part by its name, or nothing if the line leaves it out.
[[nodiscard]] std::string sentenceOf(const RuleForm& form, bool isSo,
                                     const std::function<std::optional<std::string>(std::string_view)>& wordsFor);

} // namespace hearsay
