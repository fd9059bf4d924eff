// The sidebar's cameras: a card to each, of which the selected one is open.
#pragma once

#include "ui/state/clipboard.hpp"
#include "ui/state/commands.hpp"
#include "ui/state/scene.hpp"

namespace orbitlab::app::ui {

class CameraCards {
 public:
  void draw(CameraEditor& editor, const Scene& scene, const Clipboard& clipboard,
            Commands& commands);

 private:
  void draw_open_card(CameraEditor& editor, const Scene& scene, const Clipboard& clipboard,
                      Commands& commands);
  void draw_menu(CameraEditor& editor, Commands& commands);

  std::string typed_name_;
  bool is_renaming_ = false;
};

/// What is done to all the cameras.
void draw_line_up_buttons(CameraEditor& editor, bool& link_speeds, Commands& commands);

}  // namespace orbitlab::app::ui
