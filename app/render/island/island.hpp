// The built-in scene: a floating island, with y up and its front toward +z.
#pragma once

#include "model/model.hpp"

namespace orbitlab::app::render {

/// Its light is baked into its colours, and its faces are wound anticlockwise.
Model island_model();

}  // namespace orbitlab::app::render
