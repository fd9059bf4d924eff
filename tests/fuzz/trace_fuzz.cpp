#include "target.hpp"
#include "trace/trace.hpp"
#include "trace/trace_format.hpp"

void orbitlab::fuzz::check(std::string_view bytes) {
  const app::LogConventions conventions{.is_left_handed = bytes.size() % 4 == 1,
                                        .pointer_y_is_up = bytes.size() % 3 == 1};
  const app::Trace trace = app::parse_trace(bytes, "fuzz.csv", conventions);
  require(!trace.is_log() || trace.form().pose != app::PoseForm::none, "a log has a form");
  std::size_t line = 1;
  for (std::size_t row = 0; row < trace.size(); ++row) {
    require(trace.line(row) >= line && trace.line(row) <= bytes.size(), "lines are in order");
    line = trace.line(row);
    const app::Action action = trace.action(row);
    const bool commands = std::holds_alternative<app::PoseChange>(action);
    require(!trace.observed_pose(row) || commands || trace.is_log(), "poses make a log");
    if (commands) {
      const Pose& pose = std::get<app::PoseChange>(action).pose;
      require(!is_valid(pose) || pose == trace.observed_pose(row), "a pose row has one pose");
    }
    if (const auto* camera = std::get_if<app::CameraChange>(&action)) {
      require(camera->index < app::most_cameras, "a camera's place is in range");
    }
    // Compared as text, since NaN is not equal to itself.
    const std::string details = app::details_of(action);
    app::Action again = action;
    read_back([&] { app::apply_details(again, details); });
    require(app::details_of(again) == details, "details read back");
  }
}
