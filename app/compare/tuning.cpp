#include "compare/tuning.hpp"

namespace orbitlab::app {
namespace {

double within_limits(const Spec& spec, const Parameter& parameter, double value) {
  if (parameter.kind == ParameterKind::toggle || parameter.kind == ParameterKind::choice)
    return value;
  for (const Parameter& other : spec.parameters()) {
    if (other.upper_limit_key == parameter.key) value = std::max(value, spec.get(other.key));
    if (parameter.upper_limit_key == other.key) value = std::min(value, spec.get(other.key));
  }
  return std::clamp(value, parameter.min, parameter.max);
}

ParameterChange limited_change(std::span<const NamedSpec> cameras, std::size_t index,
                               std::string_view key, double value) {
  const Spec& spec = cameras[index].spec;
  return {index, std::string(key), within_limits(spec, *spec.find(key), value)};
}

}  // namespace

CameraChange change_to(std::size_t index, const NamedSpec& choice) {
  return {.index = index, .spec = choice.spec.text(), .name = choice.name, .log = choice.log};
}

std::vector<ParameterChange> parameter_changes(std::span<const NamedSpec> cameras,
                                               std::size_t index, std::string_view key,
                                               double value, bool link_speeds) {
  const double before = cameras[index].spec.get(key);
  std::vector changes{limited_change(cameras, index, key, value)};
  if (!link_speeds || std::ranges::count(speed_keys, key) == 0) return changes;
  const double after = changes.front().value;
  for (std::size_t i = 0; i < cameras.size(); ++i) {
    const Spec& spec = cameras[i].spec;
    if (i == index || spec.find(key) == nullptr) continue;
    const bool is_same = before == 0 || spec.get(key) == before;
    const double linked = is_same ? after : spec.get(key) * after / before;
    changes.push_back(limited_change(cameras, i, key, linked));
  }
  return changes;
}

std::vector<ParameterChange> turn_rate_changes(SensitivityGauge& gauge,
                                               std::span<const NamedSpec> cameras,
                                               std::size_t index, const Setup& setup) {
  if (cameras[index].log) return {};
  const std::optional<Sensitivity> leader = gauge.of(cameras[index].spec, setup);
  if (!leader) return {};
  const double wanted = leader->turn_deg_per_px;
  std::vector<ParameterChange> changes;
  for (std::size_t i = 0; i < cameras.size(); ++i) {
    Spec usual = cameras[i].spec;
    const Parameter* speed = usual.find(rotate_speed_key);
    if (i == index || speed == nullptr) continue;
    // From the default speed, so that matching again gives the same number.
    usual.set(rotate_speed_key, speed->default_value);
    const double usual_rate = gauge.of(usual, setup).value_or(Sensitivity{}).turn_deg_per_px;
    if (usual_rate == 0) continue;
    // Four decimals keep the spec readable, and the difference is too small to feel.
    const double value = std::round(speed->default_value * wanted / usual_rate * 1e4) / 1e4;
    const ParameterChange matched = limited_change(cameras, i, rotate_speed_key, value);
    if (matched.value != cameras[i].spec.get(rotate_speed_key)) changes.push_back(matched);
  }
  return changes;
}

}  // namespace orbitlab::app
