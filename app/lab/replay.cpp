#include "lab/replay.hpp"

#include "files/trace_writer.hpp"
#include "lab/playing.hpp"
#include "lab/report.hpp"

namespace orbitlab::lab {
namespace {

void write_observed(files::TraceWriter& writer, const files::Action& action,
                    const LineUp& line_up) {
  if (line_up.entrants().size() != 1) {
    throw Error("--csv takes one camera; name it with --camera");
  }
  const MeasuredCamera& measured = line_up.entrants().front().measured();
  writer.write(action, {.pose = reported_pose(measured.camera().goal_view().pose),
                        .metrics = measured.metrics()});
}

/// The rows that stand for the flags.
void write_start(files::TraceWriter& writer, const Setup& setup, const LineUp& line_up) {
  write_observed(writer, Event::resize(setup.viewport), line_up);
  if (setup.world != World{}) write_observed(writer, files::WorldChange{setup.world}, line_up);
  write_observed(writer, files::PoseChange{.pose = setup.view.pose, .lens = setup.view.lens},
                 line_up);
  write_observed(writer, files::CameraChange{.spec = line_up.entrants().front().spec().text()},
                 line_up);
}

}  // namespace

LineUp replay(Script script, CameraShelf& shelf, const std::vector<Spec>& specs,
              const ReplayOptions& options) {
  LineUp line_up(shelf, specs, script.setup());
  std::optional<files::TraceWriter> writer;
  if (!options.csv.empty()) {
    writer.emplace(options.csv, files::TraceColumns::with_observations);
    write_start(*writer, script.setup(), line_up);
  }
  for (std::uint64_t steps = 1; const files::Action* action = script.next(); ++steps) {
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

}  // namespace orbitlab::lab
