#pragma once

#include "ui/panels.hpp"
#include "ui/viewports.hpp"

namespace orbitlab::ui {

/// Places the panels: a toolbar, a sidebar, the viewports over the dock, and the explanation.
class Layout {
 public:
  /// Between ImGui::NewFrame and ImGui::Render.
  void draw(Workbench& bench);

  [[nodiscard]] const Viewports& viewports() const { return viewports_; }

 private:
  Toolbar toolbar_;
  Viewports viewports_;
  Dock dock_;
  FilePicker picker_;
};

}  // namespace orbitlab::ui
