#pragma once

#include "ui/dock.hpp"
#include "ui/panels/camera_cards.hpp"
#include "ui/panels/file_picker.hpp"
#include "ui/panels/toolbar.hpp"
#include "ui/viewport/viewports.hpp"

namespace orbitlab::app::ui {

/// Places the panels, and hands each the state that it uses: a toolbar, a sidebar, the viewports
/// over the dock, and the status line.
class Layout {
 public:
  explicit Layout(Workspace& workspace);

  /// Between ImGui::NewFrame and ImGui::Render. A picture that is to be kept has no messages.
  void draw(bool shows_messages);

  [[nodiscard]] const Viewports& viewports() const { return viewports_; }

 private:
  void draw_toolbar();
  void draw_sidebar();

  Workspace* workspace_;
  PlayButtons play_buttons_;
  CameraCards cards_;
  Viewports viewports_;
  Dock dock_;
  FilePicker picker_;
};

}  // namespace orbitlab::app::ui
