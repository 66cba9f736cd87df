#include "formats/PointerTrack.h"

#include "core/Text.h"
#include "formats/Table.h"

namespace hearsay {

std::vector<TimedInput> parsePointerTrack(std::string_view text, const std::string& file, Diagnostics& diagnostics)
{
    std::vector<TimedInput> track;
    readTable(text, file, {{{"t", "time", "seconds"}, true}, {{"x"}, true}, {{"y"}, true}}, diagnostics,
              [&](const Row& row) {
                  const std::optional<double> t = row.number(0);
                  const std::optional<double> x = row.number(1);
                  const std::optional<double> y = row.number(2);
                  if (!t || *t < 0)
                      throw InputError(row.where(), "\"t\" needs a time in seconds, 0 or more");
                  if (!track.empty() && *t < track.back().t)
                      throw InputError(row.where(), "the time goes back from " + numberText(track.back().t) + " to "
                                                        + numberText(*t) + ". Sort the rows by \"t\"");
                  if (x.has_value() != y.has_value())
                      throw InputError(
                          row.where(),
                          "only one of \"x\" and \"y\" is given. Leave both empty for a pointer that is off the stage");
                  const auto metres = [](double value) { return static_cast<float>(std::clamp(value, -1e5, 1e5)); };
                  track.push_back({*t, PointerMove{x ? std::optional(Vec2{metres(*x), metres(*y)}) : std::nullopt}});
              });
    return track;
}

} // namespace hearsay
