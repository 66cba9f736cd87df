#pragma once

#include "crowd/Arrivals.h"
#include "crowd/Crowd.h"
#include "life/SocialLife.h"
#include "simulation/Input.h"
#include "simulation/RunSetup.h"
#include "story/explaining/Diagnosis.h"

namespace hearsay {

/// A run: social life, with the crowd to move it. It is a pure function of its setup and of the inputs that it gets
/// between ticks. A copy is a snapshot.
class Simulation {
public:
    explicit Simulation(const RunSetup& setup);
    // Not inline, as each takes seconds to compile.
    Simulation(const Simulation& other);
    Simulation(Simulation&& other) noexcept;
    Simulation& operator=(const Simulation& other);
    Simulation& operator=(Simulation&& other) noexcept;
    ~Simulation();

    void take(const Input& input);
    void step();
    /// The two halves of a step, apart so that each can be timed.
    void stepCrowd();
    void stepLife() { m_life.step(m_crowd, m_now); }

    /// Sightings are kept from now on, if they were not, and those that minds drop can be taken. It alters no story.
    void logSightings() { m_life.society().sightings.areLogged = true; }
    [[nodiscard]] Sightings::Forgotten takeForgottenSightings() { return m_life.society().sightings.takeForgotten(); }

    [[nodiscard]] Tick now() const { return m_now; }
    [[nodiscard]] const Scenario& scenario() const { return *m_life.scenario(); }
    [[nodiscard]] const std::shared_ptr<const Scenario>& sharedScenario() const { return m_life.scenario(); }
    [[nodiscard]] const Crowd& crowd() const { return m_crowd; }
    [[nodiscard]] const Society& society() const { return m_life.society(); }
    [[nodiscard]] const Roster& roster() const { return m_life.roster(); }
    [[nodiscard]] const RuleBook& rules() const { return m_life.storyteller().book(); }
    [[nodiscard]] const SharedLog<Story>& stories() const { return m_life.stories(); }
    [[nodiscard]] const Agenda& agendaOf(PersonId person) const { return m_life.agendaOf(roster()[person]); }
    [[nodiscard]] Perception perception() const { return m_life.perception(m_crowd); }
    [[nodiscard]] std::size_t timesFired(std::size_t rule) const { return m_life.storyteller().timesFired(rule); }
    /// The rules that exploded, and were switched off.
    [[nodiscard]] const std::vector<Diagnostic>& stoppages() const { return m_life.storyteller().stoppages(); }
    [[nodiscard]] std::string idOf(BeingId being) const;
    /// An estimate, on the high side.
    [[nodiscard]] std::size_t bytesInCopy() const;

    [[nodiscard]] Diagnosis diagnose(const Rule& rule, const Binding& chosen);

    /// All but what it was given: the scenario, the rules and the terrain.
    [[nodiscard]] auto state() const { return std::tie(m_now, m_crowd, m_arrivals, m_life, m_extras, m_removed); }

private:
    /// An extra has no person, and nothing is written of it.
    BeingId addBeing(PersonId person, const Person* written, Random luck);
    void addExtras();
    [[nodiscard]] NewBeing newBeingOf(const Person* written, Random luck) const;
    void setHabits(BeingId being, const Person* written, Vec2 start);
    void admit(BeingId being);
    void admitArrivals();

    void takeLure(const PointerMove& move);
    void takeNudge(const Nudge& nudge);
    void takeEdit(const Edit& steps);
    void rebuildStage();
    void updatePeople(const Edit& edit);
    void refitCrowd();
    /// Gives a being the body and home that are written for it, and returns where it would start.
    Vec2 refit(BeingId being, const Person* written);
    void dismiss(BeingId being);

    std::shared_ptr<const RuleLibrary> m_library;
    Tick m_now = 0;
    Crowd m_crowd;
    Arrivals m_arrivals;
    SocialLife m_life;
    std::vector<BeingId> m_extras;
    std::set<BeingId> m_removed;
};

} // namespace hearsay
