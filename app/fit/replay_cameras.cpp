#include "fit/replay_cameras.hpp"

#include <optional>

#include "compare/camera_wrapper.hpp"
#include "core/helpers.hpp"

namespace orbitlab::app::diagnosis {

/// Wraps a plug-in's camera for many replays. It offsets the times of each replay to follow those
/// of the previous one, since a plug-in need not cope with time that goes back.
class ReplayCameras::ReusableCamera final : public CameraWrapper {
 public:
  using CameraWrapper::CameraWrapper;

  void restart(const Spec& spec, const Setup& setup) {
    handle(Event::cancel());
    for (const Parameter& each : spec.parameters()) {
      const double value = spec.get(each.key);
      if (parameter(each.key) != value) set_parameter(each.key, value);
    }
    set_up(setup);
    time_offset_s_.reset();
  }

 protected:
  void on_event(const Event& event) override {
    if (is_degenerate(event)) return;
    Event shifted = event;
    if (event.time_s) {
      if (!time_offset_s_) time_offset_s_ = clock_.now_s() + default_frame_s - *event.time_s;
      shifted.time_s = *event.time_s + *time_offset_s_;
    }
    clock_.advance(shifted);
    CameraWrapper::on_event(shifted);
  }

 private:
  Clock clock_;
  std::optional<double> time_offset_s_;
};

std::unique_ptr<Camera> ReplayCameras::make(const Candidate& candidate, const Setup& setup) const {
  const CameraFactory factory = registry_->factory(candidate.spec);
  std::unique_ptr<Camera> camera = factory.make_twin ? factory.make_twin() : factory.make();
  camera->set_up(setup);
  return camera;
}

Camera& ReplayCameras::restarted(const Candidate& candidate, const Setup& setup) {
  if (!candidate.is_plugin) {
    built_in_ = make(candidate, setup);
    return *built_in_;
  }
  std::shared_ptr<ReusableCamera>& camera = plugins_[candidate.spec.name()];
  if (!camera) camera = std::make_shared<ReusableCamera>(make(candidate, {}));
  camera->restart(candidate.spec, setup);
  return *camera;
}

}  // namespace orbitlab::app::diagnosis
