#include "fit/candidate.hpp"

#include <algorithm>
#include <cmath>

#include "core/helpers.hpp"

namespace orbitlab::app::diagnosis {
namespace {

/// Clamps to the parameter's range, and keeps a lower limit from crossing its upper limit.
double clamp_to_range(const Candidate& candidate, const Parameter& parameter, double value) {
  value = std::min(std::max(value, parameter.min), parameter.max);
  if (!parameter.upper_limit_key.empty()) {
    value = std::min(value, candidate.get(parameter.upper_limit_key));
  }
  for (const Parameter& lower : candidate.spec.parameters()) {
    if (lower.upper_limit_key == parameter.key) value = std::max(value, candidate.get(lower.key));
  }
  return value;
}

}  // namespace

bool Candidate::is_free(std::string_view key) const {
  return std::ranges::find(free_parameters, key) != free_parameters.end();
}

bool Candidate::is_absurd() const {
  if (is_requested) return false;
  const bool has_absurd_ball = has("radius") && (get("radius") < 0.05 || get("radius") > 5);
  return has_absurd_ball || get("pitch_ratio") > 20;
}

double Candidate::get(std::string_view key) const {
  if (key == viewport_width_key) return viewport.width_px;
  if (key == viewport_height_key) return viewport.height_px;
  if (key == time_per_move_key) return time_per_move_s.value_or(0);
  return has(key) ? spec.get(key) : 0;
}

void Candidate::set(std::string_view key, double value) {
  constexpr double max_viewport_px = 1e5;
  if (std::isnan(value)) return;
  if (key == time_per_move_key) {
    time_per_move_s = std::clamp(value, 0.0, 1.0);
  } else if (key == viewport_width_key) {
    viewport.width_px = std::clamp(value, 1.0, max_viewport_px);
  } else if (key == viewport_height_key) {
    viewport.height_px = std::clamp(value, 1.0, max_viewport_px);
  } else if (const Parameter* parameter = spec.find(key)) {
    if (parameter->kind == ParameterKind::number) value = clamp_to_range(*this, *parameter, value);
    if (parameter->allows(value)) spec.set(key, value);
  }
}

Candidate Candidate::with(std::string_view key, double value) const {
  Candidate copy = *this;
  copy.set(key, value);
  return copy;
}

Candidate Candidate::with_free(std::string_view key, double value) const {
  Candidate copy = with(key, value);
  if (!is_free(key)) copy.free_parameters.emplace_back(key);
  return copy;
}

void Candidate::adjust(std::string_view key, double amount) {
  if (key == up_toward_right_key || key == up_toward_back_key) {
    const Basis world = basis_of(World{.up = world_up});
    const glm::dvec3& toward = key == up_toward_right_key ? world.right : world.back;
    world_up = glm::normalize(world_up + toward * amount);
    return;
  }
  const Parameter* parameter = spec.find(key);
  const double value = get(key);
  if (key == time_per_move_key) {
    set(key, value + amount * default_frame_s);
  } else if (parameter != nullptr && !is_plugin && parameter->unit == "°") {
    set(key, value + to_deg(amount));
  } else if (parameter != nullptr && (parameter->min < 0 || value == 0)) {
    // Add, since multiplying could neither leave 0 nor cross it.
    const double size = std::max(std::abs(value), std::abs(parameter->default_value));
    set(key, value + amount * (size > 0 ? size : std::min(1.0, parameter->max - parameter->min)));
  } else {
    set(key, value * std::exp(amount));
  }
}

}  // namespace orbitlab::app::diagnosis
