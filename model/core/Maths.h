#pragma once

namespace hearsay {

// Each platform's own library rounds these in its own way, and a run would follow it. These use only + - * and /.

[[nodiscard]] double sine(double radians);
[[nodiscard]] double cosine(double radians);
/// Natural, of a number above zero.
[[nodiscard]] double logarithm(double number);
[[nodiscard]] double binaryLogarithm(double number);
[[nodiscard]] double exponential(double power);

} // namespace hearsay
