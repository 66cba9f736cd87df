#pragma once

#include "crowd/Arrivals.h"
#include "simulation/Agenda.h"
#include "simulation/Input.h"
#include "simulation/RunSetup.h"
#include "story/explaining/WhyNot.h"
#include "story/telling/Storyteller.h"

namespace hearsay {

/// A run: a pure function of its production and of the inputs that it gets between ticks. A copy is a snapshot.
class Simulation {
public:
    explicit Simulation(const RunSetup& setup);

    void take(const Input& input);
    void step();

    /// The two halves of a step, apart so that each can be timed.
    void moveCrowd();
    void stirMinds();

    [[nodiscard]] Tick now() const { return m_now; }
    [[nodiscard]] const Scenario& scenario() const { return *m_scenario; }
    [[nodiscard]] const std::shared_ptr<const Scenario>& sharedScenario() const { return m_scenario; }
    [[nodiscard]] const Crowd& crowd() const { return m_crowd; }
    [[nodiscard]] const Society& society() const { return m_society; }
    [[nodiscard]] const Roster& roster() const { return m_roster; }
    [[nodiscard]] const RuleBook& rules() const { return m_storyteller.book(); }
    [[nodiscard]] const SharedLog<Story>& stories() const { return m_stories; }
    [[nodiscard]] const Agenda& agendaOf(PersonId person) const { return m_agendas[m_roster[person].index()]; }

    [[nodiscard]] std::size_t timesFired(std::size_t rule) const { return m_storyteller.timesFired(rule); }
    /// The rules that exploded, and were switched off.
    [[nodiscard]] const std::vector<Diagnostic>& stoppages() const { return m_storyteller.stoppages(); }

    [[nodiscard]] std::string idOf(BeingId being) const;
    /// An estimate, on the high side.
    [[nodiscard]] std::size_t bytesInCopy() const;
    [[nodiscard]] Diagnosis diagnose(const Rule& rule, const Binding& chosen);

private:
    void enrol(PersonId person, const NewBeing& newBeing, const Person* written);
    void enrolExtras();
    [[nodiscard]] NewBeing newBeingOf(const Person* person, Random luck) const;
    [[nodiscard]] Roster::Home homeOf(const Person* person, Vec2 start) const;
    void admit(BeingId being);
    void admitNewcomers();
    void releaseBackstory();
    void fadeMemories();

    void takeLure(const PointerMove& move);
    void takeNudge(const Nudge& nudge);
    void takeEdit(const Edit& steps);
    void rebuildStage();
    void rereadRules();
    void updatePeople(const Edit& edit);
    void refitCrowd();
    /// Gives a being the body and home that are written for it, and returns where it would start.
    Vec2 refit(BeingId being, const Person* person);
    void dismiss(BeingId being);

    std::shared_ptr<const Scenario> m_scenario;
    std::shared_ptr<const RuleLibrary> m_library;
    Tick m_now = 0;
    Crowd m_crowd;
    Arrivals m_arrivals;
    Society m_society;
    Storyteller m_storyteller;
    Roster m_roster;
    std::vector<Agenda> m_agendas;
    std::vector<BeingId> m_extras;
    std::set<BeingId> m_removed;
    std::vector<EventPtr> m_backstory; ///< Held back from the rules until its people are on stage.
    SharedLog<Story> m_stories;
};

} // namespace hearsay
