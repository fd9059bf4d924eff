#include "log/digits.hpp"

#include <charconv>
#include <vector>

#include "core/helpers.hpp"
#include "log/log.hpp"

namespace orbitlab::app::diagnosis {
namespace {

constexpr int fewest_grid_bits = 6;

double grid_spacing(double value, int bits) {
  return std::ldexp(1.0, std::ilogb(value) + 1 - bits);
}

/// The fewest bits on whose grid the values lie. A value counts only where that grid is so much
/// coarser than its digits that it would seldom land there by chance.
std::optional<int> bits_of_grid(const std::vector<double>& values, const PrintedDigits& digits) {
  constexpr double least_evidence = 30;  // The chance is e^-30.
  for (int bits = fewest_grid_bits; bits <= float_bits; ++bits) {
    double evidence = 0;
    std::size_t on_grid = 0;
    std::size_t off_grid = 0;
    for (const double value : values) {
      const double spacing = grid_spacing(value, bits);
      const double step = digits.step_at(std::abs(value));
      if (!(spacing > 3 * step)) continue;
      if (std::abs(std::remainder(value, spacing)) <= 0.51 * step) {
        ++on_grid;
        evidence += std::min(std::log(spacing / step), 3.0);
      } else if (++off_grid > values.size() / 50) {
        break;
      }
    }
    if (evidence >= least_evidence && off_grid <= on_grid / 50) return bits;
  }
  return std::nullopt;
}

/// Whether some multiple of `q`, within rounding of 1, has so few bits in each part.
bool is_on_grid(const glm::dquat& q, int bits, double noise) {
  const double largest = std::max({std::abs(q.w), std::abs(q.x), std::abs(q.y), std::abs(q.z)});
  const double spacing = std::ldexp(1.0, -bits);
  return std::ranges::any_of(std::array{0, -1, 1, -2, 2}, [&](int places) {
    const double scale = (std::round(largest / spacing) + places) * spacing / largest;
    return std::ranges::all_of(std::array{q.w, q.x, q.y, q.z}, [&](double part) {
      return std::abs(part) <= noise ||
             std::abs(std::remainder(part * scale, grid_spacing(part * scale, bits))) <= noise;
    });
  });
}

/// A camera that stores a coarse quaternion prints vectors that look precise. So work the
/// quaternion out from them, and see whether its parts lie on a grid.
std::optional<int> bits_of_quaternions(const std::vector<Pose>& poses, const LogDigits& digits) {
  constexpr std::size_t fewest_poses = 20;
  for (int bits = fewest_grid_bits; bits <= float_bits; ++bits) {
    std::size_t on_grid = 0;
    std::size_t off_grid = 0;
    for (const Pose& pose : poses) {
      const double noise =
          digits.up.step_at(1) + 1e-12 +
          2 * digits.position.step_at(largest_component(pose.eye)) / distance_of(pose);
      const glm::dquat q = orientation_of(pose);
      std::array parts{std::abs(q.w), std::abs(q.x), std::abs(q.y), std::abs(q.z)};
      std::ranges::sort(parts);
      // The largest part can be scaled onto any grid, so it is the next that has to tell.
      if (!(parts[2] > 0 && grid_spacing(parts[2], bits) > 40 * noise)) continue;
      ++(is_on_grid(q, bits, noise) ? on_grid : off_grid);
      if (off_grid > poses.size() / 50) break;
    }
    if (on_grid >= fewest_poses && off_grid <= on_grid / 50) return bits;
  }
  return std::nullopt;
}

/// Only numbers that change say anything: a start pose or a fixed up was typed, not computed.
void add_changes(std::vector<double>& values, const glm::dvec3& before, const glm::dvec3& now) {
  for (int i = 0; i < 3; ++i) {
    if (std::isnormal(now[i]) && std::abs(now[i]) != std::abs(before[i])) values.push_back(now[i]);
  }
}

/// A few round numbers, such as those of a quarter turn, do not show that the log is coarse.
PrintedDigits digits_in(const std::vector<double>& values) {
  constexpr std::size_t few_values = 6;
  constexpr double six_decimals = 1.000001;
  PrintedDigits digits;
  for (const double value : values) digits.include(value);
  if (values.size() < few_values) digits.include(six_decimals);
  return digits;
}

/// For a pose that was worked out, from the numbers that it was worked out of.
void read_printed_numbers(const TraceForm& form, LogDigits& digits) {
  const PrintedDigits turn = digits_in(form.turn_numbers);
  // Only a direction may have any length. Just below 1, %g has its last digit one place further.
  double size = form.pose == PoseForm::direction ? 0 : 0.99;
  for (const double value : form.turn_numbers) {
    if (form.pose == PoseForm::direction) size = std::max(size, 0.99 * std::abs(value));
  }
  // An error in a quaternion turns an axis by twice as much.
  const bool is_quaternion = form.pose == PoseForm::quaternion || form.pose == PoseForm::model_turn;
  digits.turn_noise_rad = size > 0 ? (is_quaternion ? 1.5 : 0.9) * turn.step_at(size) / size : 0;
  digits.position = digits_in(form.place_numbers);
  digits.stored_bits = bits_of_grid(form.place_numbers, digits.position);
  const std::optional<int> turn_bits = bits_of_grid(form.turn_numbers, turn);
  if (!turn_bits || (digits.stored_bits && digits.stored_bits < turn_bits)) return;
  digits.stored_bits = turn_bits;
  digits.stores_quaternion = is_quaternion && *turn_bits < float_bits;
}

}  // namespace

void PrintedDigits::include(double value) {
  std::array<char, 32> text{};
  char* const end = std::to_chars(text.data(), text.data() + text.size(), std::abs(value),
                                  std::chars_format::scientific)
                        .ptr;
  char* const e = std::find(text.data(), end, 'e');
  int exponent = 0;
  std::from_chars(e + (e[1] == '+' ? 2 : 1), end, exponent);
  const int count = std::max(static_cast<int>(e - text.data()) - 1, 1);
  if (count > significant_) {
    significant_ = count;
    longest_exponent_ = exponent;
    step_at_one_ = 0;
  } else if (count == significant_ && exponent != longest_exponent_) {
    step_at_one_ = std::pow(10.0, 1 - significant_);
  }
  decimals_ = std::max(decimals_, count - 1 - exponent);
  decimal_step_ = std::pow(10.0, -decimals_);
}

double PrintedDigits::step_at(double size) const {
  if (size == 0 || step_at_one_ == 0) return decimal_step_;
  double step = step_at_one_;
  while (size >= 10 && std::isfinite(size)) {
    size /= 10;
    step *= 10;
  }
  while (size < 1 && step > decimal_step_) {
    size *= 10;
    step /= 10;
  }
  return std::max(step, decimal_step_);
}

LogDigits digits_of(const Trace& trace) {
  constexpr std::size_t enough_values = 3000;
  std::vector<double> eyes;
  std::vector<double> ups;
  std::vector<Pose> poses;
  std::optional<Pose> before;
  for (std::size_t row = 0; row < trace.size() && eyes.size() < enough_values; ++row) {
    const std::optional<Pose> pose = trace.observed_pose(row);
    if (!pose || !is_valid(*pose)) continue;
    if (before && std::holds_alternative<Event>(trace.action(row))) {
      add_changes(eyes, before->eye, pose->eye);
      add_changes(ups, before->up, pose->up);
      if (pose->eye != before->eye && pose->up != before->up) poses.push_back(*pose);
    }
    if (ups.size() >= enough_values) break;
    before = pose;
  }
  LogDigits digits;
  if (!ups.empty()) digits.up = digits_in(ups);
  if (trace.form().pose != PoseForm::look_at) {
    read_printed_numbers(trace.form(), digits);
    return digits;
  }
  digits.position = digits_in(eyes);
  digits.stored_bits = bits_of_grid(eyes, digits.position);
  if (const auto bits = bits_of_grid(ups, digits.up)) {
    digits.stored_bits = std::min(*bits, digits.stored_bits.value_or(*bits));
  }
  if (digits.stored_bits) return digits;
  digits.stored_bits = bits_of_quaternions(poses, digits);
  digits.stores_quaternion = digits.stored_bits.has_value();
  return digits;
}

}  // namespace orbitlab::app::diagnosis
