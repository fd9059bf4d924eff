// How finely a log's numbers were printed, and how finely its camera stored them.
#pragma once

#include <optional>

#include "trace/trace.hpp"

namespace orbitlab::app::diagnosis {

/// Covers both %f, with its fixed decimals, and %g, with its fixed significant digits.
class PrintedDigits {
 public:
  void include(double value);
  /// The gap between neighbouring printed numbers of this size. 0 if none were included.
  [[nodiscard]] double step_at(double size) const;

 private:
  int decimals_ = 0;
  int significant_ = 0;
  double decimal_step_ = 0;
  int longest_exponent_ = 0;  ///< Of a value with all the significant digits.
  double step_at_one_ = 0;    ///< 0 unless values of two sizes have them all, which shows %g.
};

struct LogDigits {
  PrintedDigits position;
  PrintedDigits up;
  /// What the digits of a direction, a quaternion or a matrix can have turned an axis by.
  std::optional<double> turn_noise_rad;
  /// The eye, the up or the orientation's quaternion only ever takes values with this many
  /// significant bits: 24 at most.
  std::optional<int> stored_bits;
  bool stores_quaternion = false;
};

LogDigits digits_of(const Trace& trace);

}  // namespace orbitlab::app::diagnosis
