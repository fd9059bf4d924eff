// The printed digits are read off the numbers' shortest decimal forms.
//
// The stored bits are found as follows. The floating-point numbers with a given count of
// significant bits form a grid: with 11 bits, those from 1 to 2 are the multiples of 1/1024. A
// number that was stored in that type is printed within half a last digit of the grid, and any
// other number only by chance. So each grid is tried, from the coarsest to float's, until nearly
// all numbers lie on it.
#include "log/precision.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <vector>

#include "core/helpers.hpp"
#include "log/orientation.hpp"

namespace orbitlab::app::diagnosis {
namespace {

constexpr int min_grid_bits = 6;
/// A grid is accepted although one value in this many is off it.
constexpr std::size_t values_per_outlier = 50;

/// The unit in the last place of `value`, in a type with `bits` significant bits.
double grid_spacing(double value, int bits) {
  return std::ldexp(1.0, std::ilogb(value) + 1 - bits);
}

/// The fewest significant bits that hold the values, to within their printed digits.
std::optional<int> stored_bits_of_values(const std::vector<double>& values,
                                         const PrintedDigits& digits) {
  // Each value on the grid adds ln(1/p) to the evidence, where p = last digit / spacing is its
  // chance of being there by accident. The cap means that at least ten values are needed.
  constexpr double min_evidence = 30;
  constexpr double max_evidence_per_value = 3;
  constexpr double min_spacing_digits = 3;  // On a finer grid, a hit means too little.
  constexpr double tolerance_digits = 0.51;
  for (int bits = min_grid_bits; bits <= float_bits; ++bits) {
    double evidence = 0;
    std::size_t on_grid = 0;
    std::size_t off_grid = 0;
    for (const double value : values) {
      const double spacing = grid_spacing(value, bits);
      const double last_digit = digits.last_digit_at(std::abs(value));
      if (!(spacing > min_spacing_digits * last_digit)) continue;
      if (std::abs(std::remainder(value, spacing)) <= tolerance_digits * last_digit) {
        ++on_grid;
        evidence += std::min(std::log(spacing / last_digit), max_evidence_per_value);
      } else if (++off_grid > values.size() / values_per_outlier) {
        break;
      }
    }
    if (evidence >= min_evidence && off_grid <= on_grid / values_per_outlier) return bits;
  }
  return std::nullopt;
}

/// Whether the unit quaternion `q` could be the normalised form of one that was stored in `bits`
/// bits. The stored length is unknown but near 1, so this tries each scale that puts the largest
/// component on one of the five nearest grid points.
bool is_quaternion_on_grid(const glm::dquat& q, int bits, double noise) {
  const double largest = std::max({std::abs(q.w), std::abs(q.x), std::abs(q.y), std::abs(q.z)});
  const double spacing = std::ldexp(1.0, -bits);
  return std::ranges::any_of(std::array{0, -1, 1, -2, 2}, [&](int offset) {
    const double scale = (std::round(largest / spacing) + offset) * spacing / largest;
    return std::ranges::all_of(std::array{q.w, q.x, q.y, q.z}, [&](double component) {
      const double stored = component * scale;
      return std::abs(component) <= noise ||
             std::abs(std::remainder(stored, grid_spacing(stored, bits))) <= noise;
    });
  });
}

/// The fewest significant bits that hold the quaternions of look-at poses. A camera that stores a
/// coarse quaternion prints vectors that are on no grid, so the quaternion has to be recomputed.
std::optional<int> stored_bits_of_quaternions(const std::vector<Pose>& poses,
                                              const LogPrecision& precision) {
  constexpr std::size_t min_poses = 20;
  constexpr double min_spacing_to_noise = 40;
  for (int bits = min_grid_bits; bits <= float_bits; ++bits) {
    std::size_t on_grid = 0;
    std::size_t off_grid = 0;
    for (const Pose& pose : poses) {
      // How far printing the pose can have moved a component of its quaternion.
      const double noise =
          precision.up.last_digit_at(1) + 1e-12 +
          2 * precision.position.last_digit_at(largest_component(pose.eye)) / distance_of(pose);
      const glm::dquat q = orientation_of(pose);
      std::array sizes{std::abs(q.w), std::abs(q.x), std::abs(q.y), std::abs(q.z)};
      std::ranges::sort(sizes);
      // The largest component is scaled onto the grid, so the test rests on the second largest.
      const double second = sizes[2];
      if (!(second > 0 && grid_spacing(second, bits) > min_spacing_to_noise * noise)) continue;
      ++(is_quaternion_on_grid(q, bits, noise) ? on_grid : off_grid);
      if (off_grid > poses.size() / values_per_outlier) break;
    }
    if (on_grid >= min_poses && off_grid <= on_grid / values_per_outlier) return bits;
  }
  return std::nullopt;
}

/// The print format of `values`. With fewer than six values it assumes at least six decimals, since
/// they may just be round numbers, such as those of a quarter turn.
PrintedDigits printed_digits_of(const std::vector<double>& values) {
  constexpr std::size_t min_values = 6;
  constexpr double number_with_six_decimals = 1.000001;
  PrintedDigits digits;
  for (const double value : values) digits.add(value);
  if (values.size() < min_values) digits.add(number_with_six_decimals);
  return digits;
}

/// The numbers that the camera computed, which are those that differ from the previous pose's. A
/// start pose or a fixed `up` was typed by someone, and says nothing about precision.
struct ChangedNumbers {
  std::vector<double> eye;
  std::vector<double> up;
  std::vector<Pose> poses;  ///< Those in which both the eye and `up` changed.
};

void append_changed(std::vector<double>& values, const glm::dvec3& before, const glm::dvec3& now) {
  for (int i = 0; i < 3; ++i) {
    if (std::isnormal(now[i]) && std::abs(now[i]) != std::abs(before[i])) values.push_back(now[i]);
  }
}

ChangedNumbers changed_numbers_of(const Trace& trace) {
  constexpr std::size_t enough_values = 3000;
  ChangedNumbers changed;
  std::optional<Pose> previous;
  for (std::size_t row = 0; row < trace.size(); ++row) {
    const std::optional<Pose> pose = trace.observed_pose(row);
    if (!pose || !is_valid(*pose)) continue;
    if (previous && std::holds_alternative<Event>(trace.action(row))) {
      append_changed(changed.eye, previous->eye, pose->eye);
      append_changed(changed.up, previous->up, pose->up);
      if (pose->eye != previous->eye && pose->up != previous->up) changed.poses.push_back(*pose);
    }
    if (std::max(changed.eye.size(), changed.up.size()) >= enough_values) break;
    previous = pose;
  }
  return changed;
}

/// For a log of eye, target and up. `precision.up` must be set already.
void measure_look_at_poses(const ChangedNumbers& changed, LogPrecision& precision) {
  precision.position = printed_digits_of(changed.eye);
  precision.stored_bits = stored_bits_of_values(changed.eye, precision.position);
  if (const auto up_bits = stored_bits_of_values(changed.up, precision.up)) {
    precision.stored_bits = std::min(*up_bits, precision.stored_bits.value_or(*up_bits));
  }
  if (precision.stored_bits) return;
  precision.stored_bits = stored_bits_of_quaternions(changed.poses, precision);
  precision.stores_quaternion = precision.stored_bits.has_value();
}

/// The magnitude at which to take the last digit of the orientation's printed numbers. It is just
/// under their largest value, because %g prints one more decimal for 0.99 than for 1.
double orientation_magnitude(const TraceForm& form) {
  constexpr double just_under_one = 0.99;
  if (form.pose != PoseForm::direction) return just_under_one;
  double magnitude = 0;  // A direction may have any length.
  for (const double value : form.turn_numbers) {
    magnitude = std::max(magnitude, just_under_one * std::abs(value));
  }
  return magnitude;
}

/// For a log of directions, quaternions or matrices. The trace's poses were computed from those,
/// so this measures the printed numbers that `form` has kept.
void measure_converted_poses(const TraceForm& form, LogPrecision& precision) {
  const PrintedDigits digits = printed_digits_of(form.turn_numbers);
  const bool is_quaternion = form.pose == PoseForm::quaternion || form.pose == PoseForm::model_turn;
  // A quaternion holds half angles, so its error turns an axis further than a vector's does.
  const double max_error_digits = is_quaternion ? 1.5 : 0.9;
  const double magnitude = orientation_magnitude(form);
  precision.orientation_noise_rad =
      magnitude > 0 ? max_error_digits * digits.last_digit_at(magnitude) / magnitude : 0;
  precision.position = printed_digits_of(form.place_numbers);
  precision.stored_bits = stored_bits_of_values(form.place_numbers, precision.position);
  const std::optional<int> bits = stored_bits_of_values(form.turn_numbers, digits);
  // The narrower of the two types is the one whose rounding matters.
  if (!bits || (precision.stored_bits && precision.stored_bits < bits)) return;
  precision.stored_bits = bits;
  precision.stores_quaternion = is_quaternion && *bits < float_bits;
}

}  // namespace

void PrintedDigits::add(double value) {
  // The shortest text that reads back as `value`, in the form d.ddde±xx, has its printed digits.
  std::array<char, 32> text{};
  char* const end = std::to_chars(text.data(), text.data() + text.size(), std::abs(value),
                                  std::chars_format::scientific)
                        .ptr;
  char* const e = std::find(text.data(), end, 'e');
  int exponent = 0;
  std::from_chars(e + (e[1] == '+' ? 2 : 1), end, exponent);
  const int significant_digits = std::max(static_cast<int>(e - text.data()) - 1, 1);
  if (significant_digits > max_significant_digits_) {
    max_significant_digits_ = significant_digits;
    exponent_of_longest_ = exponent;
    last_significant_digit_.reset();
  } else if (significant_digits == max_significant_digits_ && exponent != exponent_of_longest_) {
    last_significant_digit_ = std::pow(10.0, 1 - max_significant_digits_);
  }
  max_decimals_ = std::max(max_decimals_, significant_digits - 1 - exponent);
  last_decimal_ = std::pow(10.0, -max_decimals_);
}

double PrintedDigits::last_digit_at(double magnitude) const {
  if (magnitude == 0 || !last_significant_digit_) return last_decimal_;
  double last_digit = *last_significant_digit_;
  while (magnitude >= 10 && std::isfinite(magnitude)) {
    magnitude /= 10;
    last_digit *= 10;
  }
  while (magnitude < 1 && last_digit > last_decimal_) {
    magnitude *= 10;
    last_digit /= 10;
  }
  return std::max(last_digit, last_decimal_);
}

LogPrecision measure_precision(const Trace& trace) {
  const ChangedNumbers changed = changed_numbers_of(trace);
  LogPrecision precision;
  if (!changed.up.empty()) precision.up = printed_digits_of(changed.up);
  if (trace.form().pose == PoseForm::look_at) {
    measure_look_at_poses(changed, precision);
  } else {
    measure_converted_poses(trace.form(), precision);
  }
  return precision;
}

}  // namespace orbitlab::app::diagnosis
