#include "compare/sensitivity.hpp"

namespace orbitlab::app {
namespace {

Sensitivity sensitivity_of(const CameraFactory& factory, const Setup& setup) {
  // The twin, where there is one: at low precision the camera itself would swallow so small a move.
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

}  // namespace

Spec without_auto_rotation(Spec spec) {
  if (spec.find("auto_rotate") != nullptr) spec.set("auto_rotate", 0);
  return spec;
}

std::optional<Sensitivity> SensitivityGauge::of(const Spec& spec, const Setup& setup) {
  const CameraFactory factory = catalog_->registry().factory(without_auto_rotation(spec));
  if (!catalog_->is_plugin(spec)) return sensitivity_of(factory, setup);
  const unsigned revision = catalog_->revision_of(spec);
  for (const Reading& known : readings_) {
    if (known.spec == spec && known.revision == revision && known.setup.view == setup.view &&
        known.setup.viewport == setup.viewport && known.setup.world == setup.world) {
      return known.sensitivity;
    }
  }
  if (task_) return std::nullopt;
  constexpr std::size_t most_readings = 32;
  if (readings_.size() == most_readings) readings_.pop_back();
  readings_.push_front({.spec = spec, .revision = revision, .setup = setup});
  task_.emplace([factory, setup](const auto& /*progress*/) -> std::optional<Sensitivity> {
    try {
      return sensitivity_of(factory, setup);
    } catch (const std::exception&) {
      return std::nullopt;  // Its viewport says what is wrong with it.
    }
  });
  return std::nullopt;
}

void SensitivityGauge::poll() {
  if (!task_ || !task_->is_ready()) return;
  readings_.front().sensitivity = task_->take();
  task_.reset();
}

}  // namespace orbitlab::app
