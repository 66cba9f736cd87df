#include "support/Program.h"

#include "commands/CommandLine.h"

#include <sstream>

namespace hearsay::test {

Result hearsayWith(const Texts& arguments, bool isTerminal)
{
    std::ostringstream out;
    std::ostringstream errors;
    const int status = runCommandLine(arguments, {out, errors, isTerminal}, [](const std::string&) { return 99; });
    return {status, out.str(), errors.str()};
}

} // namespace hearsay::test
