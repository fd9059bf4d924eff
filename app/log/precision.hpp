// Infers two precisions from a log's numbers: how many decimal digits they were printed with, which
// bounds the noise of each sample, and how many bits the camera stored them in, which bounds the
// roll that rounding can explain.
#pragma once

#include <optional>

#include "trace/trace.hpp"

namespace orbitlab::app::diagnosis {

/// Infers the printf format of a set of numbers: %f, with a fixed number of decimals, or %g, with a
/// fixed number of significant digits.
class PrintedDigits {
 public:
  void add(double value);
  /// The value of the last printed digit in a number of this magnitude. 0 if none was added.
  [[nodiscard]] double last_digit_at(double magnitude) const;

 private:
  int max_decimals_ = 0;
  double last_decimal_ = 0;  ///< 10^-max_decimals_
  int max_significant_digits_ = 0;
  int exponent_of_longest_ = 0;  ///< Of the first value that had `max_significant_digits_`.
  /// For %g, the last digit of the numbers from 1 to 10. The format counts as %f until two values
  /// with different exponents have both had `max_significant_digits_`.
  std::optional<double> last_significant_digit_;
};

struct LogPrecision {
  PrintedDigits position;
  PrintedDigits up;
  /// The most that printing can have turned an axis, in a log of directions, quaternions or
  /// matrices. Empty for look-at poses, where it depends on the pose.
  std::optional<double> orientation_noise_rad;
  /// The significant bits that the camera stores its eye, up or quaternion in: 24 for float, and
  /// fewer for a narrower type. Empty for double, or if too few digits were printed to tell.
  std::optional<int> stored_bits;
  bool stores_quaternion = false;  ///< `stored_bits` is that of the camera's quaternion.
};

/// Reads only the first few thousand numbers that change.
LogPrecision measure_precision(const Trace& trace);

}  // namespace orbitlab::app::diagnosis
