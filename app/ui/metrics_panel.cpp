#include <fmt/format.h>

#include "lab/wording.hpp"
#include "ui/camera_table.hpp"
#include "ui/panels.hpp"

namespace orbitlab::ui {
namespace {

std::string stored_text(const lab::CameraStatus& camera) {
  std::vector<std::string> groups;
  for (const StoredNumbers& group : camera.stored) {
    std::vector<std::string> values;
    values.reserve(group.values.size());
    for (const double value : group.values) values.push_back(fmt::format("{:.6g}", value + 0.0));
    groups.push_back(group.name + " = " + detail::joined(values, ", "));
  }
  return groups.empty() ? "–" : detail::joined(groups, "     ");
}

}  // namespace

void draw_metrics_panel(const Workbench& bench) {
  std::vector<TableColumn> columns;
  columns.reserve(detail::metric_fields.size() + 1);
  for (const detail::MetricField& field : detail::metric_fields) {
    columns.push_back({.name = std::string(field.label),
                       .help = std::string(field.key) + ": " + std::string(field.help),
                       .least_width = px(54)});
  }
  columns.push_back(
      {"Upside down", "upside_down: whether the camera's up points below the horizon."});
  draw_camera_table(bench, columns, [&](std::size_t index, std::size_t column) {
    const Metrics& metrics = bench.cameras[index].metrics;
    if (column < detail::metric_fields.size()) {
      label(lab::metric_text(metrics, detail::metric_fields[column]));
    } else {
      label(metrics.upside_down ? "yes" : "no");
    }
  });
}

void draw_stored_panel(const Workbench& bench) {
  draw_camera_table(bench,
                    {{"The numbers that it stores",
                      "All that the strategy keeps of its pose. Angles are in radians."}},
                    [&](std::size_t index, std::size_t /*column*/) {
                      paragraph(stored_text(bench.cameras[index]));
                    });
}

}  // namespace orbitlab::ui
