#include "playback/replay.hpp"

#include "compare/tuning.hpp"
#include "trace/trace_writer.hpp"

namespace orbitlab::app {
namespace {

void write_observed(TraceWriter& writer, const Action& action, const LineUp& line_up) {
  if (line_up.size() != 1) {
    throw Error("--csv takes one camera; name it with --camera");
  }
  const MeasuredCamera& measured = line_up.camera(0).measured();
  writer.write(action, {.pose = reported_pose(measured.camera().goal_view().pose),
                        .metrics = measured.metrics()});
}

/// The rows that stand for the flags.
void write_start(TraceWriter& writer, const Setup& setup, const LineUp& line_up) {
  write_observed(writer, Event::resize(setup.viewport), line_up);
  if (setup.world != World{}) write_observed(writer, WorldChange{setup.world}, line_up);
  write_observed(writer, PoseChange{.pose = setup.view.pose, .lens = setup.view.lens}, line_up);
  write_observed(writer, change_to(0, line_up.camera(0).choice()), line_up);
}

}  // namespace

LineUp replay(Script script, CameraCatalog& catalog, const std::vector<NamedSpec>& cameras,
              const ReplayOptions& options) {
  LineUp line_up(catalog, cameras, script.setup());
  std::optional<TraceWriter> writer;
  if (!options.csv.empty()) {
    writer.emplace(options.csv, TraceColumns::with_observations);
    write_start(*writer, script.setup(), line_up);
  }
  for (std::uint64_t steps = 1; const Action* action = script.next(); ++steps) {
    if (changes_line_up(*action) && !options.follows_camera_rows) continue;
    const bool accepted = at_line_of(script, [&] { return line_up.apply(*action); });
    if (!accepted && options.warn) {
      options.warn(script.where() + ": the row's pose or world was refused, and the old one stays");
    }
    if (writer) write_observed(*writer, *action, line_up);
    if (steps % 16384 != 0 || !options.progress) continue;
    if (!options.progress(static_cast<double>(script.position()) /
                          static_cast<double>(script.length()))) {
      throw Error("cancelled");
    }
  }
  if (writer) writer->commit();
  return line_up;
}

}  // namespace orbitlab::app
