#include "fit/trial_cameras.hpp"

#include "compare/camera_wrapper.hpp"

namespace orbitlab::app::diagnosis {

/// Each replay is shifted to follow the last, since a plug-in need not cope with time going back.
class TrialCameras::Reused final : public CameraWrapper {
 public:
  using CameraWrapper::CameraWrapper;

  void start_again(const Spec& spec, const Setup& setup) {
    handle(Event::cancel());
    for (const Parameter& each : spec.parameters()) {
      const double value = spec.get(each.key);
      if (parameter(each.key) != value) set_parameter(each.key, value);
    }
    set_up(setup);
    shift_s_.reset();
  }

 protected:
  void on_event(const Event& event) override {
    if (is_degenerate(event)) return;
    Event shifted = event;
    if (event.time_s) {
      if (!shift_s_) shift_s_ = clock_.now_s() + default_frame_s - *event.time_s;
      shifted.time_s = *event.time_s + *shift_s_;
    }
    clock_.advance(shifted);
    CameraWrapper::on_event(shifted);
  }

 private:
  Clock clock_;
  std::optional<double> shift_s_;
};

std::unique_ptr<Camera> TrialCameras::make(const Candidate& candidate, const Setup& setup) const {
  const CameraFactory factory = registry_->factory(candidate.spec);
  std::unique_ptr<Camera> camera = factory.make_twin ? factory.make_twin() : factory.make();
  camera->set_up(setup);
  return camera;
}

Camera& TrialCameras::lend(const Candidate& candidate, const Setup& setup) {
  if (!candidate.is_plugin) {
    built_in_ = make(candidate, setup);
    return *built_in_;
  }
  std::shared_ptr<Reused>& camera = plugins_[candidate.spec.name()];
  if (!camera) camera = std::make_shared<Reused>(make(candidate, {}));
  camera->start_again(candidate.spec, setup);
  return *camera;
}

}  // namespace orbitlab::app::diagnosis
