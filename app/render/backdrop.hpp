#pragma once

#include "render/gl_objects.hpp"
#include "render/scene_renderer.hpp"

namespace orbitlab::app::render {

/// Sky, sea and ground grid. All are behind the model from every side, so they never hide it.
class Backdrop {
 public:
  Backdrop();

  /// Fills the bound framebuffer. The grid lies under `bounds`, and scales with them.
  void draw(const Shot& shot, const Viewport& viewport, const Bounds& bounds,
            float ghost_opacity) const;

 private:
  Program program_;
  VertexArray no_vertices_;
};

/// The side of a grid cell for a model of that radius: 1, 2 or 5 times a power of ten.
double grid_cell_size(double radius);

}  // namespace orbitlab::app::render
