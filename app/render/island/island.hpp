// The built-in scene: a floating island, with y up and its front toward +z.
#pragma once

#include "model/model.hpp"

namespace orbitlab::app::render {

/// Where the boat lies, and how far its bow is turned from +x, anticlockwise from above.
inline constexpr glm::dvec3 boat_mooring{1.78, -0.56, 0.5};
inline constexpr double moored_heading_deg = -12;

/// Their light is baked into their colours, and their faces are wound anticlockwise.
Model island_model();
/// At its mooring.
Model boat_model();

}  // namespace orbitlab::app::render
