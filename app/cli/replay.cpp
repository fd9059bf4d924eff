#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/comparison.hpp"
#include "compare/metric_text.hpp"
#include "core/helpers.hpp"
#include "report/metrics_report.hpp"
#include "report/table.hpp"

namespace orbitlab::app::cli {
namespace {

std::string point_text(const glm::dvec3& point) {
  // Rounding first keeps a minus sign off what prints as zero.
  const auto shown = [](double x) { return std::abs(x) < 5e-5 ? 0 : x; };
  return fmt::format("{:.4f}, {:.4f}, {:.4f}", shown(point.x), shown(point.y), shown(point.z));
}

void print_replay_table(const LineUp& line_up) {
  const std::vector<CameraStatus> cameras = line_up.statuses();
  const std::vector<std::string> titles = column_titles(line_up.choices());
  TableRows rows{titles};
  rows.front().insert(rows.front().begin(), "");
  const auto add_row = [&](std::string_view label, const auto& text_of) {
    rows.push_back({std::string(label)});
    for (const CameraStatus& camera : cameras) rows.back().push_back(text_of(camera));
  };
  using Status = const CameraStatus&;
  if (std::ranges::any_of(cameras, [](Status camera) { return !camera.name.empty(); })) {
    add_row("Spec", [](Status camera) { return camera.spec.text(); });
  }
  for (const MetricField& field : metric_fields) {
    add_row(field.label, [&](Status camera) { return metric_text(camera.metrics, field); });
  }
  add_row("Upside down", [](Status camera) { return camera.metrics.upside_down ? "yes" : "no"; });
  add_row("Eye", [](Status camera) { return point_text(camera.goal_view.pose.eye); });
  add_row("Target", [](Status camera) { return point_text(camera.goal_view.pose.target); });
  add_row("Field of view",
          [](Status camera) { return fmt::format("{:.4g}°", camera.goal_view.lens.fov_deg); });
  fmt::print("{}\n", table_text(rows));
  for (std::size_t i = 0; i < cameras.size(); ++i) {
    fmt::print("{}\n", roll_sentence(titles[i], cameras[i].metrics));
  }
}

}  // namespace

int run_replay(const CommonOptions& common, const ReplayOptions& options) {
  Comparison comparison(common);
  const Script script = Script::open(options.input, comparison.flags().setup(), common.setup);
  const LineUp line_up = comparison.replay(script, options.csv);
  if (common.json) {
    fmt::print("{}", report_json(line_up.event_count(), line_up.statuses()));
  } else {
    fmt::print("{}: {} events\n\n", script.name(), count_text(line_up.event_count()));
    print_replay_table(line_up);
  }
  return 0;
}

}  // namespace orbitlab::app::cli
