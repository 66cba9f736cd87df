#pragma once

#include "formats/importing/Import.h"
#include "formats/recordings/Recording.h"

namespace hearsay {

struct Imported {
    Scenario scenario;
    bool isScenario = false;            ///< The first file was one, and not of another format.
    std::optional<Recording> recording; ///< If the one file was one.
    bool holdsOpen = false; ///< The scenario is the open one with the files merged in, as notes and the like are.
    bool isUpdate = false;  ///< One of the files had been imported into it before.
};

/// Reads files of any format and merges them, the earlier standing where two disagree. Ties may name the people of a
/// table that comes before or after them. Throws `InputError`, and even then tells `readings` how far it got.
/// If they are to be merged into a scenario that is `open`, its people keep their ids in them.
[[nodiscard]] Imported importFiles(const std::vector<std::string>& paths, const ImportChoices& choices,
                                   Diagnostics& diagnostics, std::vector<FileReading>* readings = nullptr,
                                   const Scenario* open = nullptr);

/// What to call a world that was imported from there: "vault" of "vault/", and "cast" of "cast.csv".
[[nodiscard]] std::string titleFrom(const std::string& path);

} // namespace hearsay
