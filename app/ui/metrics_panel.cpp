#include <fmt/format.h>

#include "lab/wording.hpp"
#include "ui/camera_table.hpp"
#include "ui/panels.hpp"

namespace orbitlab::ui {
namespace {

void draw_stored_numbers(const lab::CameraStatus& camera) {
  if (camera.stored.empty()) label("–", color::dim);
  for (const StoredNumbers& group : camera.stored) {
    std::string values;
    for (const double value : group.values)
      values += fmt::format("  {:.6g}", std::abs(value) < 1e-30 ? 0 : value);
    paragraph(group.name + " =" + values);
  }
}

}  // namespace

void draw_metrics_panel(const Workbench& bench) {
  const Font font(Font::Weight::regular, 14);
  if (!begin_camera_table(bench, "metrics")) return;
  for (const detail::MetricField& field : detail::metric_fields) {
    begin_camera_row(field.label, field.help);
    for (const lab::CameraStatus& camera : bench.cameras) {
      ImGui::TableNextColumn();
      label(lab::metric_text(camera.metrics, field));
    }
  }
  begin_camera_row("Upside down", "Whether the camera's up points below the horizon.");
  for (const lab::CameraStatus& camera : bench.cameras) {
    ImGui::TableNextColumn();
    label(camera.metrics.upside_down ? "yes" : "no");
  }
  begin_camera_row("Stored numbers",
                   "All that the strategy keeps of its pose. Angles are in radians.");
  for (const lab::CameraStatus& camera : bench.cameras) {
    ImGui::TableNextColumn();
    draw_stored_numbers(camera);
  }
  ImGui::EndTable();
}

}  // namespace orbitlab::ui
