// Controls by name, so that a test finds one wherever the layout has put it.
#pragma once

#include <imgui.h>
#include <imgui_internal.h>

#include <string>
#include <string_view>
#include <vector>

namespace orbitlab::app::ui {

struct NamedControl {
  std::string name;
  ImRect area;             ///< The part that can be seen, in the window. It may be empty.
  ImGuiID id = 0;          ///< 0 for what takes no keyboard focus, such as a viewport.
  bool is_usable = false;  ///< It is neither greyed out nor behind a menu or a dialog.
};

/// Those of the last frame.
const std::vector<NamedControl>& named_controls();
void forget_named_controls();

/// Names the item before. A label's "##" and what follows are left out.
void name_control(std::string_view name);
void name_area(std::string name, const ImRect& area);

}  // namespace orbitlab::app::ui
