#pragma once

#include "formats/recordings/InputScript.h"
#include "simulation/Simulation.h"
#include "study/Plan.h"
#include "study/Row.h"

#include <functional>
#include <stop_token>

namespace hearsay {

/// What a study is. With its rows, this is all that a table or a report needs.
struct StudyDescription {
    Plan plan;
    std::vector<std::string> rules;  ///< Those in force in any run.
    std::vector<std::string> people; ///< Full names, in cast order.
    std::string title;
    std::string release; ///< Of Hearsay.
    std::string scenarioHash;
    std::string command;
    std::string identity;              ///< The same only if every row is sure to be.
    std::vector<std::string> measures; ///< Those in force in any run.
    std::vector<std::string> inputs;   ///< Each other file that it reads, after its SHA-256, as `sha256sum` gives them.

    bool operator==(const StudyDescription&) const = default;
};

/// Many runs of one scenario.
class Study {
public:
    /// A rule that never fires does not fire in these either, so only these few are asked why.
    static constexpr std::size_t runsDiagnosed = 4;

    /// What one combination of values does to the scenario, and the inputs that its runs get.
    struct Variant {
        Edit edit;
        std::shared_ptr<const InputScript> script;
    };

    /// `ids` are those of the description's people.
    Study(StudyDescription description, RunSetup setup, std::vector<Variant> variants, std::vector<std::string> ids);

    [[nodiscard]] const StudyDescription& description() const { return m_description; }
    [[nodiscard]] const Plan& plan() const { return m_description.plan; }
    [[nodiscard]] const Scenario& scenario() const { return *m_setup.scenario; }
    /// With the run's seed and values.
    [[nodiscard]] Scenario scenarioOf(std::size_t run) const;

    /// Plays the runs from `first` up to `end`, side by side, and gives their rows to `take` one at a time and in
    /// order. 0 `threads` means all cores. Throws `InputError` if a rule explodes, or an input cannot be taken.
    void perform(std::size_t first, std::size_t end, std::size_t threads, const std::function<void(const Row&)>& take,
                 const std::stop_token& stop = {}) const;

private:
    [[nodiscard]] RunSetup setupOf(std::size_t run) const;
    [[nodiscard]] Row play(std::size_t run, const std::function<bool()>& isAbandoned) const;

    StudyDescription m_description;
    RunSetup m_setup;
    std::vector<Variant> m_variants;
    std::vector<RunSetup> m_readyVariants; ///< The first few, so that their runs need not read the rules again.
    std::map<std::string, std::size_t> m_columnOfPerson;
};

} // namespace hearsay
