#include "benchmarks/Bench.h"

#include <QApplication>

#include <cstdio>

namespace hearsay::bench {
namespace {

void print(const std::string& measure, double value, const std::string& unit, const QString& verdict)
{
    std::printf("  %-58s %10.2f %-8s %s\n", measure.c_str(), value, unit.c_str(), qPrintable(verdict));
    std::fflush(stdout);
}

} // namespace

void report(const std::string& measure, double value, const std::string& unit)
{
    print(measure, value, unit, {});
}

void reportAtLeast(const std::string& measure, double value, const std::string& unit, double target)
{
    print(measure, value, unit, QString("%1: at least %2").arg(value >= target ? "met" : "MISSED").arg(target));
}

void reportAtMost(const std::string& measure, double value, const std::string& unit, double target)
{
    print(measure, value, unit, QString("%1: at most %2").arg(value <= target ? "met" : "MISSED").arg(target));
}

} // namespace hearsay::bench

int main(int argc, char** argv)
{
    using namespace hearsay::bench;
    const QApplication application(argc, argv);
    const QStringList wanted = QApplication::arguments().mid(1);
    for (const auto& [name, measure] : {std::pair<const char*, void (*)()>("crowd", benchCrowd),
                                        {"minds", benchMinds},
                                        {"memory", benchMemory},
                                        {"library", benchLibrary},
                                        {"skip", benchSkip},
                                        {"sift", benchSift},
                                        {"window", benchWindow},
                                        {"launch", benchLaunch},
                                        {"workbench", benchWorkbench},
                                        {"editing", benchEditing},
                                        {"bulk", benchBulk},
                                        {"import", benchImport},
                                        {"study", benchStudy},
                                        {"what-if", benchWhatIf}}) {
        if (wanted.isEmpty() || wanted.contains(name)) {
            std::printf("%s\n", name);
            measure();
        }
    }
}
