#pragma once

#include "render/context.hpp"
#include "ui/input_router.hpp"
#include "ui/layout.hpp"

namespace orbitlab::app::ui {

/// The window: its OpenGL and ImGui contexts, and the making of one picture after another.
class Sandbox {
 public:
  /// Throws MachineError. Without a size, it takes the one that was saved.
  Sandbox(Session& session, SettingsKeeper& keeper, const SetupFlags& flags,
          render::Display display, const std::optional<glm::ivec2>& size_px);

  [[nodiscard]] GLFWwindow* window() const { return context_.window(); }
  [[nodiscard]] Workspace& workspace() { return workspace_; }
  [[nodiscard]] InputRouter& router() { return router_; }

  /// Whether input has come that the next frames are still to act on.
  bool has_unhandled_input();
  /// False when nothing moves and nothing has happened.
  bool wants_frame();
  /// Whether only other threads are at work, so that pictures should leave them the cores.
  [[nodiscard]] bool is_only_waiting() const;
  void ask_for_frames();
  /// Moves everything on to now, and draws it unless the window is minimised.
  void frame();
  /// Draws a frame that is to be kept, without messages or tooltips.
  Image picture();
  /// For the exit: writes the exports that are under way. Throws what stops one.
  void finish_exports();

 private:
  /// ImGui and ImPlot, on the context.
  class Gui {
   public:
    explicit Gui(GLFWwindow* window);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();
  };

  [[nodiscard]] glm::ivec2 window_framebuffer_px() const;
  /// Without EGL, pictures are drawn through a hidden window, which the system may have scaled, or
  /// cut to the screen. They must not follow its size.
  [[nodiscard]] bool is_on_hidden_window() const;
  void follow_window();
  void draw_frame();
  void build_panels(bool shows_messages = true);
  void save_wanted_picture();
  void paint(bool into_target);

  render::Display display_;
  glm::ivec2 asked_size_px_;
  render::Context context_;
  Gui gui_;
  Workspace workspace_;
  Layout layout_;
  InputRouter router_;
  render::RenderTarget target_;
  glm::ivec2 framebuffer_px_{0};
  float scale_ = 0;
  bool is_in_frame_ = false;
  int owed_frames_ = 0;
  int frames_until_picture_ = 0;
};

}  // namespace orbitlab::app::ui
