#include "commands/Support.h"

#include "commands/BuiltIn.h"
#include "core/Text.h"
#include "formats/PointerTrack.h"
#include "formats/RunLogs.h"

#include <QScopeGuard>

#include <filesystem>
#include <ostream>

namespace hearsay {

void reporting(const Console& console, const std::function<void(Diagnostics&)>& work)
{
    Diagnostics diagnostics;
    const QScopeGuard printWarnings([&] {
        for (const Diagnostic& warning : diagnostics.warnings())
            console.errors << warning.text() << '\n';
    });
    work(diagnostics);
    diagnostics.throwIfFailed();
}

std::vector<RuleSource> readRuleFiles(const std::vector<std::string>& paths)
{
    std::vector<RuleSource> sources;
    for (const std::string& path : paths)
        sources.push_back(RuleSource::fromText(path, readText(path)));
    return sources;
}

void checkOutputs(const std::vector<std::string>& inputs, const std::vector<std::string>& outputs)
{
    const auto resolved = [](const std::string& path) {
        std::error_code ignored;
        return std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored);
    };
    std::set<std::filesystem::path> taken;
    std::ranges::transform(inputs, std::inserter(taken, taken.end()), resolved);
    for (const std::string& output : outputs) {
        if (!output.empty() && !taken.insert(resolved(output)).second && output != "/dev/null")
            throw UsageError(inQuotes(output) + " is named twice. Each output needs a file of its own");
    }
}

Performance::Performance(const RunSetup& setup, const Console& console) : m_end(ticksIn(setup.seconds))
{
    reporting(console, [&](Diagnostics& diagnostics) {
        Scenario scenario = loadScenario(setup.file, diagnostics);
        scenario.seed = setup.seed.value_or(scenario.seed);
        if (!setup.pointer.empty())
            m_track = parsePointerTrack(readText(setup.pointer), setup.pointer, diagnostics);
        const Production production =
            produce(std::move(scenario), {setup.file, builtIn::packs(), readRuleFiles(setup.rules)}, diagnostics);
        diagnostics.throwIfFailed();
        m_run.emplace(production);
    });
}

void Performance::play(const std::function<void()>& afterTick)
{
    auto next = m_track.begin();
    for (afterTick(); m_run->now() < m_end; afterTick()) {
        for (; next != m_track.end() && isDue(next->t, secondsAt(m_run->now())); ++next)
            m_run->take(next->input);
        m_run->step();
        if (!m_run->stoppages().empty())
            throw InputError(m_run->stoppages());
    }
}

StoryOutputs::StoryOutputs(const std::vector<std::string>& paths, bool orConsole, const Console& console)
    : m_console(orConsole && paths.empty() ? &console.out : nullptr)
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
        m_files.emplace_back(format, path);
    }
}

void StoryOutputs::write(const Story& story, const Society& society)
{
    if (m_console != nullptr)
        *m_console << storyTextLine(story, society);
    for (auto& [format, file] : m_files)
        file.write(format->line(story, society));
}

void StoryOutputs::commit()
{
    for (auto& [format, file] : m_files)
        file.commit();
}

} // namespace hearsay
