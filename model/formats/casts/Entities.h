#pragma once

#include "formats/importing/Import.h"

#include <span>

// How files show that a row or a node is no person.
namespace hearsay {

class PeopleBuilder;

/// Whether the cells are types, such as "NPC", "Faction" or "Location", and no names.
[[nodiscard]] bool nameEntities(std::span<const std::string> cells);
/// Such as "Total" or "Average age".
[[nodiscard]] bool readsLikeSum(std::string_view cell);

/// What a kind of tie such as "member of" or "lives in" shows one of its ends to be.
struct TiedEntity {
    Entity entity = Entity::Group;
    bool isTarget = true;
};
[[nodiscard]] std::optional<TiedEntity> entityTiedBy(std::string_view kind);

/// For each of the builder's people, what their type, their species, their role or the look of their row shows them to
/// be instead.
[[nodiscard]] std::vector<std::optional<Entity>> entitiesAmong(const PeopleBuilder& people);

} // namespace hearsay
