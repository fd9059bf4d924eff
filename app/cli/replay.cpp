#include "lab/replay.hpp"

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/progress.hpp"
#include "files/output_file.hpp"
#include "lab/paced_camera.hpp"
#include "lab/playing.hpp"
#include "lab/report.hpp"
#include "lab/table.hpp"
#include "lab/wording.hpp"

namespace orbitlab::cli {
namespace {

std::string point_text(const glm::dvec3& point) {
  // Rounding first keeps a minus sign off what prints as zero.
  const auto shown = [](double x) { return std::abs(x) < 5e-5 ? 0 : x; };
  return fmt::format("{:.4f}, {:.4f}, {:.4f}", shown(point.x), shown(point.y), shown(point.z));
}

void print_replay_table(const std::vector<lab::CameraStatus>& cameras) {
  lab::TableRows rows;
  const auto add_row = [&](std::string_view label, const auto& text_of) {
    rows.push_back({std::string(label)});
    for (const lab::CameraStatus& camera : cameras) rows.back().push_back(text_of(camera));
  };
  using Status = const lab::CameraStatus&;
  add_row("", [](Status camera) { return camera.spec.text(); });
  for (const detail::MetricField& field : detail::metric_fields) {
    add_row(field.label, [&](Status camera) { return lab::metric_text(camera.metrics, field); });
  }
  add_row("Upside down", [](Status camera) { return camera.metrics.upside_down ? "yes" : "no"; });
  add_row("Eye", [](Status camera) { return point_text(camera.goal_view.pose.eye); });
  add_row("Target", [](Status camera) { return point_text(camera.goal_view.pose.target); });
  add_row("Field of view",
          [](Status camera) { return fmt::format("{:.4g}°", camera.goal_view.lens.fov_deg); });
  fmt::print("{}\n", lab::table_text(rows));
  for (Status camera : cameras) {
    fmt::print("{}\n", lab::roll_sentence(camera.spec.text(), camera.metrics));
  }
}

}  // namespace

int run_replay(const CommonOptions& common, const ReplayOptions& options) {
  lab::CameraShelf shelf(common.plugins);
  std::vector<Spec> specs = lab::parse_cameras(shelf, common.camera_specs);
  if (!options.csv.empty()) {
    files::refuse_same_file(options.csv, options.input);
    for (const auto& plugin : common.plugins) files::refuse_same_file(options.csv, plugin);
  }
  const lab::Script script = lab::Script::open(options.input, common.setup.setup(), common.setup);
  const bool follows_camera_rows = common.camera_specs.empty();
  if (follows_camera_rows && !script.cameras().empty()) specs = lab::cameras_of(script, shelf);

  const lab::LineUp line_up = [&] {
    Progress progress("Replaying");
    int warnings_left = 10;
    return lab::replay(script, shelf, specs,
                       {.follows_camera_rows = follows_camera_rows,
                        .csv = options.csv,
                        .progress =
                            [&](double done) {
                              progress.show(done);
                              return true;
                            },
                        .warn =
                            [&](const std::string& message) {
                              if (warnings_left-- > 0)
                                fmt::print(stderr, "orbitlab: {}\n", message);
                            }});
  }();
  if (common.json) {
    fmt::print("{}", lab::report_json(line_up.event_count(), line_up.statuses()));
  } else {
    fmt::print("{}: {} events\n\n", script.name(), lab::count_text(line_up.event_count()));
    print_replay_table(line_up.statuses());
  }
  return 0;
}

}  // namespace orbitlab::cli
