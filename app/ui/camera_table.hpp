#pragma once

#include "ui/workbench.hpp"

namespace orbitlab::ui {

struct TableColumn {
  std::string name;
  std::string help;
  float least_width = 0;  ///< It is never narrower than its name.
};

/// A row to a camera, under a row of headings. It scrolls if the window is too small for it.
/// `draw_cell` gets the camera's index and the column's.
void draw_camera_table(const Workbench& bench, const std::vector<TableColumn>& columns,
                       const std::function<void(std::size_t, std::size_t)>& draw_cell);

}  // namespace orbitlab::ui
