#pragma once

#include "study/Study.h"

namespace hearsay {

/// Watches one run, and fills in its row.
class Observer {
public:
    Observer(Simulation& simulation, const StudyDescription& description,
             const std::map<std::string, std::size_t>& columnOfPerson, std::size_t run);

    /// At the start and after each tick, once the inputs that are due have been taken.
    void look();
    /// At the end: what stops each rule that has not fired.
    void askWhyNot(const std::function<bool()>& isAbandoned);

    [[nodiscard]] const Row& row() const { return m_row; }

private:
    void note(const Story& story);
    void takeReadings();

    Simulation& m_simulation;
    const StudyDescription& m_description;
    std::vector<std::size_t> m_columnOf; ///< By the run's own order of rules.
    const std::map<std::string, std::size_t>& m_columnOfPerson;
    std::vector<Tick> m_sampleTicks;
    std::size_t m_samplesTaken = 0;
    std::size_t m_storiesSeen = 0;
    std::size_t m_firingsSeen = 0;
    Row m_row;
};

} // namespace hearsay
