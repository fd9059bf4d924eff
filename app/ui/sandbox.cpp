#include "ui/sandbox.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>
#include <glad/glad.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#include <implot.h>

#include "core/errors.hpp"
#include "platform/desktop.hpp"
#include "ui/desktop_units.hpp"
#include "widgets/widgets.hpp"

namespace orbitlab::app::ui {
namespace {

/// ImGui sizes some things from the frame before, so it takes a few to settle.
constexpr int frames_to_settle = 3;
constexpr glm::ivec2 least_window_px(900, 560);

glm::ivec2 saved_window_size(const Preferences& preferences) {
  return glm::clamp(glm::ivec2(preferences.window_width_px, preferences.window_height_px),
                    least_window_px, glm::ivec2(8192));
}

ScreenRoom room_on_screen() {
  glm::ivec2 work_area(8192);
  float scale = 1;
  if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &work_area.x, &work_area.y);
    glfwGetMonitorContentScale(monitor, &scale, nullptr);
  }
  return screen_room_of(work_area, scale, window_system());
}

/// A size that was saved on a larger screen must not put the window's edges out of reach.
void fit_on_screen(GLFWwindow* window) {
  glm::ivec2 size(0);
  glfwGetWindowSize(window, &size.x, &size.y);
  const glm::ivec2 fitting = glm::min(size, room_on_screen().most);
  if (fitting != size) glfwSetWindowSize(window, fitting.x, fitting.y);
}

}  // namespace

Sandbox::Gui::Gui(GLFWwindow* window) {
  // ImGui's structs change size from one release to the next, and we write to them.
  if (!IMGUI_CHECKVERSION()) {
    throw MachineError(fmt::format(
        "orbitlab was compiled with the headers of Dear ImGui {}, and they do not fit its library "
        "here, {}. Build it again with both from one package.",
        IMGUI_VERSION, ImGui::GetVersion()));
  }
  ImGui::CreateContext();
  ImPlot::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  // A blinking cursor would need frames while nothing moves.
  io.ConfigInputTextCursorBlink = false;
  io.ConfigNavEscapeClearFocusItem = false;
  io.ConfigWindowsMoveFromTitleBarOnly = true;
  load_fonts();
  ImGui_ImplGlfw_InitForOpenGL(window, /*install_callbacks=*/false);
  ImGui_ImplOpenGL3_Init("#version 330 core");
  // ImGui keeps its OpenGL function pointers for a later window, so their library has to stay.
  platform::keep_opengl_loaded();
}

Sandbox::Gui::~Gui() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplGlfw_Shutdown();
  ImPlot::DestroyContext();
  ImGui::DestroyContext();
}

Sandbox::Sandbox(Session& session, SettingsKeeper& keeper, const SetupFlags& flags,
                 render::Display display, const std::optional<glm::ivec2>& size_px)
    : display_(display),
      asked_size_px_(size_px.value_or(saved_window_size(keeper.loaded().preferences))),
      context_(display, asked_size_px_, "orbitlab"),
      gui_(window()),
      workspace_(session, keeper, flags),
      layout_(workspace_),
      router_(window(), workspace_, layout_.viewports()) {
  if (display == render::Display::window && !size_px) fit_on_screen(window());
  // The viewports get their size before any input can come, or anything is recorded.
  follow_window();
  build_panels();
  paint(true);
  workspace_.end_frame(false);
  // On Windows and macOS, no call that handles events returns while the user drags the window's
  // edge.
  router_.on_resize = [this] {
    if (!is_in_frame_ && window_framebuffer_px() != framebuffer_px_) frame();
  };
  if (display == render::Display::none) return;
  const glm::ivec2 least_px =
      glm::min(glm::ivec2(glm::vec2(glm::min(least_window_px, asked_size_px_)) * scale_),
               room_on_screen().least);
  glfwSetWindowSizeLimits(window(), least_px.x, least_px.y, GLFW_DONT_CARE, GLFW_DONT_CARE);
  glfwSwapInterval(1);
  glfwShowWindow(window());
}

void Sandbox::ask_for_frames() { owed_frames_ = frames_to_settle; }

bool Sandbox::has_unhandled_input() {
  if (router_.take_activity() || ImGui::GetCurrentContext()->InputEventsQueue.Size > 0)
    ask_for_frames();
  return owed_frames_ > 0;
}

bool Sandbox::wants_frame() {
  return has_unhandled_input() || workspace_.session.is_busy() || workspace_.jobs.is_busy() ||
         workspace_.exports.wanted_picture || is_only_waiting();
}

