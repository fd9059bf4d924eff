#pragma once

#include <glm/common.hpp>

#include "orbitlab/view.hpp"
#include "widgets/widgets.hpp"

namespace orbitlab::app::ui {

/// From the pixels of events to the window's. Events may be in a script's viewport, which is shown
/// as large as fits in the cell, about the same centre.
class EventSpace {
 public:
  EventSpace(const ImRect& cell, const Viewport& viewport)
      : cell_center_(to_glm(cell.GetCenter())), center_px_(viewport.center_px()) {
    const glm::dvec2 ratio = to_glm(cell.GetSize()) / viewport.size_px();
    scale_ = std::min(ratio.x, ratio.y);
  }

  [[nodiscard]] ImVec2 point(const glm::dvec2& px) const {
    return to_imgui(cell_center_) + size(px - center_px_);
  }
  /// Far outside the window, but not so far that a float overflows.
  [[nodiscard]] ImVec2 size(const glm::dvec2& px) const {
    return to_imgui(glm::clamp(px * scale_, -2e4, 2e4));
  }

 private:
  glm::dvec2 cell_center_;
  glm::dvec2 center_px_;
  double scale_ = 1;
};

}  // namespace orbitlab::app::ui
