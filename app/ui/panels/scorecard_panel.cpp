#include "ui/panels/scorecard_panel.hpp"

#include "playback/probe_trace.hpp"
#include "ui/panels/camera_table.hpp"
#include "widgets/widgets.hpp"

namespace orbitlab::app::ui {
namespace {

/// Leaves room for the mark.
constexpr std::string_view mark_indent = "     ";

bool is_fault(const Probe& probe, const ProbeResult& result) {
  return !probe.is_trait && result.holds == false;
}

/// A trait is neither good nor bad, so it is a plain yes or no. A pass needs no figure.
std::string cell_text(const Probe& probe, const ProbeResult& result, bool has_figure) {
  if (!result.holds) return "–";
  const std::string figure = has_figure && !*result.holds ? probe_value_text(result) : "";
  if (!probe.is_trait) return std::string(mark_indent) + figure;
  if (*result.holds) return "yes";
  return has_figure && probe.unit == "deg" ? "no, " + figure : "no";
}

/// Says whether it was clicked.
bool draw_result(const Probe& probe, const ProbeResult& result) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const bool fits =
      text_size(cell_text(probe, result, true)).x <= ImGui::GetContentRegionAvail().x + px(2);
  const bool is_clicked = ImGui::Selectable("##cell");
  name_control(probe.name + " result");
  const char* verdict = !result.holds ? "Not measured" : (*result.holds ? "Yes" : "No");
  tip(probe.question + "\n" + verdict + (result.value ? ": " + probe_value_text(result) : "") +
      " (yes is " + probe.bound + ")." + (result.note.empty() ? "" : "\n" + result.note) +
      "\nClick to play this probe.");
  ImDrawList& list = *ImGui::GetWindowDrawList();
  ImU32 tint = result.passed() ? color::text : color::dim;
  if (result.holds && !probe.is_trait) {
    tint = *result.holds ? color::good : color::bad;
    draw_icon(list, *result.holds ? Icon::check : Icon::close,
              corner + ImVec2(px(5), ImGui::GetFontSize() / 2), tint);
  }
  draw_text(list, corner, cell_text(probe, result, fits), tint);
  return is_clicked;
}

}  // namespace

void draw_scorecard_panel(const ShownCameras& cameras, const Scorecard& scorecard,
                          PlaybackControl& playback, Jobs& jobs, Commands& commands) {
  std::vector<Probe> all = probes();
  std::ranges::stable_partition(all, &Probe::is_trait);
  const auto result_of = [&](const CameraStatus& camera, const Probe& probe) -> const ProbeResult* {
    const Scorecard::Results* results = scorecard.results(camera.spec);
    return results == nullptr ? nullptr
                              : &*std::ranges::find(*results, probe.name, &ProbeResult::name);
  };
  std::vector<TableColumn> columns;
  for (const Probe& probe : all) {
    TableColumn column{.name = probe.name, .help = probe.question};
    if (columns.empty()) column.group = "Traits: your choice";
    if (!columns.empty() && all[columns.size() - 1].is_trait && !probe.is_trait) {
      column.group = "Faults: every one should pass";
    }
    // Where room is short, the figures of faults stay and the others go to their tooltips.
    for (const CameraStatus& camera : cameras.all) {
      const ProbeResult* result = result_of(camera, probe);
      if (result == nullptr) continue;
      (is_fault(probe, *result) ? column.needed : column.wished)
          .push_back(cell_text(probe, *result, true));
    }
    columns.push_back(std::move(column));
  }
  draw_camera_table(cameras, columns, [&](std::size_t index, std::size_t column) {
    const CameraStatus& camera = cameras.all[index];
    const ProbeResult* result = result_of(camera, all[column]);
    if (result == nullptr) {
      label(camera.is_log ? "–" : "…", color::dim);
    } else if (draw_result(all[column], *result)) {
      commands.later([&playback, &jobs, name = result->name, index] {
        playback.play_probe(name, index, jobs);
      });
    }
  });
}

}  // namespace orbitlab::app::ui
