#include "commands/Support.h"

#include "builtin/BuiltIn.h"
#include "core/Text.h"
#include "formats/catalogue/Importing.h"
#include "formats/files/Encoding.h"
#include "formats/runs/PointerTrack.h"
#include "formats/studies/Variation.h"
#include "system/System.h"

#include <QScopeGuard>

#include <filesystem>
#include <ostream>

namespace hearsay {
namespace {

void beginWithSkip(Recording& recording, Tick length, bool isReplay)
{
    if (isReplay)
        throw UsageError("a recording has its own beginning, so --skip cannot go with it");
    recording.length += length;
    if (secondsAt(recording.length) > limits::runSeconds)
        throw UsageError("the run would be " + overLimit(limits::runSeconds, "seconds"));
    recording.inputs.insert(recording.inputs.begin(), {0, Skip{length}});
}

} // namespace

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
        std::error_code fault;
        const std::filesystem::path real =
            std::filesystem::weakly_canonical(std::filesystem::absolute(path, fault), fault);
        return fault ? std::filesystem::path(path) : real; // A pipe has no real path.
    };
    std::set<std::filesystem::path> taken;
    std::ranges::transform(inputs, std::inserter(taken, taken.end()), resolved);
    for (const std::string& output : outputs) {
        if (!output.empty() && !taken.insert(resolved(output)).second && output != os::nullDevice)
            throw UsageError(inQuotes(output) + " is named twice. Each output needs a file of its own");
    }
}

std::string markedForExcel(std::string bytes, const std::string& path, bool isWanted)
{
    const auto isBeyondAscii = [](char byte) { return (byte & 0x80) != 0; };
    if (extensionOf(path) == ".csv" && (isWanted || std::ranges::any_of(bytes, isBeyondAscii)))
        bytes.insert(0, byteOrderMark);
    return bytes;
}

ScriptedRun::ScriptedRun(const RunRequest& request, const Console& console) : m_console(console)
{
    reporting(console, [&](Diagnostics& diagnostics) {
        Imported imported = importFiles({request.file}, {}, diagnostics);
        m_isReplay = imported.recording.has_value();
        m_isAltered = request.seed || !request.settings.empty() || !request.pointer.empty() || !request.rules.empty()
                      || !request.inputs.empty();
        m_recording = m_isReplay ? std::move(*imported.recording)
                                 : Recording{std::move(imported.scenario), {}, ticksIn(request.usualSeconds)};
        m_recording.length = request.seconds ? ticksIn(*request.seconds) : m_recording.length;
        const Plan settings{.seeds = Seeds(), .axes = request.settings};
        if (std::ranges::count(settings.axes, Plan::inputsAxis, &Axis::path) > 0)
            throw UsageError("name the file of inputs with --inputs");
        m_recording.scenario = variationOf(std::move(m_recording.scenario), settings, 0, request.file);
        m_recording.scenario.seed = request.seed.value_or(m_recording.scenario.seed);
        if (std::vector<TimedInput>& inputs = m_recording.inputs; !request.pointer.empty()) {
            std::erase_if(inputs,
                          [](const TimedInput& timed) { return std::holds_alternative<PointerMove>(timed.input); });
            std::ranges::move(parsePointerTrack(readText(request.pointer), request.pointer, diagnostics),
                              std::back_inserter(inputs));
            std::ranges::stable_sort(inputs, {}, &TimedInput::t);
        }
        if (request.skipped > 0)
            beginWithSkip(m_recording, ticksIn(request.skipped), m_isReplay);
        // The window plays on without what is faulty, so a replay must too.
        Diagnostics forgiven;
        m_setup = setUpRun(m_recording.scenario, {request.file, builtIn::packs(), readRuleFiles(request.rules)},
                           m_isReplay ? forgiven : diagnostics);
        for (const Diagnostic& fault : forgiven.errors())
            diagnostics.warn(fault.where, fault.cause);
        diagnostics.throwIfFailed();
        m_run.emplace(m_setup);
        const std::vector<InputLine> lines =
            variationOf(inputLinesOf(request.inputs.empty() ? "" : readText(request.inputs), request.inputs), settings,
                        0, request.inputs);
        if (lines.empty()) {
            m_script = InputScript(m_recording.inputs);
        } else {
            Simulation rehearsal = *m_run;
            m_script = InputScript(lines, rehearsal, std::move(m_recording.inputs), diagnostics);
            m_recording.inputs = m_script.inputs();
        }
    });
}

void ScriptedRun::play(const std::function<void()>& afterTick)
{
    reporting(m_console, [&](Diagnostics& diagnostics) {
        for (;; m_run->step()) {
            if (!m_isReplay && !m_run->stoppages().empty())
                throw InputError(m_run->stoppages());
            m_script.giveWhatIsDue(*m_run, diagnostics);
            afterTick();
            if (m_run->now() >= m_recording.length)
                break;
        }
    });
    m_recording.inputs = m_script.inputs();
    for (const Diagnostic& stoppage : m_run->stoppages())
        m_console.errors << Diagnostic{Severity::Warning, stoppage.where, stoppage.cause}.text() << '\n';
    if (const std::size_t first = firstNotRecorded(); first > 0 && !m_isAltered)
        m_console.errors
            << "warning: from story " << first
            << " on, this release tells other stories than were recorded. --as-recorded prints those that were\n";
}

std::size_t ScriptedRun::firstNotRecorded() const
{
    return m_recording.told ? firstUnlike(*m_recording.told, m_run->stories(), secondsAt(m_run->now())) : 0;
}

Recording ScriptedRun::recorded() const
{
    Recording fresh{m_recording.scenario, m_recording.inputs, m_recording.length, m_recording.stars};
    if (const std::size_t first = firstNotRecorded())
        fresh.stars.erase(fresh.stars.lower_bound(first), fresh.stars.end());
    fresh.noteStories(m_run->stories(), m_run->society());
    return fresh;
}

} // namespace hearsay
