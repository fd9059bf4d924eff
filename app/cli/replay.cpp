#include "playback/replay.hpp"

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/progress.hpp"
#include "compare/camera_catalog.hpp"
#include "compare/metric_text.hpp"
#include "core/helpers.hpp"
#include "core/output_file.hpp"
#include "playback/script.hpp"
#include "report/metrics_report.hpp"
#include "report/table.hpp"

namespace orbitlab::app::cli {
namespace {

std::string point_text(const glm::dvec3& point) {
  // Rounding first keeps a minus sign off what prints as zero.
  const auto shown = [](double x) { return std::abs(x) < 5e-5 ? 0 : x; };
  return fmt::format("{:.4f}, {:.4f}, {:.4f}", shown(point.x), shown(point.y), shown(point.z));
}

void print_replay_table(const std::vector<CameraStatus>& cameras) {
  TableRows rows;
  const auto add_row = [&](std::string_view label, const auto& text_of) {
    rows.push_back({std::string(label)});
    for (const CameraStatus& camera : cameras) rows.back().push_back(text_of(camera));
  };
  using Status = const CameraStatus&;
  add_row("", [](Status camera) { return camera.spec.text(); });
  for (const MetricField& field : metric_fields) {
    add_row(field.label, [&](Status camera) { return metric_text(camera.metrics, field); });
  }
  add_row("Upside down", [](Status camera) { return camera.metrics.upside_down ? "yes" : "no"; });
  add_row("Eye", [](Status camera) { return point_text(camera.goal_view.pose.eye); });
  add_row("Target", [](Status camera) { return point_text(camera.goal_view.pose.target); });
  add_row("Field of view",
          [](Status camera) { return fmt::format("{:.4g}°", camera.goal_view.lens.fov_deg); });
  fmt::print("{}\n", table_text(rows));
  for (Status camera : cameras) {
    fmt::print("{}\n", roll_sentence(camera.spec.text(), camera.metrics));
  }
}

}  // namespace

int run_replay(const CommonOptions& common, const ReplayOptions& options) {
  CameraCatalog catalog(common.plugins);
  std::vector<NamedSpec> cameras = catalog.line_up(common.camera_specs);
  if (!options.csv.empty()) {
    if (std::filesystem::exists(options.input)) refuse_same_file(options.csv, options.input);
    for (const auto& plugin : common.plugins) refuse_same_file(options.csv, plugin);
  }
  const Script script = Script::open(options.input, common.setup.setup(), common.setup);
  const bool follows_camera_rows = common.camera_specs.empty();
  if (follows_camera_rows) {
    if (auto recorded = script.cameras(catalog); !recorded.empty()) cameras = std::move(recorded);
  }

  const LineUp line_up = [&] {
    Progress progress("Replaying");
    int warnings_left = 10;
    return app::replay(script, catalog, cameras,
                       {.follows_camera_rows = follows_camera_rows,
                        .csv = options.csv,
                        .progress = std::ref(progress),
                        .warn = [&](const std::string& message) {
                          if (warnings_left-- > 0) fmt::print(stderr, "orbitlab: {}\n", message);
                        }});
  }();
  if (common.json) {
    fmt::print("{}", report_json(line_up.event_count(), line_up.statuses()));
  } else {
    fmt::print("{}: {} events\n\n", script.name(), count_text(line_up.event_count()));
    print_replay_table(line_up.statuses());
  }
  return 0;
}

}  // namespace orbitlab::app::cli
