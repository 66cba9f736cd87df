#pragma once

#include "simulation/Simulation.h"

namespace hearsay {

/// A run played beside the real one, on the same inputs, to see what the real one does not keep or has yet to reach.
class Rerun {
public:
    /// `taken` is how many of the inputs it has had.
    explicit Rerun(Simulation run, std::size_t taken = 0) : m_run(std::move(run)), m_taken(taken) {}

    /// `inputs` are all of the real run's, which must still begin with those already taken.
    void step(std::span<const TimedInput> inputs)
    {
        takeDue(inputs);
        m_run.step();
    }

    void takeDue(std::span<const TimedInput> inputs)
    {
        for (; m_taken < inputs.size() && isDue(inputs[m_taken].t, secondsAt(m_run.now())); ++m_taken)
            m_run.take(inputs[m_taken].input);
    }

    [[nodiscard]] std::size_t taken() const { return m_taken; }
    [[nodiscard]] Simulation& run() { return m_run; }
    [[nodiscard]] const Simulation& run() const { return m_run; }

private:
    Simulation m_run;
    std::size_t m_taken;
};

} // namespace hearsay
