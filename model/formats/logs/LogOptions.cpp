#include "formats/logs/LogOptions.h"

#include "core/Text.h"

namespace hearsay {

bool isInkName(std::string_view name)
{
    return !name.empty() && (name[0] < '0' || name[0] > '9')
           && lowercase(name).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string::npos;
}

} // namespace hearsay
