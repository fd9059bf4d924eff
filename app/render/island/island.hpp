// The built-in scene: a floating island, with y up and its front toward +z.
#pragma once

#include "files/model.hpp"

namespace orbitlab::render {

/// Its light is baked into its colours, and its faces are wound anticlockwise.
files::Model island_model();

}  // namespace orbitlab::render
