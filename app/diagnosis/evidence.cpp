#include "diagnosis/evidence.hpp"

#include "core/helpers.hpp"

namespace orbitlab::app::diagnosis {

bool Evidence::fits() const {
  if (!closest) return false;
  // The keys of a plug-in do not say whether it is damped, and a log with no frames cannot show it.
  const bool is_damped = closest->match.candidate.is_plugin
                             ? survey.coasts
                             : closest_is_damped() && (survey.coasts || !log.trace().has_frames());
  return closest->gap_deg < std::max(1.0, is_damped ? to_deg(survey.furthest_rad) / 10 : 0);
}

std::optional<double> Evidence::closest_number(std::string_view key) const {
  if (!closest || closest->match.candidate.is_plugin || !closest->match.candidate.has(key)) {
    return std::nullopt;
  }
  return closest->match.candidate.get(key);
}

bool Evidence::closest_is(std::string_view key, std::string_view choice) const {
  return closest_number(key) && closest->match.candidate.spec.get_text(key) == choice;
}

bool Evidence::closest_is_damped() const {
  return closest_number("smoothing") > 0 ||
         (survey.coasts && (closest_number("inertia") > 0 || closest_is("static_moving", "false")));
}

std::optional<glm::dvec2> Evidence::ball_center() const {
  if (!closest_number("center_x")) return std::nullopt;
  return glm::dvec2(*closest_number("center_x"), *closest_number("center_y"));
}

bool Evidence::has_centred_ball() const {
  // matplotlib's lies a fiftieth to the right.
  return has_likeness() && ball_center() && glm::length(*ball_center() - 0.5) < 0.06;
}

bool Evidence::never_twists() const {
  return to_deg(survey.twisted_rad) < horizon.most_tilt_deg / 4;
}

}  // namespace orbitlab::app::diagnosis
