#pragma once

#include "formats/markup/Chart.h"
#include "formats/notes/Note.h"

#include <deque>

namespace hearsay::notes {

/// A tie that stands apart from its people, as an arrow does.
struct DrawnTie {
    std::size_t from = 0;
    std::size_t to = 0;
    std::string label;
    std::optional<bool> isDirected;
    std::size_t line = 0;
    bool isAside = false; ///< It is from a chart among notes, which may be about anything.
    bool isSecret = false;
    std::optional<float> strength;
};

/// All that a folder, a chart or a list says, and which note each name stands for.
class Notebook {
public:
    std::size_t add(Note note);
    /// A box that shows a note, or has its name, is that note. If the chart `isAside`, other boxes are of no sort yet.
    void add(const Chart& chart, bool isAside, const ImportChoices& choices);
    /// Once notes have changed their sorts, which decide what a name stands for.
    void enterAgain();
    void addPicture(const std::string& path);

    /// As Obsidian would follow it from that note, or else by an alias or an id. A bare name may be a forename.
    [[nodiscard]] std::optional<std::size_t> find(const Link& link, const Note* from = nullptr) const;
    [[nodiscard]] bool knows(std::string_view name) const;
    /// Its path within the folder. Empty if there is no such file.
    [[nodiscard]] std::string pictureCalled(std::string_view name, const Note& from) const;

    std::deque<Note> notes;
    std::vector<DrawnTie> drawn;
    bool isData = false;   ///< JSON or YAML, in which people go by ids.
    bool isFolder = false; ///< So all its pictures are known.

private:
    using Index = std::unordered_map<std::string, std::size_t>;

    void enter(Index& index, std::string key, std::size_t note);

    Index m_byPath, m_bySpelling, m_byName, m_byAlias, m_byForename;
    std::unordered_map<std::string, std::string> m_pictures; ///< By path, and by name.
};

/// Feeds them to a `NetworkBuilder`. Throws `InputError`.
[[nodiscard]] Scenario castOf(Notebook& notebook, const Import& import);

} // namespace hearsay::notes
