#include "fit/candidate.hpp"

#include "core/helpers.hpp"

namespace orbitlab::app::diagnosis {

bool Candidate::turns(std::string_view knob) const {
  return std::ranges::find(knobs, knob) != knobs.end();
}

double Candidate::get(std::string_view knob) const {
  if (knob == width_knob) return viewport.width_px;
  if (knob == height_knob) return viewport.height_px;
  if (knob == move_time_knob) return move_time_s.value_or(0);
  return has(knob) ? spec.get(knob) : 0;
}

void Candidate::set(std::string_view knob, double value) {
  if (std::isnan(value)) return;
  if (knob == move_time_knob) move_time_s = std::clamp(value, 0.0, 1.0);
  if (knob == width_knob || knob == height_knob) {
    (knob == width_knob ? viewport.width_px : viewport.height_px) = std::clamp(value, 1.0, 1e5);
    return;
  }
  const Parameter* parameter = spec.find(knob);
  if (parameter == nullptr) return;
  if (parameter->kind == ParameterKind::number) {
    value = std::min(std::max(value, parameter->min), parameter->max);
    if (!parameter->upper_limit_key.empty())
      value = std::min(value, get(parameter->upper_limit_key));
    for (const Parameter& lower : spec.parameters()) {
      if (lower.upper_limit_key == knob) value = std::max(value, get(lower.key));
    }
  }
  if (parameter->allows(value)) spec.set(knob, value);
}

Candidate Candidate::with(std::string_view knob, double value) const {
  Candidate changed = *this;
  changed.set(knob, value);
  return changed;
}

void Candidate::nudge(std::string_view knob, double amount) {
  if (knob == lean_right_knob || knob == lean_back_knob) {
    const Basis front = basis_of(World{.up = world_up});
    world_up =
        glm::normalize(world_up + (knob == lean_right_knob ? front.right : front.back) * amount);
    return;
  }
  const Parameter* parameter = spec.find(knob);
  const double value = get(knob);
  if (knob == move_time_knob) {
    set(knob, value + amount * default_frame_s);
  } else if (parameter != nullptr && !is_plugin && parameter->unit == "°") {
    set(knob, value + to_deg(amount));
  } else if (parameter != nullptr && (parameter->min < 0 || value == 0)) {
    // A factor could neither leave 0 nor cross it.
    const double size = std::max(std::abs(value), std::abs(parameter->default_value));
    set(knob, value + amount * (size > 0 ? size : std::min(1.0, parameter->max - parameter->min)));
  } else {
    set(knob, value * std::exp(amount));
  }
}

}  // namespace orbitlab::app::diagnosis
