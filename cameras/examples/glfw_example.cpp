// An orbit camera in a plain GLFW window, drawn only while something moves.
// Left drag rotates, right drag pans, the wheel zooms, F fits. Escape prints the view and quits.
#include <orbitlab/strategies/orbit.hpp>

#include "glfw_glue.hpp"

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
