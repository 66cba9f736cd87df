#include "commands/Recorders.h"

#include "commands/Support.h"
#include "core/Text.h"
#include "editions/Edition.h"
#include "formats/catalogue/CastFormats.h"
#include "formats/files/Encoding.h"
#include "formats/files/Files.h"
#include "formats/logs/RunLogs.h"
#include "formats/logs/TalkLogs.h"
#include "formats/runs/Trajectories.h"
#include "simulation/Freezing.h"

namespace hearsay {

Recorders::Recorders(const RunOptions& options, const Console& console) : m_options(options)
{
    if (!options.network.empty() && options.network != "-" && extensionOf(options.network) != ".gexf")
        throw UsageError("a network that changes goes to .gexf. For other formats, use --cast-at-end");
    if (!options.castAtEnd.empty() && castFormatFor(options.castAtEnd) == nullptr)
        throw UsageError("cannot tell a format from " + inQuotes(options.castAtEnd)
                         + ". A cast goes to .hearsay, .gexf, .graphml, .dot, .json, .csv or .svg");
    for (const auto& [file, path] : {std::pair(&m_beliefChanges, &options.beliefChanges),
                                     {&m_network, &options.network},
                                     {&m_talks, &options.talks},
                                     {&m_events, &options.events},
                                     {&m_trajectories, &options.trajectories},
                                     {&m_castAtEnd, &options.castAtEnd}}) {
        if (!path->empty())
            file->emplace(*path, console.errors);
    }
}

void Recorders::begin(Simulation& run)
{
    if (m_beliefChanges)
        run.logBeliefChanges();
    if (m_talks || extensionOf(m_options.tales) == ".fountain")
        m_scribe.emplace();
    if (m_trajectories)
        m_trajectories->write(std::string(m_options.marksCsv ? byteOrderMark : "").append(trajectoryHeader));
}

void Recorders::afterTick(Simulation& run)
{
    for (const BeliefChange& change : m_beliefChanges ? run.takeBeliefChanges() : std::vector<BeliefChange>())
        m_beliefChanges->write(beliefChangeLine(change, run.society()));
    if (m_network)
        m_history.look(run);
    if (m_events)
        m_events->write(eventLines(run.society(), std::exchange(m_momentsWritten, run.society().chronicle().size())));
    if (m_trajectories && std::round(m_samplesTaken * m_options.sample * ticksPerSecond) <= run.now()) {
        m_trajectories->write(trajectoryRows(run));
        ++m_samplesTaken;
    }
    if (m_scribe) {
        m_scribe->listen(run);
        write(m_scribe->takeFinished(run), run.society());
    }
}

void Recorders::write(std::vector<Dialogue> talks, const Society& society)
{
    for (Dialogue& talk : talks) {
        if (m_talks)
            m_talks->write(dialogueJson(talk, society).text() + '\n');
        if (extensionOf(m_options.tales) == ".fountain")
            m_kept.push_back(std::move(talk));
    }
}

void Recorders::commit(const Simulation& run, const Edition* edition)
{
    if (m_scribe)
        write(m_scribe->takeAll(), run.society());
    if (m_network)
        m_network->write(m_history.gexf(run));
    if (m_castAtEnd) {
        const bool isWhole = edition == nullptr || edition->reader.isAuthor();
        m_castAtEnd->write(markedForExcel(
            castFormatFor(m_options.castAtEnd)->write(isWhole ? withDrawnNumbers(frozen(run)) : edition->scenario),
            m_options.castAtEnd, m_options.marksCsv));
    }
    for (std::optional<GuardedFile>* file :
         {&m_beliefChanges, &m_talks, &m_events, &m_trajectories, &m_network, &m_castAtEnd}) {
        if (*file)
            (*file)->commit();
    }
}

} // namespace hearsay
