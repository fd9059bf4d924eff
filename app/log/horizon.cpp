#include "log/horizon.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/helpers.hpp"

namespace orbitlab::app::diagnosis {
namespace {

/// An upper bound on the tilt that rounding can add in `updates` updates of a camera near `sample`.
double max_rounding_tilt_rad(const Sample& sample, std::optional<int> stored_bits, double updates) {
  // Rounding the eye turns the view in proportion to |eye| / distance. Without `stored_bits` the
  // camera is taken to use double, where a far eye costs little, so the factor is capped.
  constexpr double max_leverage_in_double = 16;
  const double leverage = glm::length(sample.pose.eye) / distance_of(sample.pose);
  const double gain = 1 + (stored_bits ? leverage : std::min(leverage, max_leverage_in_double));
  // The errors of storing may all have one sign. Those of float arithmetic are a random walk.
  constexpr double storage_ulps = 1.5;
  constexpr double arithmetic_ulps = 7;
  const double storage = std::ldexp(storage_ulps, -stored_bits.value_or(float_bits)) * updates;
  const double arithmetic = std::ldexp(arithmetic_ulps, -float_bits) * std::sqrt(updates);
  // The noise of the two samples, and a random walk in case the camera keeps only printed digits.
  const double printing_rad = sample.noise_rad() * (2 + std::sqrt(updates) / 2);
  return gain * (storage + arithmetic) / sample.up_sine + printing_rad;
}

/// Cuts the log into windows of a fixed number of updates, and adds up the tilt in each that
/// rounding cannot explain.
class TiltWindow {
 public:
  explicit TiltWindow(double length_updates) : length_updates_(length_updates) {}

  void restart(double tilt_rad, double updates) {
    finished_excess_rad_ += std::exchange(current_excess_rad_, 0);
    start_tilt_rad_ = tilt_rad;
    start_updates_ = updates;
  }

  void add(const Sample& now, double tilt_rad, double updates, std::optional<int> stored_bits) {
    const double elapsed = std::max(updates - start_updates_, 1.0);
    const double excess_rad =
        std::abs(tilt_rad - start_tilt_rad_) - max_rounding_tilt_rad(now, stored_bits, elapsed);
    current_excess_rad_ = std::max(current_excess_rad_, excess_rad);
    if (elapsed >= length_updates_) restart(tilt_rad, updates);
  }

  [[nodiscard]] double excess_rad() const { return finished_excess_rad_ + current_excess_rad_; }

 private:
  double length_updates_;
  double start_tilt_rad_ = 0;
  double start_updates_ = 0;
  double finished_excess_rad_ = 0;
  double current_excess_rad_ = 0;
};

void extend_range(AngleRange& range, double angle_rad) {
  range.min_deg = std::min(range.min_deg, to_deg(angle_rad));
  range.max_deg = std::max(range.max_deg, to_deg(angle_rad));
}

/// Builds the Horizon for one world up, sample by sample.
class HorizonMeter {
 public:
  HorizonMeter(const glm::dvec3& unit_up, std::optional<int> stored_bits)
      : world_basis_(basis_of(World{.up = unit_up})), stored_bits_(stored_bits) {
    horizon_.unit_up = unit_up;
  }

  /// `updates` counts the moves and frames so far, at each of which the camera may have rounded.
  void add(const Sample& now, double updates) {
    constexpr double pole_cosine = 0.98;  // 11° from the axis.
    const double tilt_rad = tilt_rad_of(now.orientation, horizon_.unit_up);
    // From the target to the eye, in a frame whose y is the world's up.
    const glm::dvec3 back = world_basis_.to_local(now.orientation * glm::dvec3(0, 0, 1));
    if (!previous_pose_) horizon_.start_tilt_deg = to_deg(tilt_rad);
    if (now.follows_previous()) {
      const bool has_moved = now.pose != *previous_pose_;
      add_tilt(now, tilt_rad);
      if (has_moved) add_direction(now, back);
      if (has_moved && now.shows_roll()) add_tilt_change(now, tilt_rad, updates);
    } else {
      // The program set this pose, so its tilt is not the camera's doing.
      given_tilt_rad_ = previous_tilt_rad_ = now.shows_roll() ? tilt_rad : 0;
      given_noise_rad_ = now.shows_roll() ? now.noise_rad() : 0;
      for (TiltWindow& window : windows_) window.restart(given_tilt_rad_, updates);
    }
    horizon_.leaves_pole = horizon_.leaves_pole || std::abs(back.y) < pole_cosine;
    previous_pose_ = now.pose;
  }

  Horizon finish() {
    horizon_.tilt_beyond_rounding_deg =
        to_deg(std::ranges::max(windows_, {}, &TiltWindow::excess_rad).excess_rad());
    return horizon_;
  }

