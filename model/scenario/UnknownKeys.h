#pragma once

#include <map>
#include <string>

namespace hearsay {

/// Keys that this release does not know, each with its value as JSON text. They survive a save.
using UnknownKeys = std::map<std::string, std::string>;

} // namespace hearsay
