#pragma once

#include "formats/casts/Attributes.h"
#include "formats/notes/Notebook.h"

namespace hearsay::notes {

/// Turns what a person's note says into the cells that their row would have in a character sheet.
class Describer {
public:
    Describer(Columns& columns, const Notebook& notebook, const Import& import)
        : m_columns(columns), m_notebook(notebook), m_import(import)
    {
    }

    [[nodiscard]] Attributes cellsOf(const Note& note);

private:
    [[nodiscard]] ColumnRole roleOf(const Remark& remark, const std::string& value) const;
    void add(const std::string& heading, ColumnRole role, std::string_view text);
    void addPortrait(const Note& note);

    Columns& m_columns;
    const Notebook& m_notebook;
    const Import& m_import;
    std::set<std::string> m_traits;
    Attributes m_cells;
};

/// Of a note that is one. `idOf` gives the id of a note's person or group, or nothing. Unset if it is about nobody.
[[nodiscard]] std::optional<Secret> secretIn(const Note& note, const Notebook& notebook,
                                             const std::function<std::string(std::size_t)>& idOf);

} // namespace hearsay::notes
