#pragma once

#include "ui/keyboard_layout.hpp"
#include "ui/viewport/viewports.hpp"
#include "ui/workspace.hpp"

struct GLFWwindow;

namespace orbitlab::app::ui {

/// Gives each piece of input to the cameras or to the panels, never to both. A drag belongs to
/// whatever was pressed; a scroll goes to whatever is under it. Keys go to the cameras until F6
/// hands them to the panels. The arguments are GLFW's.
class InputRouter {
 public:
  /// Takes the window's callbacks and its user pointer.
  InputRouter(GLFWwindow* window, Workspace& workspace, const Viewports& viewports);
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

  /// A key waits for the character that it types, which GLFW reports next. This acts on one that
  /// typed none; call it before each frame.
  void finish_key();
  /// Whether anything has come since the last call.
  bool take_activity() { return std::exchange(has_activity_, false); }
  /// Call right after ImGui::NewFrame.
  void begin_frame();

  /// Called from within GLFW when the window's picture is out of date, as during a resize.
  std::function<void()> on_resize;

 private:
  void take_callbacks();
  void set_panels_focus(bool is_on);
  void hold_pointer_while_looking();
  /// Says whether the key in that place travels, or was meant to.
  bool press_travel_key(int place, const Modifiers& modifiers);
  [[nodiscard]] std::optional<Viewports::Cell> free_cell() const;
  [[nodiscard]] glm::dvec2 in_cell() const;
  [[nodiscard]] std::optional<glm::dvec3> pick(const glm::dvec2& pixel_px) const;

  GLFWwindow* window_;
  Workspace* workspace_;
  const Viewports* viewports_;
  glm::dvec2 pointer_px_{-1};
  Viewports::Cell cell_;  ///< Where the cameras' input last began.
  unsigned panel_buttons_ = 0;
  unsigned camera_buttons_ = 0;
  glm::dvec2 press_px_{0};
  bool is_click_ = false;  ///< The pointer has hardly moved since the press in a viewport.
  std::optional<KeyPress> waiting_key_;
  bool panels_have_focus_ = false;
  bool gives_focus_ = false;
  bool may_pick_ = true;
  bool clears_focus_ = false;
  bool has_activity_ = true;
};

}  // namespace orbitlab::app::ui
