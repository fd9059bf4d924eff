#pragma once

#include "ui/viewports.hpp"

struct GLFWwindow;

namespace orbitlab::ui {

/// Gives each piece of input to the cameras or to the panels, never to both. A drag belongs to
/// whatever was pressed; a scroll goes to whatever is under it. The arguments are GLFW's.
class InputRouter {
 public:
  /// Takes the window's callbacks and its user pointer.
  InputRouter(GLFWwindow* window, Workbench& bench, const Viewports& viewports);
  InputRouter(const InputRouter&) = delete;
  InputRouter& operator=(const InputRouter&) = delete;
  ~InputRouter();

  void on_pointer(double x, double y);
  void on_button(int button, int action, int modifiers);
  void on_scroll(double right, double away);
  void on_key(int key, int scancode, int action, int modifiers);
  void on_character(unsigned codepoint);
  void on_focus(int is_focused);
  void on_drop(int count, const char** paths);

  /// Whether anything has come since the last call.
  bool take_activity() { return std::exchange(has_activity_, false); }
  /// Call right after ImGui::NewFrame.
  void begin_frame();

 private:
  void take_callbacks();
  [[nodiscard]] std::optional<Viewports::Cell> free_cell() const;
  [[nodiscard]] glm::dvec2 in_cell() const;
  [[nodiscard]] std::optional<glm::dvec3> pick(const glm::dvec2& pixel_px) const;

  GLFWwindow* window_;
  Workbench* bench_;
  const Viewports* viewports_;
  glm::dvec2 pointer_px_{-1};
  Viewports::Cell cell_;  ///< Where the cameras' input last began.
  unsigned panel_buttons_ = 0;
  unsigned camera_buttons_ = 0;
  bool may_pick_ = true;
  bool clears_focus_ = false;
  bool has_activity_ = true;
};

/// The sandbox's own keys, as the help lists them.
void run_shortcut(Workbench& bench, int key, const Modifiers& modifiers, bool is_repeat);

}  // namespace orbitlab::ui
