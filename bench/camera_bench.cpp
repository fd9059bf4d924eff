// One move and the view matrix, through the virtual interface, against the least code that does
// the same with GLM. The baselines are inlined, check nothing, and have no options.
#include <benchmark/benchmark.h>

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

#include "compare/camera_catalog.hpp"
#include "figures.hpp"
#include "orbitlab/measure/gesture.hpp"

namespace orbitlab::bench {
namespace {

constexpr std::size_t path_points = 4096;

std::vector<glm::dvec2> hand_path_px() {
  std::vector<glm::dvec2> points_px;
  Gesture gesture("wander:events=100000");
  while (points_px.size() < path_points) {
    const Event& event = *gesture.next();
    // A move that goes nowhere would be free for the cameras, and not for the baselines.
    if (event.kind == EventKind::frame) continue;
    if (points_px.empty() || event.position_px != points_px.back()) {
      points_px.push_back(event.position_px);
    }
  }
  return points_px;
}

/// `view_after` takes a pointer position, and gives the view matrix.
template <class ViewAfter>
void time_moves(benchmark::State& state, ViewAfter view_after) {
  const std::vector<glm::dvec2> points_px = hand_path_px();
  std::size_t next = 0;
  for ([[maybe_unused]] auto iteration : state) {
    glm::mat4 view = view_after(points_px[next++ % path_points]);
    benchmark::DoNotOptimize(view);
  }
}

void time_camera(benchmark::State& state, const char* spec) {
  const std::unique_ptr<Camera> owned = app::built_in_cameras().factory(spec).make();
  owned->handle(Event::press(DragKind::rotate, {400, 300}));
  time_moves(state, [camera = owned.get()](const glm::dvec2& pointer_px) {
    camera->handle(Event::move(pointer_px));
    return camera->view_matrix();
  });
}

/// What a program knows only at run time, so that the compiler cannot fold it into a baseline.
struct PlainScene {
  glm::vec3 target{0};
  glm::vec3 up{0, 1, 0};
  float distance = 5;
  glm::vec2 center_px{400, 300};
  glm::vec2 per_px{1.0F / 300, -1.0F / 300};

  static PlainScene at_run_time() {
    PlainScene scene;
    benchmark::DoNotOptimize(scene);
    return scene;
  }
};

void glm_arcball(benchmark::State& state) {
  const PlainScene scene = PlainScene::at_run_time();
  time_moves(state, [scene, previous = glm::vec3(0, 0, 1),
                     q = glm::quat(1, 0, 0, 0)](const glm::dvec2& pointer_px) mutable {
    const glm::vec2 flat = (glm::vec2(pointer_px) - scene.center_px) * scene.per_px;
    const float squared = glm::dot(flat, flat);
    const glm::vec3 point =
        squared < 1 ? glm::vec3(flat, std::sqrt(1 - squared)) : glm::normalize(glm::vec3(flat, 0));
    q = glm::normalize(glm::quat(glm::dot(previous, point), glm::cross(previous, point)) * q);
    previous = point;
    glm::mat4 view = glm::translate(glm::mat4_cast(q), -scene.target);
    view[3].z -= scene.distance;
    return view;
  });
}

void glm_orbit(benchmark::State& state) {
  const PlainScene scene = PlainScene::at_run_time();
  time_moves(state, [scene, previous_px = scene.center_px, theta = 0.0F,
                     phi = 1.57F](const glm::dvec2& pointer_px) mutable {
    const glm::vec2 moved_px = glm::vec2(pointer_px) - previous_px;
    previous_px = glm::vec2(pointer_px);
    theta -= moved_px.x * scene.per_px.x;
    phi = glm::clamp(phi - moved_px.y * scene.per_px.x, 0.002F, 3.14F);
    const glm::vec3 back(std::sin(phi) * std::sin(theta), std::cos(phi),
                         std::sin(phi) * std::cos(theta));
    return glm::lookAt(scene.target + back * scene.distance, scene.target, scene.up);
  });
}

void arcball_move(benchmark::State& state) { time_camera(state, "arcball"); }
void trackball_move(benchmark::State& state) { time_camera(state, "trackball"); }
void trigonometric_trackball_move(benchmark::State& state) {
  time_camera(state, "trackball:rotate_speed=1.01");
}
void orbit_move(benchmark::State& state) { time_camera(state, "orbit"); }

BENCHMARK(glm_arcball);
BENCHMARK(glm_orbit);
BENCHMARK(arcball_move);
BENCHMARK(trackball_move);
BENCHMARK(trigonometric_trackball_move);
BENCHMARK(orbit_move);

const Figure arcball_figure("arcball: move and view matrix", "arcball_move", "glm_arcball", 1.3);
const Figure trackball_figure("trackball: speed 1 against one with trigonometry", "trackball_move",
                              "trigonometric_trackball_move", 1.0);
const Figure orbit_figure("orbit: move and view matrix", "orbit_move", "glm_orbit", 1.0);

}  // namespace
}  // namespace orbitlab::bench
