#pragma once

#include "crowd/Crowd.h"
#include "scenario/Settings.h"
#include "simulation/Roster.h"
#include "society/Whereabouts.h"

namespace hearsay {

/// The crowd as minds and rules see it. It lives for one tick.
class StageView final : public Whereabouts {
public:
    StageView(const Crowd& crowd, const Roster& roster, const SocietySettings& settings);

    [[nodiscard]] bool hasStage() const override { return true; }
    [[nodiscard]] std::optional<Vec2> positionOf(PersonId person) const override { return at(person); }
    [[nodiscard]] bool perceives(PersonId a, PersonId b, Sense sense) const override;
    void gatherAround(PersonId person, Sense sense, std::vector<PersonId>& found) const override;
    [[nodiscard]] const Place* placeNear(PersonId person) const override;
    [[nodiscard]] bool isAt(PersonId person, std::string_view place) const override;
    void send(const Errand& errand) override { m_errands.push_back(errand); }

    [[nodiscard]] Vec2 at(PersonId person) const { return m_crowd.beings().position[m_roster[person].index()]; }
    [[nodiscard]] float rangeOf(Sense sense) const
    {
        return sense == Sense::Sight ? m_settings.sight : m_settings.earshot;
    }

    /// Appends the people within range of a point, with no wall between.
    void gatherAt(Vec2 point, float range, std::vector<PersonId>& found) const;
    [[nodiscard]] const std::vector<Errand>& errands() const { return m_errands; }

private:
    [[nodiscard]] bool isClear(Vec2 a, Vec2 b, float range) const;

    const Crowd& m_crowd;
    const Roster& m_roster;
    const SocietySettings& m_settings;
    std::vector<Errand> m_errands;
};

} // namespace hearsay
