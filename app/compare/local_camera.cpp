#include "compare/local_camera.hpp"

namespace orbitlab::app {

LocalCamera::LocalCamera(CameraIdentity identity, MeasuredCamera measured)
    : ComparedCamera(std::move(identity), std::move(measured)) {
  restart_history();
}

CameraStatus LocalCamera::status() const {
  CameraStatus status = measured_status();
  status.samples = history_.samples();
  status.samples.push_back(Sample::of(pointer_events_, status.metrics));
  return status;
}

bool LocalCamera::set_view(const View& view, double transition_s) {
  if (!own_measured().set_view(view, transition_s)) return false;
  restart_history();
  return true;
}

void LocalCamera::set_world(const World& world) {
  const glm::dvec3 previous_up = measured().camera().world().up;
  own_measured().set_world(world);
  if (measured().camera().world().up != previous_up) restart_history();
}

void LocalCamera::count_other_event(EventKind kind) {
  switch (kind) {
    case EventKind::press:
    case EventKind::release:
    case EventKind::cancel:
    case EventKind::wheel: ++pointer_events_; break;
    case EventKind::focus:
    case EventKind::fit:
    case EventKind::axis_view: restart_history(); break;
    default: break;
  }
}

void LocalCamera::sample() { history_.add(Sample::of(pointer_events_, measured().metrics())); }

void LocalCamera::restart_history() {
  pointer_events_ = 0;
  history_ = {};
  sample();
}

}  // namespace orbitlab::app
