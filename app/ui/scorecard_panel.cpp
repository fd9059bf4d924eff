#include "lab/log_view.hpp"
#include "lab/probe_trace.hpp"
#include "ui/camera_table.hpp"
#include "ui/panels.hpp"

namespace orbitlab::ui {
namespace {

void play_probe(Workbench& bench, const std::string& probe, std::size_t index) {
  // Long enough for every probe but the million events of `rounding`, whose start is shown.
  constexpr std::size_t most_actions = 40'000;
  const Setup& home = bench.session.home();
  const CameraFactory factory =
      bench.session.shelf().registry().factory(bench.cameras.at(index).spec);
  bench.select(index);
  bench.play(lab::Script::of_actions(probe + " probe",
                                     lab::probe_actions(probe, factory, home, most_actions), home));
  // A few seconds for the whole of it, whether it is ten events or ten thousand.
  const auto steps = static_cast<double>(bench.session.player()->script().length());
  bench.session.play_options().speed =
      steps < 100 ? 0.25 : (steps < 600 ? 1 : (steps < 3000 ? 3 : 30));
}

void draw_result(Workbench& bench, const Probe& probe, const ProbeResult& result,
                 std::size_t index) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const std::string value = lab::probe_value_text(result);
  const float indent = result.holds ? px(14) : 0;
  // So that all twelve are in view, a figure that does not fit is left to the tooltip.
  const float width = ImGui::GetContentRegionAvail().x;
  const std::string text =
      indent + text_size(value).x <= width + px(2) ? value : (result.holds ? "" : "–");
  if (ImGui::Selectable("##cell")) {
    bench.later([&bench, name = probe.name, index] { play_probe(bench, name, index); });
  }
  const char* verdict = !result.holds ? "Not measured" : (*result.holds ? "Holds" : "Fails");
  tip(probe.question + "\n" + verdict + (result.value ? ": " + value : "") +
      " (wanted: " + probe.bound + ")." + (result.note.empty() ? "" : "\n" + result.note) +
      "\nClick to play this probe.");
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImU32 tint = !result.holds ? color::dim : (*result.holds ? color::good : color::bad);
  if (result.holds) {
    draw_icon(list, *result.holds ? Icon::check : Icon::close,
              corner + ImVec2(px(5), ImGui::GetFontSize() / 2), tint);
  }
  draw_text(list, corner + ImVec2(indent, 0), text, tint);
}

}  // namespace

void draw_scorecard_panel(Workbench& bench) {
  bench.scorecard.update(bench.session.shelf().registry(), bench.scored_specs(),
                         bench.session.home());

  const std::vector<Probe> all = probes();
  const float least_width = ImGui::GetContentRegionAvail().x > px(1030) ? px(66) : 0;
  std::vector<TableColumn> columns;
  columns.reserve(all.size());
  for (const Probe& probe : all)
    columns.push_back({.name = probe.name,
                       .help = probe.question + "\nWanted: " + probe.bound + ".",
                       .least_width = least_width});
  draw_camera_table(bench, columns, [&](std::size_t index, std::size_t column) {
    const Spec& spec = bench.cameras[index].spec;
    if (const lab::Scorecard::Results* results = bench.scorecard.results(spec)) {
      draw_result(bench, all[column], (*results)[column], index);
    } else {
      label(spec.name() == lab::log_camera_name ? "–" : "…", color::dim);
    }
  });
}

}  // namespace orbitlab::ui
