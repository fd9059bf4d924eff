// An arcball inside a Dear ImGui window, beside a panel that keeps its own input.
// Left drag rotates, right drag pans, the wheel zooms. Escape prints the view and quits.
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <orbitlab/navigation/input_mapper.hpp>
#include <orbitlab/strategies/trackball.hpp>

#include "scene.hpp"

namespace {

/// The glue. The invisible button takes the presses over the view, so that a drag neither moves
/// the ImGui window nor reaches the camera from a panel.
void view_input(orbitlab::InputMapper& input, const ImVec2& corner, const ImVec2& size) {
  const ImGuiIO& io = ImGui::GetIO();
  const double now_s = ImGui::GetTime();
  const glm::dvec2 pointer_px(io.MousePos.x - corner.x, io.MousePos.y - corner.y);
  const orbitlab::Modifiers modifiers{io.KeyShift, io.KeyCtrl, io.KeyAlt};
  ImGui::InvisibleButton("view", size, ImGuiButtonFlags_MouseButtonMask_);
  const bool hovered = ImGui::IsItemHovered();
  input.resize({size.x, size.y});
  if (io.AppFocusLost) input.focus_lost(now_s);
  if (ImGui::IsMousePosValid()) input.pointer_moved(pointer_px, now_s);
  using enum orbitlab::Button;
  for (const auto& [index, button] : {std::pair{0, left}, {1, right}, {2, middle}}) {
    if (hovered && ImGui::IsMouseClicked(index)) {
      input.button_down(button, modifiers, pointer_px, now_s);
    }
    if (!ImGui::IsMouseDown(index)) input.button_up(button, now_s);
  }
  if (hovered) input.scrolled({io.MouseWheelH, io.MouseWheel}, modifiers, pointer_px, now_s);
  input.frame(now_s);
}

void view_window(orbitlab::InputMapper& input, const orbitlab::Camera& camera, const Cube& cube,
                 const Canvas& canvas) {
  const float title_px = ImGui::GetFrameHeight();
  ImGui::SetNextWindowPos({250, 80 - title_px}, ImGuiCond_FirstUseEver);
  ImGui::SetNextWindowSize({640, 480 + title_px}, ImGuiCond_FirstUseEver);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  const bool visible = ImGui::Begin("View", nullptr, ImGuiWindowFlags_NoScrollWithMouse);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 size = ImGui::GetContentRegionAvail();
  if (visible && size.x > 0 && size.y > 0) {
    view_input(input, corner, size);
    const orbitlab::View view = camera.view();
    const orbitlab::ClipPlanes clip = orbitlab::clip_planes(view, camera.viewport(), {});
    const glm::mat4 projection = orbitlab::projection_matrix(view, camera.viewport(), clip);
    const ImVec2 density = ImGui::GetIO().DisplayFramebufferScale;
    const GLuint texture = canvas.with(cube, projection * camera.view_matrix(),
                                       {size.x * density.x, size.y * density.y});
    ImGui::GetWindowDrawList()->AddImage(texture, corner, ImGui::GetItemRectMax(), {0, 1}, {1, 0});
  }
  ImGui::End();
  ImGui::PopStyleVar();
}

/// A slider for each number that the camera describes.
void options_window(orbitlab::Camera& camera) {
  ImGui::SetNextWindowPos({10, 61}, ImGuiCond_FirstUseEver);
  ImGui::SetNextWindowSize({230, 499}, ImGuiCond_FirstUseEver);
  ImGui::Begin("Camera");
  for (const orbitlab::Parameter& parameter : camera.parameters()) {
    if (parameter.slider_min == parameter.slider_max) continue;
    double value = camera.parameter(parameter.key).value_or(0);
    if (ImGui::SliderScalar(parameter.label.c_str(), ImGuiDataType_Double, &value,
                            &parameter.slider_min, &parameter.slider_max, "%.3f",
                            parameter.logarithmic ? ImGuiSliderFlags_Logarithmic : 0)) {
      camera.set_parameter(parameter.key, value);
    }
  }
  ImGui::End();
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape): the options are in range.
  GLFWwindow* window = open_window(960, 620, "orbitlab with Dear ImGui", /*is_visible=*/false);
  const Cube cube;
  const Canvas canvas;
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui_ImplGlfw_InitForOpenGL(window, true);
  ImGui_ImplOpenGL3_Init();

  orbitlab::TrackballOptions options;
  options.rotate_speed = 2;
  orbitlab::TrackballCamera<float> camera(options);
  orbitlab::InputMapper input(camera);

  while (glfwWindowShouldClose(window) == GLFW_FALSE && !ImGui::IsKeyPressed(ImGuiKey_Escape)) {
    // ImGui spreads quick input over several frames, so it may have some in hand.
    const bool is_busy = ImGui::GetFrameCount() < 2 || camera.is_moving() ||
                         !ImGui::GetCurrentContext()->InputEventsQueue.empty();
    is_busy ? glfwPollEvents() : glfwWaitEvents();
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    ImGui::NewFrame();
    options_window(camera);
    view_window(input, camera, cube, canvas);
    ImGui::Render();
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    glfwSwapBuffers(window);
    // ImGui has to lay its windows out before a click can hit one.
    if (ImGui::GetFrameCount() == 2) glfwShowWindow(window);
  }
  std::puts(orbitlab::to_text(camera.save()).c_str());
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplGlfw_Shutdown();
  ImGui::DestroyContext();
  glfwTerminate();
}
