#include "compare/tuning.hpp"

namespace orbitlab::app {
namespace {

double within_limits(const Spec& spec, const Parameter& parameter, double value) {
  if (parameter.kind == ParameterKind::toggle || parameter.kind == ParameterKind::choice)
    return value;
  for (const Parameter& other : spec.parameters()) {
    if (other.upper_limit_key == parameter.key) value = std::max(value, spec.get(other.key));
    if (parameter.upper_limit_key == other.key) value = std::min(value, spec.get(other.key));
  }
  return std::clamp(value, parameter.min, parameter.max);
}

NamedSpec with_value(NamedSpec camera, std::string_view key, double value) {
  camera.spec.set(key, within_limits(camera.spec, *camera.spec.find(key), value));
  return camera;
}

}  // namespace

Spec without_auto_rotation(Spec spec) {
  if (spec.find("auto_rotate") != nullptr) spec.set("auto_rotate", 0);
  return spec;
}

Sensitivity sensitivity_of(const Registry& registry, const Spec& spec, const Setup& setup) {
  // The twin, where there is one: at low precision the camera itself would swallow so small a move.
  const CameraFactory factory = registry.factory(without_auto_rotation(spec));
  const std::unique_ptr<Camera> camera = factory.make_twin ? factory.make_twin() : factory.make();
  const Viewport& viewport = setup.viewport;
  const auto view_after = [&](std::initializer_list<Event> events, int most_frames) {
    camera->set_up(setup);
    for (const Event& event : events) camera->handle(event);
    camera->handle(Event::frame());
    for (int i = 1; i < most_frames && camera->is_settling(); ++i) camera->handle(Event::frame());
    const View view = camera->goal_view();
    camera->handle(Event::cancel());
    return is_valid(view) ? view : setup.view;
  };
  constexpr int frames_to_rest = 300;
  const glm::dvec2 center_px = viewport.center_px();
  const Event one_px = Event::move(center_px + glm::dvec2(1, 0));
  const View start = view_after({}, 1);
  // The second of two pixels: the first may also jump to a limit that the start view is beyond.
  const Event press = Event::press(DragKind::rotate, center_px - glm::dvec2(1, 0));
  const View centered = view_after({press, Event::move(center_px)}, 1);
  const View turned = view_after({press, Event::move(center_px), Event::frame(), one_px}, 1);
  const View panned = view_after({Event::press(DragKind::pan, center_px), one_px}, frames_to_rest);
  const View zoomed = view_after({Event::wheel(center_px, 1)}, frames_to_rest);
  return {.turn_deg_per_px = angle_between_deg(basis_of(centered.pose), basis_of(turned.pose)),
          .pan_px_per_px = glm::length(panned.pose.target - start.pose.target) *
                           viewport.height_px / visible_height(start),
          .zoom_per_notch = 1 - visible_height(zoomed) / visible_height(start)};
}

CameraChange change_to(std::size_t index, const NamedSpec& choice) {
  return {.index = index, .spec = choice.spec.text(), .name = choice.name};
}

std::vector<Action> parameter_changes(std::span<const NamedSpec> cameras, std::size_t index,
                                      std::string_view key, double value, bool link_speeds) {
  const double before = cameras[index].spec.get(key);
  const NamedSpec tuned = with_value(cameras[index], key, value);
  std::vector<Action> changes{change_to(index, tuned)};
  if (!link_speeds || std::ranges::count(speed_keys, key) == 0) return changes;
  const double after = tuned.spec.get(key);
  for (std::size_t i = 0; i < cameras.size(); ++i) {
    const Spec& spec = cameras[i].spec;
    if (i == index || spec.find(key) == nullptr) continue;
    const bool is_same = before == 0 || spec.get(key) == before;
    const double linked = is_same ? after : spec.get(key) * after / before;
    changes.emplace_back(change_to(i, with_value(cameras[i], key, linked)));
  }
  return changes;
}

std::vector<Action> turn_rate_changes(const Registry& registry, std::span<const NamedSpec> cameras,
                                      std::size_t index, const Setup& setup) {
  const double wanted = sensitivity_of(registry, cameras[index].spec, setup).turn_deg_per_px;
  std::vector<Action> changes;
  for (std::size_t i = 0; i < cameras.size(); ++i) {
    Spec usual = cameras[i].spec;
    const Parameter* speed = usual.find(rotate_speed_key);
    if (i == index || speed == nullptr) continue;
    // From the default speed, so that matching again gives the same number.
    usual.set(rotate_speed_key, speed->default_value);
    const double usual_rate = sensitivity_of(registry, usual, setup).turn_deg_per_px;
    if (usual_rate == 0) continue;
    // Four decimals keep the spec readable, and the difference is too small to feel.
    const double value = std::round(speed->default_value * wanted / usual_rate * 1e4) / 1e4;
    const NamedSpec matched = with_value(cameras[i], rotate_speed_key, value);
    if (matched != cameras[i]) changes.emplace_back(change_to(i, matched));
  }
  return changes;
}

}  // namespace orbitlab::app
