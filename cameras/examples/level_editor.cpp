// The camera of a level editor, with Unity's buttons. One camera flies, orbits and follows.
//
//   Right drag     Looks round. W, A, S, D, Q and E then fly. Shift and the wheel set the speed.
//   Left click     Selects a crate. The camera goes to it, and rides along if it moves.
//   Alt+left drag  Orbits. F frames the selection, and Escape prints the view and quits.
#include <glm/gtc/matrix_transform.hpp>
#include <orbitlab/strategies/orbit.hpp>

#include "glfw_glue.hpp"

namespace {

constexpr orbitlab::Bounds level{.min = {-10, -0.2, -10}, .max = {10, 1, 10}};

/// Unit cubes. The first is a cart, which goes round the others.
std::array<orbitlab::Sphere, 4> crates_at(double time_s) {
  constexpr double radius = 0.87;
  return {{{{6 * std::sin(time_s / 8), 0.5, 6 * std::cos(time_s / 8)}, radius},
           {{0, 0.5, 0}, radius},
           {{-3, 0.5, -2}, radius},
           {{3, 0.5, 1}, radius}}};
}

/// The nearest crate on the ray.
std::optional<std::size_t> crate_on(const orbitlab::Ray& ray,
                                    std::span<const orbitlab::Sphere> crates) {
  std::optional<std::size_t> nearest;
  double least_depth = HUGE_VAL;
  for (std::size_t i = 0; i < crates.size(); ++i) {
    const glm::dvec3 to_crate = crates[i].center - ray.origin;
    const double depth = glm::dot(to_crate, ray.unit_direction);
    const bool is_hit = glm::length(to_crate - ray.unit_direction * depth) < crates[i].radius;
    if (!is_hit || depth < 0 || depth > least_depth) continue;
    least_depth = depth;
    nearest = i;
  }
  return nearest;
}

/// Takes a cube from -1 to 1 to that box.
glm::mat4 box_matrix(const glm::dvec3& center, const glm::dvec3& size) {
  return glm::scale(glm::translate(glm::mat4(1), glm::vec3(center)), glm::vec3(size / 2.0));
}

void draw_level(GLFWwindow* window, const Cube& cube, const orbitlab::Camera& camera,
                std::span<const orbitlab::Sphere> crates, std::optional<std::size_t> selected) {
  const orbitlab::View view = camera.view();
  const orbitlab::ClipPlanes clip = orbitlab::clip_planes(view, camera.viewport(), level);
  const glm::mat4 world_to_clip =
      orbitlab::projection_matrix(view, camera.viewport(), clip) * camera.view_matrix();
  glm::ivec2 size(0);
  glfwGetFramebufferSize(window, &size.x, &size.y);
  glEnable(GL_DEPTH_TEST);
  cube.draw(world_to_clip * box_matrix({0, -0.1, 0}, {20, 0.2, 20}), size);
  for (std::size_t i = 0; i < crates.size(); ++i) {
    cube.draw_another(world_to_clip * box_matrix(crates[i].center, glm::dvec3(1)),
                      i == selected ? 1.6F : 0.7F);
  }
  glfwSwapBuffers(window);
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape): the options are in range.
  using orbitlab::Event;
  GLFWwindow* window = open_window(800, 600, "A level editor with orbitlab");
  const Cube cube;

  orbitlab::OrbitOptions options;
  options.smoothing = 0.05;
  options.fly_speed = 0.5;
  options.floor = 0.3;
  orbitlab::OrbitCamera<float> camera(options);
  camera.set_up({.view = {.pose = {.eye = {0, 9, 16}}}, .world = {.scene_radius = 10}});
  orbitlab::InputMapper input(camera, {.bindings = orbitlab::unity_bindings()});
  connect(window, input);

  auto crates = crates_at(glfwGetTime());
  std::optional<std::size_t> selected;
  while (glfwWindowShouldClose(window) == GLFW_FALSE) {
    const double now_s = glfwGetTime();
    glm::ivec2 size(0);
    glfwGetWindowSize(window, &size.x, &size.y);
    input.resize({static_cast<double>(size.x), static_cast<double>(size.y)});

    if (const std::optional<glm::dvec2> click_px = std::exchange(free_click_px, std::nullopt)) {
      selected =
          crate_on(orbitlab::picking_ray(camera.view(), camera.viewport(), *click_px), crates);
      if (selected) camera.handle(Event::focus(crates.at(*selected).center, 0.3).at(now_s));
    }

    // Following is one event a frame. Drags, smoothing and the transition go on undisturbed.
    const auto before = std::exchange(crates, crates_at(now_s));
    if (selected) {
      camera.handle(Event::translate(crates.at(*selected).center - before.at(*selected).center));
    }
    input.options().scene = selected ? crates.at(*selected) : orbitlab::sphere_around(level);

    input.frame(now_s);
    draw_level(window, cube, camera, crates, selected);
    glfwPollEvents();
  }
  std::puts(orbitlab::to_text(camera.save()).c_str());
  glfwTerminate();
}
