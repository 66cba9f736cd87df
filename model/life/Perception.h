#pragma once

#include "life/Roster.h"
#include "scenario/Settings.h"
#include "society/Cast.h"
#include "society/Whereabouts.h"
#include "space/StageMap.h"

namespace hearsay {

/// Who sees and hears whom, from nothing but positions and walls. It holds until somebody moves.
class Perception final : public Whereabouts {
public:
    /// `positions` is by being.
    Perception(const StageMap& map, const SocietySettings& settings, const Cast& cast, const Roster& roster,
               std::span<const Vec2> positions);

    [[nodiscard]] std::optional<Vec2> positionOf(PersonId person) const override { return at(person); }
    [[nodiscard]] bool perceives(PersonId a, PersonId b, Sense sense) const override;
    void gatherAround(PersonId person, Sense sense, std::vector<PersonId>& found) const override;
    [[nodiscard]] const Place* placeNear(PersonId person) const override;
    [[nodiscard]] bool isAt(PersonId person, std::string_view place) const override;

    [[nodiscard]] Vec2 at(PersonId person) const { return m_positions[m_roster[person].index()]; }
    [[nodiscard]] float rangeOf(Sense sense) const
    {
        return sense == Sense::Sight ? m_settings.sight : m_settings.earshot;
    }
    /// Appends the people within range of a point, with no wall between.
    void gatherAt(Vec2 point, float range, std::vector<PersonId>& found) const;

private:
    [[nodiscard]] bool isClear(Vec2 a, Vec2 b, float range) const;

    const StageMap& m_map;
    const SocietySettings& m_settings;
    const Cast& m_cast;
    const Roster& m_roster;
    std::span<const Vec2> m_positions;
    Grid m_grid;
    Buckets m_peopleByCell;
};

} // namespace hearsay
