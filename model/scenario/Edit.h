#pragma once

#include "scenario/Scenario.h"

#include <algorithm>
#include <variant>

namespace hearsay {

/// What was there, or will be. Copies of an edit share it, which keeps one of a whole cast quick to hand on.
template <typename T>
using Side = std::shared_ptr<const T>;

template <typename T>
[[nodiscard]] Side<T> sideOf(T value)
{
    return std::make_shared<const T>(std::move(value));
}

/// Inserts, removes or replaces one entry of a scenario's list.
template <typename T>
struct Splice {
    std::size_t index = 0;
    Side<T> before; ///< Null for an insertion.
    Side<T> after;  ///< Null for a removal.

    /// Only copies of one another are equal, here and in a `Setting`.
    bool operator==(const Splice&) const = default;
};

/// Replaces one of a scenario's other fields.
template <auto member>
struct Setting {
    using Value = std::remove_cvref_t<decltype(std::declval<Scenario>().*member)>;
    Side<Value> before;
    Side<Value> after;

    bool operator==(const Setting&) const = default;
};

using Alteration = std::variant<
    Splice<Person>, Splice<Relationship>, Splice<PastEvent>, Splice<PriorBelief>, Setting<&Scenario::title>,
    Setting<&Scenario::seed>, Setting<&Scenario::stage>, Setting<&Scenario::crowd>, Setting<&Scenario::society>,
    Setting<&Scenario::kinds>, Setting<&Scenario::packs>, Setting<&Scenario::rules>, Setting<&Scenario::rulesOff>,
    Setting<&Scenario::groups>, Setting<&Scenario::clock>, Setting<&Scenario::schedule>, Setting<&Scenario::things>,
    Setting<&Scenario::sightings>, Setting<&Scenario::player>, Setting<&Scenario::underWay>,
    Setting<&Scenario::secrets>, Setting<&Scenario::setting>, Setting<&Scenario::words>, Setting<&Scenario::rewordings>,
    Setting<&Scenario::stickyNotes>, Setting<&Scenario::figures>, Setting<&Scenario::tokens>,
    Setting<&Scenario::backdrop>, Setting<&Scenario::sources>, Setting<&Scenario::unknown>>;

/// One undo step. It holds both sides of what it alters, and nothing else.
using Edit = std::vector<Alteration>;

template <typename T>
auto& listOf(auto& scenario)
{
    constexpr auto lists =
        std::tuple(&Scenario::people, &Scenario::relationships, &Scenario::history, &Scenario::beliefs);
    return scenario.*std::get<SharedList<T> Scenario::*>(lists);
}

/// A person or a relationship is only ever replaced by a version of itself.
[[nodiscard]] Edit editBetween(const Scenario& before, const Scenario& after);
void applyEdit(const Edit& edit, Scenario& scenario);
[[nodiscard]] Edit inverseOf(Edit edit);

/// False if it changes only the title, notes, pictures, or how things are drawn.
[[nodiscard]] bool bearsOnRun(const Edit& edit);
/// Whether it gives people bodies, or takes them away. No run can take that up.
[[nodiscard]] bool altersContacts(const Edit& edit);

template <auto member>
[[nodiscard]] bool alters(const Edit& edit)
{
    return std::ranges::any_of(edit,
                               [](const Alteration& each) { return std::holds_alternative<Setting<member>>(each); });
}

/// Whether any is added or removed, and not merely altered.
template <typename T>
[[nodiscard]] bool reshapes(const Edit& edit)
{
    return std::ranges::any_of(edit, [](const Alteration& each) {
        const auto* splice = std::get_if<Splice<T>>(&each);
        return splice != nullptr && !(splice->before && splice->after);
    });
}

template <typename T>
void forEachSplice(const Edit& edit, const auto& visit)
{
    for (const Alteration& alteration : edit) {
        if (const auto* splice = std::get_if<Splice<T>>(&alteration))
            visit(splice->before.get(), splice->after.get());
    }
}

} // namespace hearsay
