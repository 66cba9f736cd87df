#pragma once

#include "formats/importing/Import.h"

// How files say that somebody has died.
namespace hearsay {

enum class Vitality : std::uint8_t { Alive, Dead, Body, Absent };

[[nodiscard]] constexpr bool tellsOfDeath(ColumnRole role)
{
    return role >= ColumnRole::Status && role <= ColumnRole::Died;
}

/// What a cell says under a role that `tellsOfDeath`. Nothing if it is not understood.
[[nodiscard]] std::optional<Vitality> vitalityIn(ColumnRole role, std::string_view cell);
/// What an export calls theirs, under "status". Empty for the living on the stage.
[[nodiscard]] std::string statusOf(const Person& person);
void giveVitality(Person& person, Vitality state);

/// "Ann" of "Ann †" or "Ann (deceased)". Nothing if there is no such mark.
[[nodiscard]] std::optional<std::string> withoutDeathMark(std::string_view text);

} // namespace hearsay
