#include "core/Limits.h"

#include "formats/files/Files.h"
#include "formats/importing/Tally.h"

#include "formats/notes/NoteReaders.h"
#include "formats/notes/NoteText.h"
#include "formats/notes/Notebook.h"
#include "formats/notes/SidePages.h"
#include "formats/notes/Sorting.h"
#include "pictures/Pictures.h"

#include <filesystem>

namespace hearsay {
namespace notes {
namespace {

namespace fs = std::filesystem;

class FolderReader {
public:
    explicit FolderReader(const Import& import) : m_import(import), m_root(import.file())
    {
        m_notebook.isFolder = true;
    }

    Scenario read()
    {
        list();
        const std::string name = fs::weakly_canonical(m_root).filename().string();
        for (std::size_t done = 0; const std::string& path : m_notePaths) {
            if (m_import.choices.progress)
                m_import.choices.progress(done++, m_notePaths.size());
            add(path, name);
        }
        leaveOutSidePages(m_notebook);
        for (Note& section : m_sections) {
            if (!m_notebook.knows(section.name)) // An index may only repeat their own note.
                m_notebook.add(std::move(section));
        }
        const bool isAside = !m_notePaths.empty();
        for (const std::string& path : m_chartPaths) {
            attempt([&] {
                const std::string text = textOf(path);
                m_notebook.add(extensionOf(path) == ".canvas" ? canvasIn(text, fileOf(path))
                                                              : flowchartIn(text, {fileOf(path)}),
                               isAside, m_import.choices);
            });
        }
        for (const auto& [file, chart] : m_fenced) {
            if (chart.text.find("graph") != std::string::npos || chart.text.find("flowchart") != std::string::npos)
                attempt([&, &file = file, &chart = chart] {
                    m_notebook.add(flowchartIn(chart.text, {file, chart.line}), true, m_import.choices);
                });
        }
        return castOf(m_notebook, m_import);
    }

private:
    [[nodiscard]] std::string fileOf(const std::string& path) const { return (m_root / path).string(); }

    void list()
    {
        Tally links;
        for (std::vector<std::string> folders{""}; !folders.empty();) {
            const std::string folder = std::move(folders.back());
            folders.pop_back();
            std::error_code fault;
            for (fs::directory_iterator entry(m_root / folder, fault); !fault && entry != fs::directory_iterator();
                 entry.increment(fault)) {
                const std::string name = entry->path().filename().string();
                std::error_code isGone;
                if (name.starts_with('.') || name == "node_modules")
                    continue;
                if (entry->is_symlink(isGone))
                    links.add(0, [&] { return "did not follow the symbolic link " + inQuotes(folder + name); });
                else if (entry->is_directory(isGone))
                    folders.push_back(folder + name + '/');
                else if (entry->is_regular_file(isGone)
                         && (!m_import.choices.onlyNotes || m_import.choices.onlyNotes->contains(folder + name)))
                    take(folder + name);
            }
            if (fault) // Or its people would be taken to have been deleted.
                throw InputError({fileOf(folder)}, "cannot be read: " + fault.message());
        }
        links.report(m_import);
        if (m_notePaths.empty() && m_chartPaths.empty())
            throw InputError({m_import.file()}, "there are no Markdown notes in this folder");
        for (const std::string& path : m_picturePaths)
            m_notebook.addPicture(path);
    }

    void take(const std::string& path)
    {
        const std::string extension = extensionOf(path);
        if ((extension == ".md" || extension == ".markdown") && !path.ends_with(".excalidraw.md"))
            m_notePaths.insert(path);
        else if (extension == ".canvas" || extension == ".mmd" || extension == ".mermaid")
            m_chartPaths.insert(path);
        else if (isCalledPicture(path))
            m_picturePaths.insert(path);
        if (m_notePaths.size() + m_chartPaths.size() > limits::notes)
            throw InputError({m_import.file()}, "this is " + overLimit(limits::notes, "notes"));
    }

    bool attempt(const auto& work)
    try {
        work();
        return true;
    } catch (const InputError& error) {
        m_import.diagnostics.warn(error.errors().front().where,
                                  error.errors().front().cause + ". The other notes are read");
        return false;
    }

    [[nodiscard]] std::string bytesOf(const std::string& path) const
    {
        std::error_code isGone;
        if (m_notePaths.contains(path) && fs::file_size(fileOf(path), isGone) > limits::noteMegabytes << 20 && !isGone)
            throw InputError({fileOf(path)}, "this is " + overLimit(limits::noteMegabytes, "MB for a note"));
        return readBytes(fileOf(path));
    }

