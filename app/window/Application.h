#pragma once

#include <string>

namespace hearsay {

/// Points Qt at the plugins of an archive that carries them. Its `qt.conf` serves only once there is an application,
/// and commands read pictures without one.
void useCarriedPlugins();

/// Shows the window until it is closed, and gives the exit status. Throws `UsageError` if there is no display.
int runApplication(int& argc, char** argv, const std::string& file);

} // namespace hearsay
