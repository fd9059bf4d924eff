#pragma once

#include "ui/state/camera_editor.hpp"

namespace orbitlab::app::ui {

struct TableColumn {
  std::string name;
  std::string help;
  /// It is never narrower than its name or than these, whose widest it takes. Spare room goes to
  /// the columns that have more to show.
  std::vector<std::string> needed{};
  std::vector<std::string> wished{};
  std::string group{};  ///< A heading over this column and those that follow.
};

/// A row to a camera, under a row of headings. It scrolls if the window is too small for it.
/// `draw_cell` gets the camera's index and the column's.
void draw_camera_table(const ShownCameras& cameras, const std::vector<TableColumn>& columns,
                       const std::function<void(std::size_t, std::size_t)>& draw_cell);

}  // namespace orbitlab::app::ui
