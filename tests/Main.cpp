// Runs one class of tests: `model-tests GuardTest [FUNCTION]...`. Each gets a process of its own.
#include "support/Suite.h"

#include <iostream>

std::map<std::string, hearsay::test::SuiteRunner>& hearsay::test::suites()
{
    static std::map<std::string, SuiteRunner> all;
    return all;
}

int main(int argc, char** argv)
{
    const auto& suites = hearsay::test::suites();
    const auto suite = argc > 1 ? suites.find(argv[1]) : suites.end();
    if (suite == suites.end()) {
        std::cerr << "Name one of these:\n";
        for (const auto& [name, run] : suites)
            std::cerr << "  " << name << '\n';
        return 2;
    }
    argv[1] = argv[0];
    return suite->second(argc - 1, argv + 1);
}
