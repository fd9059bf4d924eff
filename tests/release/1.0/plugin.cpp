// A plug-in built against the frozen plugin_abi.h beside it, and no other header of ours. It fills
// in every function and every kind of parameter, so that a member that moved would be noticed.
#include <algorithm>
#include <array>
#include <cmath>

#include "plugin_abi.h"

namespace {

/// A rotate drag turns it about +Y, a wheel notch halves its distance, and a pivot is its new
/// target.
struct Turntable {
  OrbitlabView view{sizeof(OrbitlabView), 0, 45, {0, 0, 5}, {0, 0, 0}, {0, 1, 0}};
  double rad_per_px = 0.01;
  double scene_radius = 1;
  double x_px = 0;
  bool is_rotating = false;
};

Turntable& turntable(void* camera) { return *static_cast<Turntable*>(camera); }

int32_t handle(void* camera, const OrbitlabEvent* event) {
  Turntable& self = turntable(camera);
  double* eye = self.view.eye;
  if (event->kind == ORBITLAB_EVENT_PRESS) self.is_rotating = event->drag == ORBITLAB_DRAG_ROTATE;
  if (event->kind == ORBITLAB_EVENT_RELEASE) self.is_rotating = false;
  if (event->kind == ORBITLAB_EVENT_MOVE && self.is_rotating) {
    const double azimuth_rad =
        std::atan2(eye[0], eye[2]) - self.rad_per_px * (event->x_px - self.x_px);
    const double distance = std::hypot(eye[0], eye[2]);
    eye[0] = distance * std::sin(azimuth_rad);
    eye[2] = distance * std::cos(azimuth_rad);
  }
  if (event->kind == ORBITLAB_EVENT_PRESS || event->kind == ORBITLAB_EVENT_MOVE)
    self.x_px = event->x_px;
  if (event->kind == ORBITLAB_EVENT_WHEEL) {
    for (double& part : self.view.eye) part *= std::pow(0.5, event->notches);
  }
  if (event->kind == ORBITLAB_EVENT_PIVOT && event->has_point != 0) {
    std::ranges::copy(event->point, self.view.target);
  }
  return 1;
}

int32_t get_view(void* camera, OrbitlabView* view) {
  *view = turntable(camera).view;
  return 1;
}

int32_t set_view(void* camera, const OrbitlabView* view) {
  turntable(camera).view = *view;
  return 1;
}

int32_t set_parameter(void* camera, uint32_t index, double value) {
  if (index == 0) turntable(camera).rad_per_px = value;
  return 1;
}

int32_t set_lens(void* camera, const OrbitlabView* view) {
  turntable(camera).view.orthographic = view->orthographic;
  turntable(camera).view.fov_deg = view->fov_deg;
  return 1;
}

int32_t set_world(void* camera, const OrbitlabWorld* world) {
  turntable(camera).scene_radius = world->scene_radius;
  return 1;
}

/// Its "basis error" is the scene's radius, which lets a report show that both structs arrived.
int32_t get_status(void* camera, OrbitlabStatus* status) {
  status->has_basis_error = 1;
  status->basis_error = turntable(camera).scene_radius;
  return 1;
}

constexpr uint32_t size = sizeof(OrbitlabParameter);
constexpr std::array choices{"plain", "fancy"};
constexpr OrbitlabParameter speed{size,        ORBITLAB_PARAMETER_NUMBER,
                                  0,           0,
                                  "speed",     "Speed",
                                  "How fast.", "rad/px",
                                  nullptr,     0.01,
                                  0,           0.5,
                                  0,           0.1};
constexpr OrbitlabParameter steps{
    size, ORBITLAB_PARAMETER_INTEGER, 0, 0, "steps", nullptr, nullptr, nullptr, nullptr, 2, 1, 9, 0,
    0};
constexpr OrbitlabParameter shiny{
    size, ORBITLAB_PARAMETER_TOGGLE, 0, 0, "shiny", nullptr, nullptr, nullptr, nullptr, 1, 0, 1, 0,
    0};
constexpr OrbitlabParameter style{size,
                                  ORBITLAB_PARAMETER_CHOICE,
                                  0,
                                  2,
                                  "style",
                                  nullptr,
                                  nullptr,
                                  nullptr,
                                  choices.data(),
                                  1,
                                  0,
                                  1,
                                  0,
                                  0};
constexpr std::array parameters{&speed, &steps, &shiny, &style};

constexpr OrbitlabPlugin plugin{.size = sizeof(OrbitlabPlugin),
                                .version = ORBITLAB_PLUGIN_VERSION,
                                .name = "from-1-0",
                                .summary = "Built for release 1.0.",
                                .error = nullptr,
                                .has_twin = 1,
                                .parameter_count = parameters.size(),
                                .parameters = parameters.data(),
                                .create = [](int32_t /*twin*/) -> void* { return new Turntable; },
                                .destroy = [](void* camera) { delete &turntable(camera); },
                                .handle = handle,
                                .get_view = get_view,
                                .set_view = set_view,
                                .set_parameter = set_parameter,
                                .get_goal_view = get_view,
                                .set_lens = set_lens,
                                .set_world = set_world,
                                .get_status = get_status,
                                .last_error = [](void* /*camera*/) { return ""; }};

}  // namespace

const OrbitlabPlugin* orbitlab_plugin() { return &plugin; }
