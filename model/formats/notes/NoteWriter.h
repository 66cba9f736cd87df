#pragma once

#include "scenario/Scenario.h"

namespace hearsay {

/// More Markdown for a folder of notes, in which an import finds no people, ties or fields.
struct NoteExtras {
    struct Page {
        std::string title;
        std::string markdown;
    };

    std::map<std::string, std::string> ofPeople; ///< By id, for the end of their notes.
    std::vector<Page> pages;                     ///< Each becomes a note in "Stories".
};

/// By id, a link such as "[[Ann Weir]]" to the note that each person gets.
[[nodiscard]] std::map<std::string, std::string> noteLinksOf(const Scenario& scenario);
/// The bytes of each note, portrait and canvas, by its path within the folder.
[[nodiscard]] std::map<std::string, std::string> noteFilesOf(const Scenario& scenario, const NoteExtras& extras);

} // namespace hearsay
