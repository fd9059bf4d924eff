#pragma once

#include "ui/panels/fast_forward_panel.hpp"
#include "ui/workspace.hpp"

namespace orbitlab::app::ui {

/// The tabs under the viewports.
class Dock {
 public:
  void draw(Workspace& workspace);

 private:
  struct Tab {
    const char* key;
    std::string title;
    const char* help;
    std::function<void()> draw;
  };

  std::vector<Tab> tabs_of(Workspace& workspace);

  FastForwardPanel fast_forward_;
};

}  // namespace orbitlab::app::ui