    [[nodiscard]] std::string textOf(const std::string& path) const { return decodeText(bytesOf(path), fileOf(path)); }

    void add(const std::string& path, std::string_view root)
    {
        Note note{.path = Encoding().decodeLeniently(path)};
        std::string bytes;
        std::string text;
        note.isDamaged = !attempt([&] { text = decodeText(bytes = bytesOf(path), fileOf(path)); });
        if (note.isDamaged && bytes.find('\0') == std::string::npos)
            text = Encoding().decodeLeniently(bytes);
        Diagnostics faults;
        std::vector<FencedChart> charts = readNote(note, text, fileOf(path), faults);
        sortNote(note, root, m_import.choices);
        if ((note.sort == NoteSort::Other || note.ground == "its name") && !note.isChosen
            && sortOfHolder(stemOf(path)) == NoteSort::Person)
            std::ranges::move(peopleWithin(text, m_import.choices), std::back_inserter(m_sections));
        if (note.isDamaged)
            m_import.reading.damaged.emplace(stemOf(note.path));
        if (note.sort != NoteSort::Template) {
            for (const Diagnostic& fault : faults.warnings())
                m_import.diagnostics.warn(fault.where, fault.cause);
            for (FencedChart& chart : charts)
                m_fenced.emplace_back(fileOf(path), std::move(chart));
        }
        if (!note.isOpen() && note.sort > NoteSort::Secret)
            std::tie(note.remarks, note.links) = std::pair(std::vector<Remark>(), Links());
        if (m_bytesKept += note.remarks.empty() ? 0 : bytes.size(); m_bytesKept > limits::fileMegabytes << 20)
            throw InputError({m_import.file()}, "its notes are " + overLimit(limits::fileMegabytes, "MB"));
        m_notebook.add(std::move(note));
    }

    const Import& m_import;
    fs::path m_root;
    Notebook m_notebook;
    std::set<std::string> m_notePaths, m_chartPaths, m_picturePaths;
    std::vector<std::pair<std::string, FencedChart>> m_fenced; ///< With their files.
    std::vector<Note> m_sections;                              ///< Of notes such as "NPCs.md".
    std::size_t m_bytesKept = 0;
};

Scenario castOfChart(const Chart& chart, const Import& import)
{
    Notebook notebook;
    notebook.add(chart, false, import.choices);
    return castOf(notebook, import);
}

} // namespace
} // namespace notes

Scenario parseNoteFolder(std::string_view, const Import& import)
{
    return notes::FolderReader(import).read();
}

Scenario parseNote(std::string_view bytes, const Import& import)
{
    using namespace notes;
    if (bytes.size() > limits::noteMegabytes << 20)
        throw InputError({import.file()}, "this is " + overLimit(limits::noteMegabytes, "MB for a note"));
    Note note{.path = Encoding().decodeLeniently(fs::path(import.file()).filename().string())};
    const std::string text = decodeText(bytes, import.file());
    const std::vector<FencedChart> charts = readNote(note, text, import.file(), import.diagnostics);
    sortNote(note, {}, import.choices);
    Notebook notebook;
    for (Note& person :
         note.isChosen || note.ground == "its type" ? std::vector<Note>() : peopleWithin(text, import.choices))
        notebook.add(std::move(person));
    const bool isOfMany = !notebook.notes.empty();
    if (note.isOpen() && charts.empty())
        note.takeFor(NoteSort::Person, "being alone");
    const bool isPerson = isOfMany || note.sort == NoteSort::Person;
    if (!isOfMany && (isPerson || charts.empty()))
        notebook.add(std::move(note));
    std::vector<Diagnostic> faults;
    for (const FencedChart& chart : charts) {
        try {
            notebook.add(flowchartIn(chart.text, {import.file(), chart.line}), isPerson, import.choices);
        } catch (const InputError& error) {
            faults.push_back(error.errors().front());
        }
    }
    if (notebook.notes.empty() && !faults.empty())
        throw InputError(faults);
    for (const Diagnostic& fault : faults)
        import.diagnostics.warn(fault.where, fault.cause);
    return castOf(notebook, import);
}

Scenario parseCanvas(std::string_view bytes, const Import& import)
{
    return notes::castOfChart(notes::canvasIn(decodeText(bytes, import.file()), import.file()), import);
}

Scenario parseMermaid(std::string_view bytes, const Import& import)
{
    return notes::castOfChart(notes::flowchartIn(decodeText(bytes, import.file()), {import.file()}), import);
}

} // namespace hearsay
