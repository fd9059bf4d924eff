#include "diagnosis/evidence.hpp"

#include <algorithm>

#include "core/helpers.hpp"

namespace orbitlab::app::diagnosis {

std::string Evidence::row_text(std::size_t line) const {
  return (is_driven ? "event " : "line ") + std::to_string(line);
}

bool Evidence::is_world_up_guessed() const {
  const bool stays_level = verdict == Verdict::none || verdict == Verdict::rounding;
  const bool is_shown =
      stats.has_fixed_up || (stays_level && stats.has_enough_rotation() && horizon.leaves_pole);
  return !log.knows_world_up() && !is_shown && !is_unusable();
}

bool Evidence::tilts_without_rolling() const {
  return to_deg(stats.total_roll_rad) < horizon.max_tilt_deg / 4;
}

bool Evidence::fits() const {
  if (!closest || closest->candidate.is_absurd()) return false;
  // A plug-in's keys do not say whether it is damped, so the log alone decides. For a built-in
  // camera the log must agree, unless it has no frames and so cannot show damping.
  const bool is_damped = closest->candidate.is_plugin
                             ? stats.turns_without_input
                             : closest_is_damped() && (stats.turns_without_input ||
                                                       !log.trace().has(EventKind::frame));
  const double damped_tolerance_deg = is_damped ? to_deg(stats.max_turn_from_start_rad) / 10 : 0;
  return closest->max_error_deg < std::max(1.0, damped_tolerance_deg);
}

bool Evidence::replays_log() const {
  return closest && closest->max_error_deg <= std::max(0.01, to_deg(5 * stats.mean_noise_rad));
}

bool Evidence::predicts_steps() const {
  constexpr double max_error_share = 0.35;
  return closest && closest->agreement.turn_error_share < max_error_share;
}

std::optional<double> Evidence::closest_number(std::string_view key) const {
  if (!closest || closest->candidate.is_plugin || !closest->candidate.has(key)) {
    return std::nullopt;
  }
  return closest->candidate.get(key);
}

bool Evidence::closest_is(std::string_view key, std::string_view choice) const {
  return closest_number(key) && closest->candidate.spec.get_text(key) == choice;
}

bool Evidence::closest_is_damped() const {
  const bool can_coast = closest_number("inertia") > 0 || closest_is("static_moving", "false");
  return closest_number("smoothing") > 0 || (can_coast && stats.turns_without_input);
}

std::optional<glm::dvec2> Evidence::ball_center() const {
  if (!closest_number("center_x")) return std::nullopt;
  return glm::dvec2(*closest_number("center_x"), *closest_number("center_y"));
}

bool Evidence::has_centered_ball() const {
  constexpr double max_offset = 0.06;  // matplotlib's ball is 0.02 to the right, by design.
  return predicts_steps() && ball_center() && glm::length(*ball_center() - 0.5) < max_offset;
}

}  // namespace orbitlab::app::diagnosis
