#pragma once

#include <optional>

#include "orbitlab/view.hpp"
#include "render/gl_objects.hpp"

namespace orbitlab::app::render {

/// A depth buffer of the few pixels around the pointer.
class DepthProbe {
 public:
  struct Hit {
    glm::dvec2 offset_px{0};  ///< From the pointer, with y down.
    double buffer_depth = 1;
  };

  DepthProbe();

  /// Sends what is drawn next here. The result goes to the left of the projection matrix.
  [[nodiscard]] glm::mat4 begin(const Viewport& viewport, const glm::dvec2& pixel_px) const;
  /// What lies under the pointer or, failing that and if `is_tolerant`, a few pixels from it.
  [[nodiscard]] std::optional<Hit> hit(bool is_tolerant) const;

 private:
  Framebuffer framebuffer_;
  Texture depth_;
};

}  // namespace orbitlab::app::render
