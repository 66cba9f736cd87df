#include "commands/CommandLine.h"

#include <iostream>

int main(int argc, char** argv)
{
    return hearsay::runCommandLine({argv + 1, argv + argc}, {std::cout, std::cerr},
                                   [&](const std::string&) { return 0; });
}
