#include "lab/log_view.hpp"

namespace orbitlab::lab {
namespace {

/// Takes no notice of events: the player puts each logged pose in the cell.
class LogCamera final : public Camera {
 public:
  explicit LogCamera(std::shared_ptr<Pose> cell) : cell_(std::move(cell)) {}

  [[nodiscard]] View view() const override { return {.pose = *cell_, .lens = lens_}; }
  [[nodiscard]] Capabilities capabilities() const override { return {.pan = false, .zoom = false}; }

  bool set_view(const View& view) override {
    if (!is_valid(view)) return false;
    *cell_ = view.pose;
    lens_ = view.lens;
    return true;
  }

 protected:
  void on_event(const Event& /*event*/) override {}

 private:
  std::shared_ptr<Pose> cell_;
  Lens lens_;
};

}  // namespace

void play_log(Session& session, std::shared_ptr<const files::Trace> log,
              const Diagnosis& diagnosis) {
  if (session.is_recording()) throw Error("stop the recording first: a log cannot be recorded");
  const auto cell = std::make_shared<Pose>();
  const Spec log_spec(std::string(log_camera_name), {});
  std::vector<Spec> specs{log_spec};
  if (diagnosis.closest) specs.push_back(*diagnosis.closest);
  for (const PlacedCamera& own : session.own_cameras()) {
    const bool is_there = std::ranges::find(specs, own.spec) != specs.end();
    if (!is_there && specs.size() < Session::most_cameras) specs.push_back(own.spec);
  }
  session.shelf().add({.defaults = log_spec,
                       .summary = "The poses in the log, as they were written.",
                       .factory = [cell](const Spec&) {
                         return CameraFactory{
                             .make = [cell] { return std::make_unique<LogCamera>(cell); }};
                       }});
  Script script = Script::of_trace(std::move(log), diagnosis.setup);
  session.borrow(specs, script.setup());
  session.play(std::move(script), {.observe = [cell](const Pose& pose) { *cell = pose; }});
}

}  // namespace orbitlab::lab
