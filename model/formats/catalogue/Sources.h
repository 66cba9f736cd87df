#pragma once

#include "formats/catalogue/CastFormats.h"

namespace hearsay {

/// A file, or one sheet of a workbook, on its way in.
struct Source {
    /// The order in which they are read, so that each may name the people of those before it.
    enum class Turn : std::uint8_t { Scenario, Sheet, Graph, Ties };

    const CastFormat* format = nullptr;
    std::string bytes;
    ImportChoices choices; ///< Those that fit it.
    Turn turn = Turn::Graph;
    Scenario part; ///< Once it is read.

    [[nodiscard]] bool isScenario() const { return turn == Turn::Scenario; }
};

/// Each gets its entry in `readings`. Throws `InputError`.
[[nodiscard]] std::vector<Source> sourcesOf(const std::vector<std::string>& paths, const ImportChoices& choices,
                                            Diagnostics& diagnostics, std::vector<FileReading>& readings);

} // namespace hearsay
