#include "compare/log_camera.hpp"

namespace orbitlab::app {
namespace {

/// Takes no notice of events: the player puts each logged pose in the LoggedPose.
class LogCamera final : public Camera {
 public:
  explicit LogCamera(std::shared_ptr<LoggedPose> log) : log_(std::move(log)) {}

  [[nodiscard]] View view() const override { return {.pose = log_->pose, .lens = lens_}; }
  [[nodiscard]] Capabilities capabilities() const override {
    return {.pan = false, .zoom = false, .translate = true};
  }

  bool set_view(const View& view) override {
    if (!is_valid(view)) return false;
    log_->pose = view.pose;
    lens_ = view.lens;
    return true;
  }

 protected:
  void on_event(const Event& /*event*/) override {}

 private:
  std::shared_ptr<LoggedPose> log_;
  Lens lens_;
};

}  // namespace

NamedSpec log_choice(std::shared_ptr<LoggedPose> log, std::string name) {
  return {.spec = Spec(std::string(log_camera_name), {}),
          .name = std::move(name),
          .log = std::move(log)};
}

CameraFactory log_camera_factory(std::shared_ptr<LoggedPose> log) {
  return {.make = [log = std::move(log)] { return std::make_unique<LogCamera>(log); }};
}

}  // namespace orbitlab::app
