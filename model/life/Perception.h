#pragma once

#include "core/Grid.h"
#include "life/Agenda.h"
#include "life/Roster.h"
#include "scenario/Settings.h"
#include "society/Society.h"
#include "society/Whereabouts.h"
#include "space/Mover.h"
#include "space/StageMap.h"

#include <span>
#include <vector>

namespace hearsay {

/// Who sees and hears what, from nothing but positions, walls and doors. It holds until somebody moves.
/// Along ties nobody is anywhere, and each perceives only whom they are meeting, and what the two carry.
class Perception final : public Whereabouts {
public:
    Perception(const StageMap& map, const SocietySettings& settings, const Society& society, const Roster& roster,
               const Mover& mover, std::span<const Agenda> agendas);

    [[nodiscard]] std::optional<Vec2> positionOf(SubjectId subject) const override
    {
        return m_society.isOnTies() ? std::nullopt : std::optional(at(subject));
    }
    [[nodiscard]] bool reaches(SubjectId a, SubjectId b, Sense sense) const override;
    void gatherNear(SubjectId subject, Sense sense, Sorts wanted, std::vector<SubjectId>& found) const override;
    void gatherAround(SubjectId subject, Sense sense, std::vector<PersonId>& found) const override;
    [[nodiscard]] const Place* placeNear(SubjectId subject) const override;
    [[nodiscard]] const Place* placeCalled(std::string_view id) const override;

    [[nodiscard]] Vec2 at(SubjectId subject) const
    {
        return isPerson(subject) ? m_positions[m_roster[subject].index()] : atProp(subject);
    }
    [[nodiscard]] float rangeOf(Sense sense) const { return sense == Sense::Sight ? m_sight : m_earshot; }
    [[nodiscard]] bool carries(Vec2 a, Vec2 b, Sense sense, float range) const;
    /// Appends the people, alive and awake, who are within range of a point and in view of it.
    void gatherAt(Vec2 point, float range, std::vector<PersonId>& found) const;
    /// Indices into the stage's doors, in order.
    [[nodiscard]] const std::vector<std::uint32_t>& openDoors() const { return m_openDoors; }

private:
    [[nodiscard]] Vec2 atProp(SubjectId subject) const;
    [[nodiscard]] bool isWalled(Vec2 a, Vec2 b, Sense sense) const;

    [[nodiscard]] PersonId bearerOf(SubjectId subject) const;
    [[nodiscard]] PersonId companionOf(PersonId person) const;
    void gatherAlongTies(SubjectId subject, Sense sense, Sorts wanted, std::vector<SubjectId>& found) const;

    void forPeopleNear(Vec2 point, float range, const auto& visit) const;
    void openDoorsInUse(const Mover& mover);

    const StageMap& m_map;
    const Society& m_society;
    const Roster& m_roster;
    std::span<const Vec2> m_positions;
    std::span<const Agenda> m_agendas;
    float m_sight;
    float m_earshot;
    Grid m_grid;
    Buckets m_peopleByCell;
    Buckets m_thingsByCell; ///< As the tick began.
    std::vector<std::uint32_t> m_openDoors;
};

} // namespace hearsay
