// Scenes that are too far from the origin for a camera in float.
#pragma once

#include "compare/named_spec.hpp"
#include "orbitlab/navigation/framing.hpp"

namespace orbitlab::app {

/// Floats are 6e-8 of their size apart. From 1,000 radii on, that is enough to fail a probe.
bool is_too_far_for_float(const Sphere& scene);

/// The same camera with `precision=f64`. Nothing unless it has `precision=f32`: a lower one is
/// meant to round.
std::optional<NamedSpec> in_double(NamedSpec camera);

/// The other way: `precision=f32` in place of `f64`. Any other spec stays.
Spec in_float(Spec spec);

/// Tells the user that this was done for that model.
std::string double_notice(const std::string& model_name);

}  // namespace orbitlab::app
