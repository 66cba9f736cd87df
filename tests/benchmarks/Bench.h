#pragma once

#include <chrono>
#include <ctime>
#include <string>

namespace hearsay::bench {

[[nodiscard]] double millisecondsOf(const auto& work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

[[nodiscard]] inline double millisecondsOn(clockid_t clock)
{
    timespec time{};
    clock_gettime(clock, &time);
    return 1e3 * static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_nsec);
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
void benchLaunch();
void benchWorkbench();
void benchEditing();
void benchBulk();
void benchImport();
void benchStudy();
void benchWhatIf();

} // namespace hearsay::bench
