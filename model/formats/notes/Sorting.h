#pragma once

#include "formats/notes/Notebook.h"

// How a note shows what it is.
namespace hearsay::notes {

/// An age, a gender or the like, near its top.
[[nodiscard]] bool hasFieldsOfPerson(const Note& note);
/// What a folder's name, a frame's label or a list's key says that those within it are, as "NPCs" does.
[[nodiscard]] std::optional<NoteSort> sortOfHolder(std::string_view name);
/// "Minor NPCs" and "Town Guards" do.
[[nodiscard]] bool namesMany(std::string_view name);
/// What a choice may call a note: its path or its name, and then each of its folders, from the innermost.
[[nodiscard]] std::vector<std::string> namesOfPath(const std::string& path);
/// True if the author has said what it is, by its path, its name or its folder.
bool sortAsChosen(Note& note, const ImportChoices& choices);
/// True if its type says.
bool sortByType(Note& note);
/// By the author's choice, or else its place, type, name, tags and fields. `root` is the name of the folder imported.
void sortNote(Note& note, std::string_view root, const ImportChoices& choices);

} // namespace hearsay::notes
