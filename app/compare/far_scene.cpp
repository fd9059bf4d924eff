#include "compare/far_scene.hpp"

#include "core/helpers.hpp"

namespace orbitlab::app {
namespace {

/// Says whether the spec had the one precision, and now has the other.
bool switch_precision(Spec& spec, std::string_view from, std::string_view to) {
  const Parameter* precision = spec.find(precision_key);
  if (precision == nullptr || spec.get_text(precision_key) != from) return false;
  const auto choice = std::ranges::find(precision->choices, to);
  if (choice == precision->choices.end()) return false;
  spec.set(precision_key, static_cast<double>(choice - precision->choices.begin()));
  return true;
}

}  // namespace

bool is_too_far_for_float(const Sphere& scene) {
  return scene.radius > 0 && largest_component(scene.center) > 1e3 * scene.radius;
}

std::optional<NamedSpec> in_double(NamedSpec camera) {
  return switch_precision(camera.spec, "f32", "f64") ? std::optional(camera) : std::nullopt;
}

Spec in_float(Spec spec) {
  switch_precision(spec, "f64", "f32");
  return spec;
}

std::string double_notice(const std::string& model_name) {
  return model_name +
         " is too far from the origin for float, so the cameras are switched to precision=f64.";
}

}  // namespace orbitlab::app
