#include "core/Maths.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hearsay {
namespace {

using std::numbers::ln2;
using std::numbers::pi;

double sineOfTurns(double turns)
{
    turns -= std::round(turns);
    if (std::abs(turns) > 0.25)
        turns = std::copysign(0.5, turns) - turns;
    const double angle = 2 * pi * turns;
    double series = 1;
    for (int n = 20; n > 0; n -= 2)
        series = 1 - series * angle * angle * (1.0 / (n * (n + 1)));
    return angle * series;
}

} // namespace

double sine(double radians)
{
    return sineOfTurns(radians / (2 * pi));
}

double cosine(double radians)
{
    return sineOfTurns(radians / (2 * pi) + 0.25);
}

double logarithm(double number)
{
    return binaryLogarithm(number) * ln2;
}

double binaryLogarithm(double number)
{
    int exponent = 0;
    double fraction = std::frexp(number, &exponent);
    if (fraction < std::numbers::sqrt2 / 2) {
        fraction *= 2;
        --exponent;
    }
    const double ratio = (fraction - 1) / (fraction + 1);
    double series = 0;
    for (int n = 21; n > 0; n -= 2)
        series = 1.0 / n + series * ratio * ratio;
    return exponent + 2 * ratio * series / ln2;
}

double exponential(double power)
{
    constexpr double beyondAnyDouble = 800;
    power = std::clamp(power, -beyondAnyDouble, beyondAnyDouble);
    const double doublings = std::round(power / ln2);
    const double rest = power - doublings * ln2;
    double series = 1;
    for (int n = 14; n > 0; --n)
        series = 1 + series * rest / n;
    return std::ldexp(series, static_cast<int>(doublings));
}

} // namespace hearsay
