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

NamedSpec with_value(NamedSpec camera, std::string_view key, double value) {
  camera.spec.set(key, within_limits(camera.spec, *camera.spec.find(key), value));
  return camera;
}

}  // namespace

CameraChange change_to(std::size_t index, const NamedSpec& choice) {
  return {.index = index, .spec = choice.spec.text(), .name = choice.name};
}

std::vector<Action> parameter_changes(std::span<const NamedSpec> cameras, std::size_t index,
                                      std::string_view key, double value, bool link_speeds) {
  const double before = cameras[index].spec.get(key);
  const NamedSpec tuned = with_value(cameras[index], key, value);
  std::vector<Action> changes{change_to(index, tuned)};
  if (!link_speeds || std::ranges::count(speed_keys, key) == 0) return changes;
  const double after = tuned.spec.get(key);
  for (std::size_t i = 0; i < cameras.size(); ++i) {
    const Spec& spec = cameras[i].spec;
    if (i == index || spec.find(key) == nullptr) continue;
    const bool is_same = before == 0 || spec.get(key) == before;
    const double linked = is_same ? after : spec.get(key) * after / before;
    changes.emplace_back(change_to(i, with_value(cameras[i], key, linked)));
  }
  return changes;
}

std::vector<Action> turn_rate_changes(SensitivityGauge& gauge, std::span<const NamedSpec> cameras,
                                      std::size_t index, const Setup& setup) {
  const std::optional<Sensitivity> leader = gauge.of(cameras[index].spec, setup);
  if (!leader) return {};
  const double wanted = leader->turn_deg_per_px;
  std::vector<Action> changes;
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
    const NamedSpec matched = with_value(cameras[i], rotate_speed_key, value);
    if (matched != cameras[i]) changes.emplace_back(change_to(i, matched));
  }
  return changes;
}

}  // namespace orbitlab::app
