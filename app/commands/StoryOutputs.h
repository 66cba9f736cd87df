#pragma once

#include "commands/Commands.h"
#include "formats/files/Backup.h"
#include "formats/stories/StoryFormats.h"

#include <list>

namespace hearsay {

/// The files that stories go to, each in the format of its extension; with `orConsole` and no files, the console.
/// A plain log is written as it is told, so that it can be of any length.
class StoryOutputs {
public:
    StoryOutputs(const std::vector<std::string>& paths, LogOptions options, bool orConsole, const Console& console);

    void write(const Story& story, const Society& society);
    void commit(const Scenario& scenario, const Society& society, const ClaimWordings& claims);
    /// Writes its stories first.
    void commit(const Edition& edition);

private:
    [[nodiscard]] bool streams(const StoryFormat& format) const
    {
        return format.line != nullptr && m_options.isPlain();
    }

    LogOptions m_options;
    std::list<std::pair<const StoryFormat*, GuardedFile>> m_files;
    std::ostream* m_console;
    bool m_keepsStories;
    SharedLog<Story> m_kept;
};

} // namespace hearsay