 private:
  /// Keeps the largest tilt that the camera has added to the one that it was given.
  void add_tilt(const Sample& now, double tilt_rad) {
    const double tolerance_rad =
        std::max(to_rad(level_tolerance_deg), now.noise_rad() + given_noise_rad_);
    // A camera that cannot roll drops a given tilt at once, and that is no roll of its own.
    const bool has_dropped_given_tilt =
        !horizon_.tilts() && tilt_rad * given_tilt_rad_ >= 0 &&
        std::abs(tilt_rad) < std::min(std::abs(given_tilt_rad_), tolerance_rad);
    if (has_dropped_given_tilt) given_tilt_rad_ = 0;
    const double added_deg = to_deg(std::abs(tilt_rad - given_tilt_rad_));
    if (added_deg > to_deg(tolerance_rad) && added_deg > horizon_.max_tilt_deg) {
      horizon_.max_tilt_deg = added_deg;
      horizon_.max_tilt_line = now.line;
    }
  }

  void add_tilt_change(const Sample& now, double tilt_rad, double updates) {
    const double change_deg =
        to_deg(std::abs(tilt_rad - std::exchange(previous_tilt_rad_, tilt_rad)));
    horizon_.max_tilt_change_deg = std::max(horizon_.max_tilt_change_deg, change_deg);
    for (TiltWindow& window : windows_) window.add(now, tilt_rad, updates, stored_bits_);
  }

  /// Extends the ranges of elevation and azimuth, and looks for a flip.
  void add_direction(const Sample& now, const glm::dvec3& back) {
    constexpr double min_pole_sine_for_azimuth = 0.05;
    constexpr double max_noise_for_flip_rad = 0.1;  // On the pole itself, `right` is all noise.
    const double pole_sine = std::sqrt(back.x * back.x + back.z * back.z);
    extend_range(horizon_.elevation, std::atan2(back.y, pole_sine));
    if (pole_sine > min_pole_sine_for_azimuth) {
      azimuth_rad_ += wrapped_rad(std::atan2(back.x, back.z) - azimuth_rad_);
      extend_range(horizon_.azimuth, azimuth_rad_);
    }
    if (now.noise_rad() > max_noise_for_flip_rad) return;
    const Axes axes{.right = now.orientation * glm::dvec3(1, 0, 0), .back = back, .line = now.line};
    if (!horizon_.flip_line && is_flip(previous_axes_, axes, pole_sine)) {
      horizon_.flip_line = now.line;
    }
    previous_axes_ = axes;
  }

  struct Axes {
    glm::dvec3 right{0};
    glm::dvec3 back{0};
    std::size_t line = 0;
  };

  /// Whether, near a pole, the right axis has reversed although the line of sight hardly moved.
  static bool is_flip(const Axes& before, const Axes& now, double pole_sine) {
    constexpr double near_pole_sine = 0.3;
    constexpr double reversed_cosine = -0.7;
    constexpr double unmoved_cosine = 0.9;
    // Over more lines than this, the drag itself may have turned the picture over.
    constexpr std::size_t max_lines = 8;
    return pole_sine < near_pole_sine && glm::dot(now.right, before.right) < reversed_cosine &&
           glm::dot(now.back, before.back) > unmoved_cosine && now.line <= before.line + max_lines;
  }

  Horizon horizon_;
  Basis world_basis_;
  std::optional<int> stored_bits_;
  /// The windows have several lengths, because a steady drift can hide in the noise of one update,
  /// but not in that of many.
  std::array<TiltWindow, 4> windows_{TiltWindow(1), TiltWindow(64), TiltWindow(4096),
                                     TiltWindow(HUGE_VAL)};
  double given_tilt_rad_ = 0;  ///< That of the latest pose that the program set.
  double given_noise_rad_ = 0;
  double azimuth_rad_ = 0;
  std::optional<Pose> previous_pose_;
  double previous_tilt_rad_ = 0;
  Axes previous_axes_;
};

}  // namespace

bool Horizon::starts_tilted(const Sample& first) const {
  return std::abs(start_tilt_deg) > std::max(level_tolerance_deg, to_deg(2 * first.noise_rad()));
}

std::vector<Horizon> measure_horizons(const Log& log, std::span<const glm::dvec3> unit_ups) {
  std::vector<HorizonMeter> meters;
  for (const glm::dvec3& up : unit_ups) meters.emplace_back(up, log.precision().stored_bits);
  double updates = 0;
  const auto on_event = [&](const Event& event) { updates += is_move_or_frame(event) ? 1 : 0; };
  const auto on_sample = [&](const Sample& now) {
    for (HorizonMeter& meter : meters) meter.add(now, updates);
  };
  log.visit({.on_event = on_event, .on_sample = on_sample});
  std::vector<Horizon> horizons;
  horizons.reserve(meters.size());
  for (HorizonMeter& meter : meters) horizons.push_back(meter.finish());
  return horizons;
}

}  // namespace orbitlab::app::diagnosis
