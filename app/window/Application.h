#pragma once

#include <string>

namespace hearsay {

/// Shows the window until it is closed, and gives the exit status. Throws `UsageError` if there is no display.
int runApplication(int& argc, char** argv, const std::string& file);

} // namespace hearsay