bool Sandbox::is_only_waiting() const {
  const bool scores = workspace_.preferences.tab == "scorecard" && workspace_.scorecard.is_busy();
  const bool has_tasks = scores || workspace_.jobs.is_busy() || workspace_.editor.is_measuring() ||
                         workspace_.plugin_diagnosis.is_busy();
  const bool others_work =
      workspace_.session.fast_forward() != nullptr || (!workspace_.session.is_busy() && has_tasks);
  return owed_frames_ == 0 && others_work;
}

glm::ivec2 Sandbox::window_framebuffer_px() const {
  glm::ivec2 size_px(0);
  glfwGetFramebufferSize(window(), &size_px.x, &size_px.y);
  return size_px;
}

bool Sandbox::is_on_hidden_window() const {
  return display_ == render::Display::none && glfwGetPlatform() != GLFW_PLATFORM_NULL;
}

void Sandbox::follow_window() {
  if (display_ == render::Display::none) {
    framebuffer_px_ = is_on_hidden_window() ? asked_size_px_ : window_framebuffer_px();
    if (scale_ != 1) apply_theme(scale_ = 1);
    return;
  }
  glm::ivec2 size_px(0);
  float content_scale = 1;
  glfwGetWindowSize(window(), &size_px.x, &size_px.y);
  framebuffer_px_ = window_framebuffer_px();
  if (size_px.x <= 0 || framebuffer_px_.x <= 0) return;
  glfwGetWindowContentScale(window(), &content_scale, nullptr);
  // Where window units are already larger than pixels, the system has done that much of the
  // scaling.
  const float scale = std::clamp(
      content_scale * static_cast<float>(size_px.x) / static_cast<float>(framebuffer_px_.x), 0.5F,
      4.0F);
  if (std::abs(scale - scale_) > 0.01F) apply_theme(scale_ = scale);
  workspace_.preferences.window_width_px =
      static_cast<int>(std::lround(static_cast<float>(size_px.x) / scale));
  workspace_.preferences.window_height_px =
      static_cast<int>(std::lround(static_cast<float>(size_px.y) / scale));
}

void Sandbox::build_panels(bool shows_messages) {
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplGlfw_NewFrame();
  if (is_on_hidden_window()) {
    ImGui::GetIO().DisplaySize = to_imgui(glm::dvec2(asked_size_px_));
    ImGui::GetIO().DisplayFramebufferScale = {1, 1};
  }
  ImGui::NewFrame();
  router_.begin_frame();
  layout_.draw(shows_messages);
  ImGui::Render();
}

void Sandbox::paint(bool into_target) {
  if (into_target) {
    target_.resize(framebuffer_px_);
    target_.bind();
  } else {
    render::bind_window(framebuffer_px_);
  }
  const ImVec4 backdrop = as_floats(color::backdrop);
  glClearColor(backdrop.x, backdrop.y, backdrop.z, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  render::report_gl_errors("a frame");
}

void Sandbox::frame() {
  is_in_frame_ = true;
  router_.finish_key();
  draw_frame();
  is_in_frame_ = false;
}

void Sandbox::draw_frame() {
  const bool was_busy = workspace_.session.is_busy() || workspace_.jobs.is_busy();
  workspace_.begin_frame(glfwGetTime());
  owed_frames_ = std::max(owed_frames_ - 1, 0);
  if (was_busy && !workspace_.session.is_busy() && !workspace_.jobs.is_busy()) ask_for_frames();
  follow_window();
  const bool is_hidden = framebuffer_px_.x <= 0 || framebuffer_px_.y <= 0 ||
                         glfwGetWindowAttrib(window(), GLFW_ICONIFIED) != 0;
  if (is_hidden) {
    ImGui::GetIO().ClearEventsQueue();
    workspace_.scorecard.forget();
    return;
  }
  build_panels();
  paint(display_ == render::Display::none);
  if (display_ == render::Display::window) glfwSwapBuffers(window());
  if (workspace_.end_frame(ImGui::IsAnyItemActive())) ask_for_frames();
  // The picker that asked for a picture has to close first.
  if (workspace_.exports.wanted_picture && ++frames_until_picture_ > frames_to_settle) {
    workspace_.notices.attempt([&] { save_wanted_picture(); });
    ask_for_frames();
  }
}

void Sandbox::save_wanted_picture() {
  frames_until_picture_ = 0;
  const std::filesystem::path path =
      *std::exchange(workspace_.exports.wanted_picture, std::nullopt);
  write_png(path, picture());
  workspace_.notices.say("Saved " + path.string());
}

void Sandbox::finish_exports() {
  if (workspace_.exports.wanted_picture) save_wanted_picture();
  workspace_.jobs.finish_saving();
}

Image Sandbox::picture() {
  // With no mouse, nothing is lit or has a tooltip. The router gives it back in the next frame.
  ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NoMouse;
  build_panels(false);
  paint(true);
  return target_.read();
}

}  // namespace orbitlab::app::ui
