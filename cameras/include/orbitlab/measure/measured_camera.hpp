// A camera and its twin: the same code in a wider type, fed the same events. The twin's roll is
// geometry, and what the camera has on top is rounding.
//
//   orbitlab::MeasuredCamera measured(orbitlab::catalog().factory("cartesian:precision=b11"));
//   orbitlab::Gesture("circle:laps=100").play([&](const auto& event) { measured.handle(event); });
//   const std::optional<double> rounding_deg = measured.metrics().rounding_roll_deg;
#pragma once

#include "orbitlab/detail/prologue.hpp"

#include "orbitlab/camera.hpp"
#include "orbitlab/measure/metrics.hpp"
#include "orbitlab/navigation/detail/pointer.hpp"

namespace orbitlab {

/// Whatever sets a pose starts a new measurement: the camera takes the pose, and the twin takes it
/// as the camera rounded it. Everything else keeps what has accumulated.
class MeasuredCamera {
 public:
  /// Throws Error if the camera refuses the setup.
  explicit MeasuredCamera(const CameraFactory& factory, const Setup& setup = {})
      : camera_(factory.make()), twin_(factory.make_twin ? factory.make_twin() : nullptr) {
    if (!camera_->set_up(setup)) {
      detail::throw_error(
          is_valid(setup.view) && is_valid(setup.world)
              ? "the camera cannot store this pose: at its precision the eye is too close "
                "to the target, or too far out"
              : "the pose, field of view, world up or scene radius is not valid");
    }
    if (twin_) twin_->set_up(setup);
    start_measurement();
  }

  [[nodiscard]] const Camera& camera() const { return *camera_; }
  /// Null if there is none.
  [[nodiscard]] const Camera* twin() const { return twin_.get(); }

  void handle(const Event& event) {
    if (event.kind != EventKind::move && event.kind != EventKind::frame) [[unlikely]] {
      handle_rare(event);
      return;
    }
    camera_->handle(event);
    if (twin_) twin_->handle(event);
    if (detail::is_degenerate(event)) return;
    clock_.advance(event);
    if (event.kind == EventKind::move) drag_.pointer_px = event.position_px;
  }

  /// False, with nothing changed, if the camera refuses the view.
  bool set_view(const View& view, double transition_s = 0) {
    if (!camera_->animate_to(view, transition_s)) return false;
    start_measurement(transition_s);
    return true;
  }

  bool restore(const SavedView& saved) {
    if (!camera_->restore(saved)) return false;
    start_measurement();
    return true;
  }

  /// A new up axis starts a new measurement, since roll is measured against it.
  bool set_world(const World& world) {
    const glm::dvec3 previous_up = camera_->world().up;
    if (!camera_->set_world(world)) return false;
    if (twin_) twin_->set_world(world);
    if (camera_->world().up != previous_up) start_measurement();
    return true;
  }

  bool set_parameter(std::string_view key, double value) {
    if (!camera_->set_parameter(key, value)) return false;
    if (twin_) twin_->set_parameter(key, value);
    return true;
  }

  /// Of the camera, not the twin. `camera().explanation()` then gives its last move.
  void set_explaining(bool explains) { camera_->set_explaining(explains); }

  /// Another kind of camera at this one's view, which carries on with a drag or a travel that is
  /// under way. If it cannot roll, it levels over `transition_s`. Throws Error if it refuses the
  /// view.
  [[nodiscard]] MeasuredCamera continued_by(const CameraFactory& factory,
                                            double transition_s = 0) const {
    const bool has_view = is_valid(camera_->goal_view());
    const View goal = has_view ? camera_->goal_view() : start_view_;
    MeasuredCamera next(factory,
                        {.view = goal, .viewport = camera_->viewport(), .world = camera_->world()});
    // Any timed event sets the clock, and this one changes nothing else.
    next.handle(Event::pivot(camera_->pivot()).at(clock_.now_s()));
    if (drag_.active) next.handle(Event::press(drag_.kind, drag_.pointer_px));
    if (travel_) next.handle(*travel_);
    if (has_view && looks_different(camera_->view().pose, next.camera_->goal_view().pose)) {
      next.camera_->animate_from(camera_->view(), transition_s);
      if (next.twin_) next.twin_->animate_from(camera_->view(), transition_s);
    }
    return next;
  }

