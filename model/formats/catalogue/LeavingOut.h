#pragma once

#include "formats/catalogue/Sources.h"

namespace hearsay {

/// Takes the groups, places, things and the like out of the people of every source, whichever one shows what they are.
/// A group's members are put in it. `written` are the ids of those in a scenario, who are people whatever is said.
void leaveOutEntities(std::vector<Source>& sources, const std::vector<FileReading>& readings,
                      const std::set<std::string>& written, Diagnostics& diagnostics);

} // namespace hearsay
