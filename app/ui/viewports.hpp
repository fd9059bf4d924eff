#pragma once

#include <imgui.h>
#include <imgui_internal.h>

#include "ui/workbench.hpp"

namespace orbitlab::ui {

/// The cameras' pictures, in a grid of equal cells. A picture is drawn again only when it changes.
class Viewports {
 public:
  struct Cell {
    ImRect area;
    std::size_t camera_index = 0;
  };

  /// Over the whole of the current window.
  void draw(Workbench& bench);

  /// As of the last picture. Nothing where a control lies over the cell.
  [[nodiscard]] std::optional<Cell> cell_at(const glm::dvec2& window_px) const;
  /// A control that was drawn over the cells, and takes the clicks there.
  void cover(const ImRect& area) { covered_.push_back(area); }

 private:
  struct Picture {
    render::RenderTarget target;
    std::optional<render::Shot> shot;
    unsigned scene_version = 0;
  };

  void lay_out(const Workbench& bench, const ImRect& area);
  void draw_cell(Workbench& bench, const Cell& cell, Picture& picture);
  void draw_messages(Workbench& bench, const ImRect& area);

  std::vector<Cell> cells_;
  std::vector<ImRect> covered_;
  std::vector<Picture> pictures_;
  Viewport cell_viewport_{.width_px = 0, .height_px = 0};
};

}  // namespace orbitlab::ui
