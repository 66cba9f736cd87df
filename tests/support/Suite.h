#pragma once

#include <QTest>

#include <map>
#include <string>

namespace hearsay::test {

using SuiteRunner = int (*)(int argc, char** argv);

/// By the name of their class.
[[nodiscard]] std::map<std::string, SuiteRunner>& suites();

/// Adds a class of tests to the program that it is linked into. It runs with that kind of application, or with none.
template <typename Tests, typename Application = void>
class Suite {
public:
    Suite()
    {
        const std::string name = Tests::staticMetaObject.className();
        suites()[name.substr(name.rfind(':') + 1)] = run;
    }

private:
    static int run(int argc, char** argv)
    {
        std::shared_ptr<QCoreApplication> application;
        if constexpr (!std::is_void_v<Application>) {
            QCoreApplication::setAttribute(Qt::AA_Use96Dpi);
            application = std::make_shared<Application>(argc, argv);
        }
        Tests tests;
        return QTest::qExec(&tests, argc, argv);
    }
};

} // namespace hearsay::test
