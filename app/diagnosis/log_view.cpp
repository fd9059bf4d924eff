#include "diagnosis/log_view.hpp"

#include "compare/log_camera.hpp"

namespace orbitlab::app {

void play_log(Session& session, std::shared_ptr<const Trace> log, const Diagnosis& diagnosis) {
  if (session.recorder().is_recording())
    throw Error("stop the recording first: a log cannot be recorded");
  const auto shown = std::make_shared<LoggedPose>();
  std::vector<NamedSpec> cameras{log_choice(shown)};
  if (diagnosis.closest) cameras.push_back({*diagnosis.closest});
  for (const PlacedCamera& own : session.own_cameras()) {
    const bool is_there = std::ranges::count(cameras, own.choice.spec, &NamedSpec::spec) > 0;
    if (!is_there && cameras.size() < Session::most_shown_cameras) cameras.push_back(own.choice);
  }
  if (diagnosis.corrected_log) log = diagnosis.corrected_log;
  // Override the log's start `up`: the fit may have found that the camera stored another one.
  Script script =
      Script::of_trace(std::move(log), diagnosis.setup, {.up = diagnosis.setup.view.pose.up});
  session.borrow(cameras, script.setup());
  session.play(std::move(script), {.observe = [shown](const Pose& pose) { shown->pose = pose; }});
}

}  // namespace orbitlab::app
