#pragma once

#include "commands/Commands.h"

namespace CLI {
class App;
}

namespace hearsay {

/// Every command and its options. Parsing then performs the command that is named, or sets `file` for the window.
void defineOptions(CLI::App& app, std::string& file, const Console& console);

} // namespace hearsay
