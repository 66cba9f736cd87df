#pragma once

#include "crowd/Arrivals.h"
#include "crowd/Crowd.h"

#include "run/Run.h"
#include "simulation/RunSetup.h"
#include "society/Learning.h"
#include "story/explaining/Diagnosis.h"

namespace hearsay {

/// A run with the crowd to move it. If it is a game's, played again, the crowd only shows it. A copy is a snapshot.
class Simulation final : public Run {
public:
    explicit Simulation(const RunSetup& setup);
    // Not inline, as each takes seconds to compile.
    Simulation(const Simulation& other);
    Simulation(Simulation&& other) noexcept;
    Simulation& operator=(const Simulation& other);
    Simulation& operator=(Simulation&& other) noexcept;
    ~Simulation() override;

    /// Sightings are kept from now on, if they were not, and those that minds drop can be taken. It alters no story.
    void logSightings() { m_life.society().sightingsToChange().areLogged = true; }
    [[nodiscard]] Sightings::Forgotten takeForgottenSightings()
    {
        return m_life.society().sightingsToChange().takeForgotten();
    }

    /// Likewise.
    void logBeliefChanges() { hearsay::logBeliefChanges(m_life.society()); }
    [[nodiscard]] std::vector<BeliefChange> takeBeliefChanges() { return m_life.society().takeBeliefChanges(); }

    [[nodiscard]] const Crowd& crowd() const { return m_crowd; }
    [[nodiscard]] std::string idOf(BeingId being) const;
    [[nodiscard]] std::string_view actionOf(BeingId being) const override;
    /// An estimate, on the high side.
    [[nodiscard]] std::size_t bytesInCopy() const;

    [[nodiscard]] Diagnosis diagnose(const Rule& rule, const Binding& chosen);

    /// Everybody also finds a new way, as another release may have built another mesh.
    void takeUpRules(std::shared_ptr<const RuleBook> rules, Lexicon lexicon) override;

    /// What it adds to a `Run`, but for the terrain.
    [[nodiscard]] auto crowdState() const { return std::tie(m_crowd, m_arrivals, m_extras); }

private:
    [[nodiscard]] Carriable& mover() override { return m_host ? Run::mover() : m_crowd; }
    [[nodiscard]] const Carriable& mover() const override { return m_host ? Run::mover() : m_crowd; }
    void moveBodies() override;
    void resumeBodies() override;
    void takeLure(const PointerMove& move) override;
    [[nodiscard]] std::shared_ptr<const StageMap> rebuildStage() override;
    void refitCrowd() override;

    void addExtras();
    void admit(BeingId being);
    void admitArrivals() override;
    void showHost() override;

    Crowd m_crowd;
    Arrivals m_arrivals;
    std::vector<BeingId> m_extras;
};

} // namespace hearsay