  /// Of the goal view, so smoothing does not delay them.
  [[nodiscard]] Metrics metrics() const {
    const glm::dvec3& world_up = camera_->world().up;
    const auto [pose, lens] = camera_->goal_view();
    Metrics metrics;
    if (!is_valid(pose) || !is_valid(lens) || !is_valid(start_view_.pose)) return metrics;
    const Basis start = basis_of(start_view_.pose);
    const Basis basis = basis_of(pose);
    metrics.start_roll_deg = roll_deg(start, world_up);
    metrics.roll_deg = roll_deg(basis, world_up);
    metrics.tilt_deg = tilt_deg(basis, world_up);
    metrics.upside_down = is_upside_down(basis, world_up);
    metrics.basis_error = camera_->basis_error();
    metrics.net_rotation_deg = angle_between_deg(start, basis);
    if (!twin_) return metrics;
    const Pose twin_pose = twin_->goal_view().pose;
    if (!is_valid(twin_pose)) return metrics;
    const Basis twin_basis = basis_of(twin_pose);
    metrics.geometric_roll_deg = roll_deg(twin_basis, world_up);
    metrics.drift_deg = angle_between_deg(basis, twin_basis);
    metrics.distance_drift = distance_of(pose) / distance_of(twin_pose) - 1;
    if (metrics.roll_deg && metrics.geometric_roll_deg &&
        metrics.upside_down == is_upside_down(twin_basis, world_up)) {
      metrics.rounding_roll_deg =
          std::remainder(*metrics.roll_deg - *metrics.geometric_roll_deg, 360);
    }
    return metrics;
  }

  /// Where this measurement began.
  [[nodiscard]] const View& start_view() const { return start_view_; }

 private:
  static bool looks_different(const Pose& a, const Pose& b) {
    return is_valid(a) && is_valid(b) &&
           (angle_between_deg(basis_of(a), basis_of(b)) > 0.01 ||
            glm::length(a.eye - b.eye) > 1e-3 * distance_of(b));
  }

  /// Anything but a move or a frame.
  ORBITLAB_DETAIL_NOINLINE void handle_rare(const Event& event) {
    // A fit that was made while the view was hidden is made again when it gets a size.
    std::optional<View> while_hidden;
    if (camera_->viewport().is_empty()) while_hidden = camera_->goal_view();
    camera_->handle(event);
    if (twin_) twin_->handle(event);
    if (detail::is_degenerate(event)) return;
    clock_.advance(event);
    switch (event.kind) {
      case EventKind::press: drag_ = detail::Drag::begun_by(event); break;
      case EventKind::release:
      case EventKind::cancel: drag_.active = false; break;
      case EventKind::travel: travel_ = Event::travel(event.vector, event.factor); break;
      case EventKind::translate:
        start_view_.pose = translated(start_view_.pose, event.vector);
        break;
      case EventKind::focus:
      case EventKind::fit:
      case EventKind::axis_view: start_measurement(event.transition_s); break;
      case EventKind::resize:
        if (while_hidden && looks_different(while_hidden->pose, camera_->goal_view().pose)) {
          start_measurement();
        }
        break;
      default: break;
    }
  }

  void start_measurement(double transition_s = 0) {
    start_view_ = camera_->goal_view();
    if (!twin_) return;
    twin_->restore(camera_->save());
    twin_->animate_from(camera_->view(), transition_s);
  }

  std::unique_ptr<Camera> camera_;
  std::unique_ptr<Camera> twin_;
  detail::Drag drag_;
  std::optional<Event> travel_;  ///< The last one.
  detail::Clock clock_;
  View start_view_;
};

}  // namespace orbitlab

#include "orbitlab/detail/epilogue.hpp"
