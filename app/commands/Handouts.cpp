#include "commands/Handouts.h"

#include "core/Text.h"
#include "formats/catalogue/NoteFolders.h"
#include "formats/files/Files.h"
#include "formats/handouts/Dossiers.h"
#include "formats/handouts/RumourTables.h"
#include "formats/handouts/RunNotes.h"

namespace hearsay {
namespace {

std::string formatOfBook(const std::string& path)
{
    const std::string extension = path == "-" ? ".md" : extensionOf(path);
    if (std::ranges::count(book::extensions, extension) == 0)
        throw UsageError("cannot tell a format from " + inQuotes(path) + ". A handout goes to .pdf, .html or .md");
    return extension;
}

} // namespace

Handouts::Handouts(const RunOptions& options, const Console& console) : m_options(options), m_painters(console.painters)
{
    for (const auto& [file, path] : {std::pair(&m_dossiers, &options.dossiers), {&m_rumours, &options.rumours}}) {
        if (!path->empty() && !formatOfBook(*path).empty())
            file->emplace(*path, console.errors);
    }
}

void Handouts::commit(const Edition& edition)
{
    const auto write = [&](GuardedFile& file, const std::string& path, const book::Book& book) {
        file.write(book::fileOf(book, formatOfBook(path), m_options.paper, m_painters.book));
        file.commit();
    };
    if (!m_options.notes.empty())
        writeNotes(edition.scenario, m_options.notes, notesOfRun(edition));
    if (m_dossiers)
        write(*m_dossiers, m_options.dossiers, dossiersOf(edition, m_painters.chart, m_options.log.query.people));
    if (m_rumours)
        write(*m_rumours, m_options.rumours, rumourTablesOf(edition));
}

} // namespace hearsay
