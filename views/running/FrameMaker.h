#pragma once

#include "running/CueMaker.h"
#include "running/Frame.h"
#include "running/Notebook.h"
#include "simulation/RunHistory.h"

namespace hearsay {

/// Takes the frames of one run, in order.
class FrameMaker {
public:
    /// The cast is looked at only now and then, unless it `looksAtCast`.
    [[nodiscard]] Frame capture(const RunHistory& history, bool looksAtCast);
    /// With nothing about rewinding, and no stories.
    [[nodiscard]] Frame capture(const Simulation& run, bool looksAtCast);
    /// In simulated seconds a second.
    void setPace(double pace) { m_pace = pace; }
    void setViewpoint(Viewpoint viewpoint);
    void setDressing(std::shared_ptr<const Scenario> scenario) { m_dressing = std::move(scenario); }
    [[nodiscard]] const Viewpoint& viewpoint() const { return m_viewpoint; }
    /// The run has jumped.
    void cut();

private:
    [[nodiscard]] PersonId blindViewerOf(const Simulation& run) const;
    void updateLooks(const Simulation& run);
    void updateTold(const RunHistory& history);

    std::shared_ptr<const CastView> m_cast;
    Tick m_castDueAt = 0;
    CueMaker m_cueMaker;
    double m_pace = 1;
    std::shared_ptr<const Scenario> m_dressing;               ///< Null to go by the run's.
    std::array<std::shared_ptr<const Scenario>, 2> m_dressed; ///< What the looks are of.
    std::shared_ptr<const std::vector<Looks>> m_looks;
    std::size_t m_storiesSeen = 0;
    std::shared_ptr<const ToldStories> m_told;
    int m_branch = 0;
    int m_cuts = 0;
    int m_cutsDressed = 0;
    Viewpoint m_viewpoint;
    Notebook m_notebook;
};

} // namespace hearsay
