#include "diagnosis/log_view.hpp"

namespace orbitlab::app {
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

void play_log(Session& session, std::shared_ptr<const Trace> log, const Diagnosis& diagnosis) {
  if (session.recorder().is_recording())
    throw Error("stop the recording first: a log cannot be recorded");
  const auto cell = std::make_shared<Pose>();
  const Spec log_spec(std::string(log_camera_name), {});
  std::vector<NamedSpec> cameras{{log_spec}};
  if (diagnosis.closest) cameras.push_back({*diagnosis.closest});
  for (const PlacedCamera& own : session.own_cameras()) {
    const bool is_there = std::ranges::count(cameras, own.choice.spec, &NamedSpec::spec) > 0;
    if (!is_there && cameras.size() < Session::most_cameras) cameras.push_back(own.choice);
  }
  session.catalog().add({.defaults = log_spec,
                         .summary = "The poses in the log, as they were written.",
                         .factory = [cell](const Spec&) {
                           return CameraFactory{
                               .make = [cell] { return std::make_unique<LogCamera>(cell); }};
                         }});
  if (diagnosis.corrected_log) log = diagnosis.corrected_log;
  // The fit may have found an up that the log's own start hides.
  Script script =
      Script::of_trace(std::move(log), diagnosis.setup, {.up = diagnosis.setup.view.pose.up});
  session.borrow(cameras, script.setup());
  session.play(std::move(script), {.observe = [cell](const Pose& pose) { *cell = pose; }});
}

}  // namespace orbitlab::app
