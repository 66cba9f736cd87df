#pragma once

#include "commands/Commands.h"
#include "formats/catalogue/CastFormats.h"
#include "formats/files/OutputFile.h"
#include "formats/logs/StoryLog.h"
#include "formats/recordings/InputScript.h"
#include "formats/recordings/Recording.h"
#include "simulation/Simulation.h"
#include "story/rules/RuleLibrary.h"

// What several commands share.

namespace hearsay {

/// Gives `work` a place for diagnostics. Prints the warnings, even if the work fails, and throws the errors.
void reporting(const Console& console, const std::function<void(Diagnostics&)>& work);

[[nodiscard]] std::vector<RuleSource> readRuleFiles(const std::vector<std::string>& paths);

/// Refuses outputs that would overwrite an input, or each other.
void checkOutputs(const std::vector<std::string>& inputs, const std::vector<std::string>& outputs);

/// A cast in CSV begins with a byte order mark if it is wanted, or if Excel would garble it without.
[[nodiscard]] std::string markedForExcel(std::string bytes, const std::string& path, bool isWanted);

/// A run from its files, with its pointer track or its recorded inputs.
class ScriptedRun {
public:
    ScriptedRun(const RunRequest& request, const Console& console);

    [[nodiscard]] Simulation& run() { return *m_run; }

    [[nodiscard]] const RunSetup& setup() const { return m_setup; }
    /// It has the inputs that pick their people only once the run has been played.
    [[nodiscard]] const Recording& recording() const { return m_recording; }
    [[nodiscard]] bool hasAllItsInputs() const { return m_script.isAllRead(); }
    /// Of what has been played, with its stories.
    [[nodiscard]] Recording recorded() const;
    /// Plays to the end, and calls `afterTick` at the start and after each tick. Throws if a rule explodes.
    void play(const std::function<void()>& afterTick);

    /// The id of the first story that is not as the recording has it. 0 if there is none so far.
    [[nodiscard]] std::size_t firstNotRecorded() const;

private:
    RunSetup m_setup;
    std::optional<Simulation> m_run;
    Recording m_recording;
    InputScript m_script;
    const Console& m_console;
    bool m_isReplay = false;
    bool m_isAltered = false; ///< By options, so that a replay is not expected to tell what was recorded.
};

} // namespace hearsay
