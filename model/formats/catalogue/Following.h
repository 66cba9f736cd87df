#pragma once

#include "formats/catalogue/Sources.h"
#include "formats/catalogue/UnknownAges.h"

// Notes, charts and lists stay the source of their people: importing one again updates them.
namespace hearsay {

/// The cast that such sources are read into.
struct Groundwork {
    std::optional<Scenario> cast;
    bool isFromFolder = false; ///< It had no part in a folder that Hearsay wrote, and took in that folder's scenario.
};

/// Made of the `open` scenario, those among the sources, which are taken out, and those kept in folders. Each source
/// gets the choices that it was last read with.
[[nodiscard]] Groundwork groundworkOf(std::vector<Source>& sources, std::vector<FileReading>& readings,
                                      const Scenario* open, Diagnostics& diagnostics);

/// Brings a source's part into the cast. Whoever's age is to be judged anew is taken out of `written`.
/// True if it had been read before.
bool follow(Scenario& cast, Source& source, FileReading& reading, UnknownAges& ages, std::set<std::string>& written,
            Diagnostics& diagnostics);

} // namespace hearsay
