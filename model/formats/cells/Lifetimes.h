#pragma once

#include "formats/importing/Import.h"

namespace hearsay {

/// What a row says of when somebody lived.
struct Lifetime {
    Person* person = nullptr;
    std::optional<float> born;
    std::optional<float> died;
    bool isAgeExact = false; ///< It is a number, and no word such as "adult".
};

/// Works out ages from the years. If the author has chosen a year, everybody is as they were in it, and the reading
/// is told who was not yet born.
void settleLifetimes(const std::vector<Lifetime>& lifetimes, const Import& import);

} // namespace hearsay
