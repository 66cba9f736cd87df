#pragma once

#include <chrono>
#include <string>

namespace hearsay::bench {

[[nodiscard]] double millisecondsOf(const auto& work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

void report(const std::string& measure, double value, const std::string& unit);
void reportAtLeast(const std::string& measure, double value, const std::string& unit, double target);
void reportAtMost(const std::string& measure, double value, const std::string& unit, double target);

void benchCrowd();
void benchMinds();
void benchMemory();
void benchLibrary();
void benchSkip();
void benchSift();
void benchWindow();
void benchWorkbench();
void benchEditing();
void benchBulk();
void benchImport();
void benchStudy();
void benchWhatIf();

} // namespace hearsay::bench
