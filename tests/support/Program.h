#pragma once

#include "support/Sketch.h"

namespace hearsay::test {

struct Result {
    int status = 0;
    std::string out;
    std::string errors;
};

/// Runs a command as the program would. Asking for the window gives the status 99.
Result hearsayWith(const Texts& arguments, bool isTerminal = false);

} // namespace hearsay::test
