#pragma once

#include "formats/studies/StudyTable.h"

namespace hearsay {

/// The parts of one study, from the first to the last.
struct AllParts {
    StudyDescription description;
    std::vector<std::string> paths;
};

/// Throws `InputError` if the parts overlap, if any is missing, or if they come from different studies.
[[nodiscard]] AllParts gatherParts(const std::vector<std::string>& paths);

} // namespace hearsay
