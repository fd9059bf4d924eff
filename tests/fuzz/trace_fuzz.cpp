#include "files/trace.hpp"
#include "files/trace_format.hpp"
#include "target.hpp"

void orbitlab::fuzz::check(std::string_view bytes) {
  const files::Trace trace = files::parse_trace(bytes, "fuzz.csv");
  std::size_t line = 1;
  for (std::size_t row = 0; row < trace.size(); ++row) {
    require(trace.line(row) >= line && trace.line(row) <= bytes.size(), "lines are in order");
    line = trace.line(row);
    const files::Action action = trace.action(row);
    const bool commands = std::holds_alternative<files::PoseChange>(action);
    require(!trace.observed_pose(row) || commands || trace.is_log(), "poses make a log");
    if (const auto* camera = std::get_if<files::CameraChange>(&action)) {
      require(camera->index < files::most_cameras, "a camera's place is in range");
    }
    // Compared as text, since NaN is not equal to itself.
    const std::string details = files::details_of(action);
    files::Action again = action;
    read_back([&] { files::apply_details(again, details); });
    require(files::details_of(again) == details, "details read back");
  }
}
