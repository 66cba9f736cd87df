#pragma once

#include "commands/Commands.h"

#include <functional>

namespace hearsay {

/// Does what the arguments say, and gives the exit status: 0 for success, 1 if a file is at fault, 2 for wrong usage.
/// With no command it calls `openWindow`, with the file if one is named.
[[nodiscard]] int runCommandLine(std::vector<std::string> arguments, const Console& console,
                                 const std::function<int(const std::string&)>& openWindow);

} // namespace hearsay
