#include "ui/panels/metrics_panel.hpp"

#include <fmt/format.h>

#include "compare/metric_text.hpp"
#include "core/helpers.hpp"
#include "ui/panels/camera_table.hpp"
#include "widgets/widgets.hpp"

namespace orbitlab::app::ui {
namespace {

std::string stored_text(const CameraStatus& camera) {
  std::vector<std::string> groups;
  for (const StoredNumbers& group : camera.stored) {
    std::vector<std::string> values;
    values.reserve(group.values.size());
    for (const double value : group.values) values.push_back(fmt::format("{:.6g}", value + 0.0));
    // With a pivot, a strategy stores a view of that point, and the offset shifts it to the real
    // one.
    std::string name = group.name;
    if (camera.pivot && name == "target") name = "pivot";
    if (camera.pivot && name == "eye") name = "eye before the offset";
    groups.push_back(name + " = " + joined(values, ", "));
  }
  return groups.empty() ? "–" : joined(groups, "     ");
}

}  // namespace

void draw_metrics_panel(const ShownCameras& cameras) {
  std::vector<TableColumn> columns;
  columns.reserve(metric_fields.size() + 1);
  // Widths that follow a long figure, and not the present ones, keep still while those change.
  for (const MetricField& field : metric_fields) {
    columns.push_back({.name = std::string(field.label),
                       .help = std::string(field.key) + ": " + std::string(field.help),
                       .needed = {"-1.0e-05°"}});
  }
  columns.push_back(
      {"Upside down", "upside_down: whether the camera's up points below the horizon."});
  draw_camera_table(cameras, columns, [&](std::size_t index, std::size_t column) {
    const Metrics& metrics = cameras.all[index].metrics;
    if (column < metric_fields.size()) {
      label(metric_text(metrics, metric_fields[column]));
    } else {
      label(metrics.upside_down ? "yes" : "no");
    }
  });
}

void draw_stored_panel(const ShownCameras& cameras) {
  draw_camera_table(cameras,
                    {{"The numbers that it stores",
                      "All that the strategy keeps of its pose. Angles are in radians."}},
                    [&](std::size_t index, std::size_t /*column*/) {
                      paragraph(stored_text(cameras.all[index]));
                    });
}

}  // namespace orbitlab::app::ui
