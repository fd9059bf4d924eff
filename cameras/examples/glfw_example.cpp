// An orbit camera in a plain GLFW window, drawn only while something moves.
// Left drag rotates, right drag pans, the wheel zooms, F fits. Escape prints the view and quits.
#include <orbitlab/navigation/input_mapper.hpp>
#include <orbitlab/strategies/orbit.hpp>

#include "scene.hpp"

namespace {

orbitlab::InputMapper& input_of(GLFWwindow* window) {
  return *static_cast<orbitlab::InputMapper*>(glfwGetWindowUserPointer(window));
}

/// As of the event in hand. glfwGetCursorPos can be ahead of the events, and would shorten a drag.
glm::dvec2 pointer_px(0);

orbitlab::Modifiers modifiers_of(int mods) {
  return {(mods & GLFW_MOD_SHIFT) != 0, (mods & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0,
          (mods & GLFW_MOD_ALT) != 0};
}

/// The glue. The callbacks are yours: the library registers none.
void connect(GLFWwindow* window, orbitlab::InputMapper& input) {
  glfwSetWindowUserPointer(window, &input);
  glfwGetCursorPos(window, &pointer_px.x, &pointer_px.y);
  glfwSetMouseButtonCallback(window, [](GLFWwindow* w, int index, int action, int mods) {
    using enum orbitlab::Button;
    if (index > GLFW_MOUSE_BUTTON_MIDDLE) return;
    const auto button = index == 0 ? left : index == 1 ? right : middle;
    if (action == GLFW_RELEASE) return input_of(w).button_up(button, glfwGetTime());
    input_of(w).button_down(button, modifiers_of(mods), pointer_px, glfwGetTime());
  });
  glfwSetCursorPosCallback(window, [](GLFWwindow* w, double x, double y) {
    pointer_px = {x, y};
    input_of(w).pointer_moved(pointer_px, glfwGetTime());
  });
  glfwSetScrollCallback(window, [](GLFWwindow* w, double x, double y) {
    const orbitlab::Modifiers held{.shift = glfwGetKey(w, GLFW_KEY_LEFT_SHIFT) == GLFW_PRESS,
                                   .ctrl = glfwGetKey(w, GLFW_KEY_LEFT_CONTROL) == GLFW_PRESS};
    input_of(w).scrolled({x, y}, held, pointer_px, glfwGetTime());
  });
  glfwSetKeyCallback(window, [](GLFWwindow* w, int key, int /*scancode*/, int action, int mods) {
    if (key == GLFW_KEY_ESCAPE) glfwSetWindowShouldClose(w, GLFW_TRUE);
    if (action == GLFW_RELEASE) return;
    input_of(w).key_down(static_cast<orbitlab::Key>(key), modifiers_of(mods), glfwGetTime());
  });
  glfwSetWindowFocusCallback(window, [](GLFWwindow* w, int focused) {
    if (focused == GLFW_FALSE) input_of(w).focus_lost(glfwGetTime());
  });
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape): the options are in range.
  GLFWwindow* window = open_window(800, 600, "orbitlab with GLFW");
  const Cube cube;
  const orbitlab::Bounds bounds{.min = glm::dvec3(-1), .max = glm::dvec3(1)};

  orbitlab::OrbitOptions options;
  options.smoothing = 0.05;
  orbitlab::OrbitCamera<float> camera(options);
  orbitlab::InputMapper input(camera, {.scene = orbitlab::sphere_around(bounds)});
  connect(window, input);

  while (glfwWindowShouldClose(window) == GLFW_FALSE) {
    // The pointer is in window units, which on a dense display are not framebuffer pixels.
    glm::ivec2 size(0);
    glfwGetWindowSize(window, &size.x, &size.y);
    input.resize({static_cast<double>(size.x), static_cast<double>(size.y)});
    input.frame(glfwGetTime());

    const orbitlab::View view = camera.view();
    const orbitlab::ClipPlanes clip = orbitlab::clip_planes(view, camera.viewport(), bounds);
    const glm::mat4 projection = orbitlab::projection_matrix(view, camera.viewport(), clip);
    glfwGetFramebufferSize(window, &size.x, &size.y);
    cube.draw(projection * camera.view_matrix(), size);
    glfwSwapBuffers(window);
    camera.is_moving() ? glfwPollEvents() : glfwWaitEvents();
  }
  std::puts(orbitlab::to_text(camera.save()).c_str());
  glfwTerminate();
}
