#include "target.hpp"
#include "trace/trace.hpp"
#include "trace/trace_format.hpp"

void orbitlab::fuzz::check(std::string_view bytes) {
  const app::Trace trace = app::parse_trace(bytes, "fuzz.csv");
  std::size_t line = 1;
  for (std::size_t row = 0; row < trace.size(); ++row) {
    require(trace.line(row) >= line && trace.line(row) <= bytes.size(), "lines are in order");
    line = trace.line(row);
    const app::Action action = trace.action(row);
    const bool commands = std::holds_alternative<app::PoseChange>(action);
    require(!trace.observed_pose(row) || commands || trace.is_log(), "poses make a log");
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
