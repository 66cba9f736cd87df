#include "commands/StoryOutputs.h"

#include "core/Text.h"
#include "editions/Edition.h"
#include "formats/logs/RunLogs.h"
#include "formats/stories/StoryWriters.h"

namespace hearsay {

StoryOutputs::StoryOutputs(const std::vector<std::string>& paths, LogOptions options, bool orConsole,
                           const Console& console)
    : m_options(std::move(options)), m_console(orConsole && paths.empty() ? &console.out : nullptr),
      m_keepsStories(!m_options.isPlain())
{
    for (const std::string& path : paths) {
        const StoryFormat* format = storyFormatOf(path);
        if (format == nullptr) {
            std::vector<std::string> extensions;
            for (const StoryFormat& known : storyFormats())
                extensions.emplace_back(known.extension);
            throw UsageError("cannot tell a format from " + inQuotes(path) + ". Stories go to "
                             + listed(extensions, "or"));
        }
        m_files.emplace_back(std::piecewise_construct, std::tie(format), std::tie(path, console.errors));
        m_files.back().second.write(streams(*format) ? format->header : "");
        m_keepsStories = m_keepsStories || !streams(*format);
    }
}

void StoryOutputs::write(const Story& story, const Society& society)
{
    if (m_keepsStories)
        m_kept.append(story);
    if (!m_options.query.passes(story,
                                [&](PersonId person) -> const std::string& { return society.cast()[person].id; }))
        return;
    if (m_console != nullptr && m_options.isPlain())
        *m_console << storyTextLine(story, society);
    for (auto& [format, file] : m_files) {
        if (streams(*format))
            file.write(format->line(story, society));
    }
}

void StoryOutputs::commit(const Edition& edition)
{
    m_options.reader = edition.reader;
    for (const Story& story : edition.stories.entries())
        write(story, edition.society);
    commit(edition.scenario, edition.society, edition.claims);
}

void StoryOutputs::commit(const Scenario& scenario, const Society& society, const ClaimWordings& claims)
{
    const StoryLog log(scenario, society, m_kept, claims, m_options);
    if (m_console != nullptr && !m_options.isPlain())
        *m_console << storiesText(log);
    for (auto& [format, file] : m_files) {
        if (!streams(*format))
            file.write(format->write(log));
    }
    for (auto& [format, file] : m_files)
        file.commit();
}

} // namespace hearsay
