#include "log/horizon.hpp"

#include "core/helpers.hpp"

namespace orbitlab::app::diagnosis {
namespace {

/// The most that rounding can tilt a camera in `steps` steps.
double rounding_reach_rad(const Sighting& at, std::optional<int> stored_bits, double steps) {
  // The eye's last place turns the view by more when the target is far from the origin. A log
  // from far out whose numbers are on no grid was made in double.
  const double leverage = glm::length(at.pose.eye) / distance_of(at.pose);
  const double arms = 1 + (stored_bits ? leverage : std::min(leverage, 16.0));
  const double stored = std::ldexp(1.5, -stored_bits.value_or(float_bits)) * steps;
  const double arithmetic = std::ldexp(7.0, -float_bits) * std::sqrt(steps);
  // A camera may also keep no more digits than it prints, and then walks at random by them.
  return arms * (stored + arithmetic) / at.across + at.noise_rad() * (2 + std::sqrt(steps) / 2);
}

class HorizonWatch {
 public:
  HorizonWatch(const glm::dvec3& unit_up, std::optional<int> stored_bits)
      : front_(basis_of(World{.up = unit_up})), stored_bits_(stored_bits) {
    horizon_.unit_up = unit_up;
  }

  /// `steps` counts the moves and frames so far.
  void take(const Sighting& now, double steps) {
    const double tilt_rad = tilt_rad_of(now.orientation, horizon_.unit_up);
    const glm::dvec3 back = front_.to_local(now.orientation * glm::dvec3(0, 0, 1));
    if (!before_) horizon_.start_tilt_deg = to_deg(tilt_rad);
    if (now.kind != Sighting::Kind::seen) {
      base_rad_ = now.is_clear() ? tilt_rad : 0;
      base_noise_rad_ = now.is_clear() ? now.noise_rad() : 0;
      for (Window& window : windows_) window.begin(base_rad_, steps);
    } else {
      if (now.pose != before_->pose) take_direction(now, back);
      take_tilt(now, tilt_rad, steps);
    }
    horizon_.leaves_pole = horizon_.leaves_pole || std::abs(back.y) < 0.98;
    before_ = now;
  }

  Horizon finish() {
    for (const Window& window : windows_) {
      horizon_.excess_deg =
          std::max(horizon_.excess_deg, to_deg(window.excess_rad + window.open_excess_rad));
    }
    if (step_squares_ > 0) horizon_.roughness = step_change_squares_ / step_squares_;
    return horizon_;
  }

 private:
  /// The tilt is compared with rounding over spans of several lengths: a steady drift can hide in
  /// the noise of one step, but not in that of many.
  struct Window {
    double length_steps = 0;
    double from_rad = 0;
    double from_steps = 0;
    double excess_rad = 0;
    double open_excess_rad = 0;

    void begin(double tilt_rad, double steps) {
      excess_rad += std::exchange(open_excess_rad, 0);
      from_rad = tilt_rad;
      from_steps = steps;
    }
  };

  void take_tilt(const Sighting& now, double tilt_rad, double steps) {
    const double open_rad = std::max(to_rad(level_deg), now.noise_rad() + base_noise_rad_);
    // A camera that cannot roll levels a tilted start, at once or over a few frames.
    const bool levels = tilt_rad * base_rad_ >= 0 && std::abs(tilt_rad) < std::abs(base_rad_);
    if (levels && std::abs(tilt_rad) <= open_rad && horizon_.most_tilt_line == 0) base_rad_ = 0;
    const double change_deg = to_deg(std::abs(tilt_rad - base_rad_));
    const bool shows = change_deg > to_deg(open_rad);
    horizon_.tilts = horizon_.tilts || shows;
    if ((shows || now.is_clear()) && change_deg > horizon_.most_tilt_deg) {
      horizon_.most_tilt_deg = change_deg;
      if (shows) horizon_.most_tilt_line = now.line;
    }
    if (!now.is_clear() || now.pose == before_->pose) return;
    const double step_rad = tilt_rad - windows_[0].from_rad;
    horizon_.most_step_deg = std::max(horizon_.most_step_deg, to_deg(std::abs(step_rad)));
    step_squares_ += step_rad * step_rad;
    step_change_squares_ += (step_rad - last_step_rad_) * (step_rad - last_step_rad_);
    last_step_rad_ = step_rad;
    for (Window& window : windows_) {
      const double passed = std::max(steps - window.from_steps, 1.0);
      window.open_excess_rad =
          std::max(window.open_excess_rad, std::abs(tilt_rad - window.from_rad) -
                                               rounding_reach_rad(now, stored_bits_, passed));
      if (passed >= window.length_steps) window.begin(tilt_rad, steps);
    }
  }

