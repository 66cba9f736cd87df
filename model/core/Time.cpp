#include "core/Time.h"

#include "core/Text.h"

#include <algorithm>

namespace hearsay {

std::string clockText(Seconds time)
{
    const auto whole = static_cast<long long>(std::clamp(time, 0.0, 1e15));
    const auto twoDigits = [](long long value) { return (value < 10 ? ":0" : ":") + std::to_string(value); };
    if (whole < 3600)
        return std::to_string(whole / 60) + twoDigits(whole % 60);
    return std::to_string(whole / 3600) + twoDigits(whole / 60 % 60) + twoDigits(whole % 60);
}

std::string durationText(Seconds time)
{
    return time < 60 ? numberText(time, time < 1 ? 2 : 1) + " s" : clockText(time);
}

} // namespace hearsay
