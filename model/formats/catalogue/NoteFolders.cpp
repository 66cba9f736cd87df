#include "formats/catalogue/NoteFolders.h"

#include "formats/catalogue/Importing.h"
#include "formats/files/Files.h"
#include "formats/files/OutputFile.h"
#include "formats/markup/Links.h"
#include "formats/scenarios/ScenarioFile.h"
#include "formats/updating/Memory.h"

#include <filesystem>
#include <fstream>

namespace hearsay {
namespace {

const std::string keptScenarioPath = ".hearsay/scenario.hearsay";
const std::string ledgerPath = ".hearsay/written.txt"; ///< A line for each file: its digest, and its path.

bool passesSymbolicLink(const std::filesystem::path& folder, const std::filesystem::path& path)
{
    std::error_code isMissing;
    return !path.empty()
           && (std::filesystem::is_symlink(folder / path, isMissing) || passesSymbolicLink(folder, path.parent_path()));
}

std::string ledgerLineOf(const std::string& path, std::string_view bytes)
{
    return std::to_string(updating::Memory::digestOf({bytes})) + ' ' + path;
}

class FolderWriter {
public:
    explicit FolderWriter(const std::string& folder) : m_folder(folder)
    {
        if (!std::filesystem::exists(m_folder))
            return;
        const bool hasLedger = std::filesystem::exists(m_folder / ledgerPath);
        std::set<std::string> lines, paths;
        for (const std::string ledger = hasLedger ? readBytes(m_folder / ledgerPath) : "";
             const std::string_view line : linesOf(ledger)) {
            lines.emplace(line);
            paths.emplace(line.substr(line.find(' ') + 1));
        }
        for (const auto& entry : std::filesystem::recursive_directory_iterator(m_folder)) {
            const std::string path = entry.path().lexically_relative(m_folder).generic_string();
            if (entry.is_directory() && !entry.is_symlink())
                continue;
            if (!hasLedger && !path.starts_with('.'))
                refuse(path, "is in a folder that Hearsay did not write");
            const bool mayBeOwn = paths.contains(path) && entry.is_regular_file() && !entry.is_symlink();
            if (const std::string line = mayBeOwn ? ledgerLineOf(path, readBytes(entry.path())) : "";
                mayBeOwn && lines.contains(line))
                m_own.emplace(path, line);
            else
                m_others.emplace(placeTakenBy(path), path);
        }
    }

    void requireRoomFor(const std::string& path) const
    {
        if (passesSymbolicLink(m_folder, path))
            refuse(path, "is behind a symbolic link");
        if (const auto other = m_others.find(placeTakenBy(path)); other != m_others.end() && path != ledgerPath)
            refuse(other->second, "is not as Hearsay left it, and would be replaced");
    }

    /// The ledger has them first, so that it still knows every file if this is cut short.
    void write(const std::map<std::string, std::string>& files)
    {
        for (const auto& [path, bytes] : files)
            m_written.push_back(ledgerLineOf(path, bytes));
        writeLedger();
        for (const auto& [path, bytes] : files) {
            if (const auto own = m_own.extract(path); !own || own.mapped() != ledgerLineOf(path, bytes))
                put(path, bytes);
        }
    }

    void removeWhatIsStale()
    {
        for (const std::string& path : std::views::keys(m_own))
            std::filesystem::remove(m_folder / path);
        m_own.clear();
        writeLedger();
    }

private:
    /// A link finds a note by its name, in whatever folder.
    static std::string placeTakenBy(const std::string& path)
    {
        return folded(extensionOf(path) == ".md" && !path.starts_with('.') ? notes::stemOf(path) : path);
    }

    [[noreturn]] void refuse(const std::string& path, const std::string& cause) const
    {
        throw InputError({m_folder / path}, "this " + cause + ", so nothing is written. Give a new or empty folder");
    }

    void put(const std::string& path, std::string_view bytes) const
    {
        std::filesystem::create_directories((m_folder / path).parent_path());
        if (path.starts_with('.') || std::filesystem::exists(m_folder / path))
            return writeWhole(m_folder / path, bytes);
        // It replaces nothing, so need not wait for the disk, which for thousands of notes takes minutes.
        std::ofstream file(m_folder / path, std::ios::binary);
        if (!file.write(bytes.data(), std::ssize(bytes)).flush())
            throw InputError({m_folder / path}, "cannot be written");
    }

    void writeLedger() const
    {
        std::vector<std::string> lines = m_written;
        std::ranges::copy(std::views::values(m_own), std::back_inserter(lines));
        put(ledgerPath, joined(lines, "\n") + '\n');
    }

    std::filesystem::path m_folder;
    std::map<std::string, std::string> m_own;    ///< The line of each file that is as it was written.
    std::map<std::string, std::string> m_others; ///< The path of each other file, by the place that it takes.
    std::vector<std::string> m_written;
};

} // namespace

void writeNotes(const Scenario& scenario, const std::string& folder, const NoteExtras& extras)
try {
    if (scenario.people.empty())
        throw InputError({folder}, "there are no people to write notes of");
    const std::map<std::string, std::string> files = noteFilesOf(scenario, extras);
    const auto paths = std::views::keys(files);
    FolderWriter writer(folder);
    for (const std::string& path : paths)
        writer.requireRoomFor(path);
    writer.requireRoomFor(keptScenarioPath);
    writer.requireRoomFor(ledgerPath);
    writer.write(files);

    // What the notes say now is what a later import measures their changes against.
    Scenario kept = scenario;
    kept.sources.reset();
    Diagnostics unwanted;
    const ImportChoices choices{.onlyNotes = std::set(paths.begin(), paths.end())};
    kept.sources = importFiles({folder}, choices, unwanted, nullptr, &kept).scenario.sources;
    writer.write({{keptScenarioPath, scenarioText(kept)}});
    writer.removeWhatIsStale();
} catch (const std::filesystem::filesystem_error& error) {
    throw InputError({error.path1().empty() ? folder : error.path1().string()},
                     "cannot be written: " + error.code().message());
}

std::optional<Scenario> scenarioKeptIn(const std::string& folder, Diagnostics& diagnostics)
try {
    const std::filesystem::path path = std::filesystem::path(folder) / keptScenarioPath;
    if (std::error_code isMissing;
        !std::filesystem::is_regular_file(path, isMissing) || passesSymbolicLink(folder, keptScenarioPath))
        return std::nullopt;
    Scenario kept = parseScenario(readText(path), path, diagnostics);
    if (!kept.sources || kept.sources->empty())
        return std::nullopt;
    kept.sources = std::vector{updating::movedTo(kept.sources->back(), folder)};
    return kept;
} catch (const InputError& error) {
    diagnostics.warn(error.errors().front().where, error.errors().front().cause + ". Only the notes are read");
    return std::nullopt;
}

} // namespace hearsay