  void take_direction(const Sighting& now, const glm::dvec3& back) {
    const auto widen = [](Span& span, double value) {
      span = {.least = std::min(span.least, value), .most = std::max(span.most, value)};
    };
    const double from_axis = std::sqrt(back.x * back.x + back.z * back.z);
    widen(horizon_.elevation_deg, to_deg(std::atan2(back.y, from_axis)));
    if (from_axis > 0.05) {
      azimuth_rad_ += wrapped_rad(std::atan2(back.x, back.z) - azimuth_rad_);
      widen(horizon_.azimuth_deg, to_deg(azimuth_rad_));
    }
    if (now.noise_rad() > 0.1) return;  // On the pole itself there is no telling.
    const glm::dvec3 right = now.orientation * glm::dvec3(1, 0, 0);
    // The picture turns over although the line of sight hardly moved.
    if (!horizon_.flip_line && from_axis < 0.3 && glm::dot(right, last_right_) < -0.7 &&
        glm::dot(back, last_back_) > 0.9 && now.line <= last_line_ + most_flip_lines) {
      horizon_.flip_line = now.line;
    }
    last_right_ = right;
    last_back_ = back;
    last_line_ = now.line;
  }

  /// Between sightings further apart than this, a drag may have turned the picture over.
  static constexpr std::size_t most_flip_lines = 8;

  Horizon horizon_;
  Basis front_;
  std::optional<int> stored_bits_;
  std::optional<Sighting> before_;
  std::array<Window, 4> windows_{{{1}, {64}, {4096}, {HUGE_VAL}}};
  double base_rad_ = 0;
  double base_noise_rad_ = 0;
  double azimuth_rad_ = 0;
  double last_step_rad_ = 0;
  double step_squares_ = 0;
  double step_change_squares_ = 0;
  glm::dvec3 last_right_{0};
  glm::dvec3 last_back_{0};
  std::size_t last_line_ = 0;
};

/// People start level and upright, mostly look down on the scene, and mostly have Y or Z up.
double likelihood_as_up(const glm::dvec3& axis, const Survey& survey) {
  const Sighting& start = survey.first;
  const glm::dvec3 local = glm::conjugate(start.orientation) * axis;
  const bool is_level = std::abs(local.x) < 0.01 && local.y > 0.01;
  const bool is_logged_up = glm::dot(axis, unit(start.pose.up)) > 1 - 1e-9;
  return local.y + 0.5 * local.z + (is_level ? 2 : 0) + (is_logged_up ? 2 : 0) +
         (axis.y == 1 ? 0.3 : 0) + (axis.z == 1 ? 0.2 : 0);
}

}  // namespace

double tilt_rad_of(const glm::dquat& orientation, const glm::dvec3& unit_up) {
  const glm::dvec3 up = glm::conjugate(orientation) * unit_up;
  return std::atan2(up.x, std::sqrt(up.y * up.y + up.z * up.z));
}

std::vector<Horizon> horizons_of(const Log& log, std::span<const glm::dvec3> unit_ups) {
  std::vector<HorizonWatch> watches;
  for (const glm::dvec3& up : unit_ups) watches.emplace_back(up, log.digits().stored_bits);
  double steps = 0;
  log.walk({.on_event = [&](const Event& event) { steps += is_move_or_frame(event) ? 1 : 0; },
            .on_sighting =
                [&](const Sighting& now) {
                  for (HorizonWatch& watch : watches) watch.take(now, steps);
                }});
  std::vector<Horizon> horizons;
  horizons.reserve(watches.size());
  for (HorizonWatch& watch : watches) horizons.push_back(watch.finish());
  return horizons;
}

glm::dvec3 upright_axis(const glm::dvec3& axis, const Survey& survey) {
  const bool flips = likelihood_as_up(-axis, survey) > likelihood_as_up(axis, survey);
  return (flips ? -axis : axis) + 0.0;
}

std::vector<Horizon> likely_horizons(const Log& log, const Survey& survey) {
  if (log.knows_world_up()) return horizons_of(log, std::array{log.setup().world.up});
  std::vector<glm::dvec3> axes{{0, 1, 0}, {0, 0, 1}, {1, 0, 0}};
  for (glm::dvec3& axis : axes) axis = upright_axis(axis, survey);
  std::ranges::stable_sort(axes, std::greater(),
                           [&](const glm::dvec3& axis) { return likelihood_as_up(axis, survey); });
  // Any one turn is level about some axis, so an oblique one needs a log that curves. So does one
  // that the start is not level for, and so does x, which is hardly ever up.
  const bool may_be_oblique = !survey.is_too_short() && !survey.is_too_straight();
  std::erase_if(axes, [&, likeliest = axes.front()](const glm::dvec3& axis) {
    const bool is_level = std::abs(tilt_rad_of(survey.first.orientation, axis)) < 0.01;
    return !may_be_oblique && axis != likeliest && (!is_level || axis.x != 0);
  });
  const glm::dvec3 oblique =
      survey.has_fixed_up ? unit(survey.first.pose.up) : upright_axis(survey.level_axis, survey);
  if ((survey.has_fixed_up || may_be_oblique) && largest_component(oblique) < 1 - 1e-12) {
    axes.push_back(oblique);
  }
  std::vector<Horizon> horizons = horizons_of(log, axes);
  std::ranges::stable_partition(horizons, [&](const Horizon& horizon) {
    const double open_deg = std::max(level_deg, to_deg(2 * survey.first.noise_rad()));
    return !horizon.tilts && horizon.leaves_pole && std::abs(horizon.start_tilt_deg) <= open_deg;
  });
  return horizons;
}

}  // namespace orbitlab::app::diagnosis
