#pragma once

#include "commands/Commands.h"
#include "formats/Formats.h"

#include <list>

// What several commands share.

namespace hearsay {

/// Gives `work` a place for diagnostics. Prints the warnings, even if the work fails, and throws the errors.
void reporting(const Console& console, const std::function<void(Diagnostics&)>& work);

[[nodiscard]] std::vector<RuleSource> readRuleFiles(const std::vector<std::string>& paths);

/// Refuses outputs that would overwrite an input, or each other.
void checkOutputs(const std::vector<std::string>& inputs, const std::vector<std::string>& outputs);

/// A run from its files, with its pointer track.
class Performance {
public:
    Performance(const RunSetup& setup, const Console& console);

    [[nodiscard]] Simulation& run() { return *m_run; }

    /// Plays to the end, and calls `afterTick` at the start and after each tick. Throws if a rule explodes.
    void play(const std::function<void()>& afterTick);

private:
    std::optional<Simulation> m_run;
    std::vector<TimedInput> m_track;
    Tick m_end;
};

/// The files that stories go to, each in the format of its extension; with `orConsole` and no files, the console.
class StoryOutputs {
public:
    StoryOutputs(const std::vector<std::string>& paths, bool orConsole, const Console& console);

    void write(const Story& story, const Society& society);
    void commit();

private:
    std::list<std::pair<const StoryFormat*, OutputFile>> m_files;
    std::ostream* m_console;
};

} // namespace hearsay
