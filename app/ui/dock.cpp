#include "ui/dock.hpp"

#include "ui/panels/diagnosis_panel.hpp"
#include "ui/panels/drag_panel.hpp"
#include "ui/panels/experiments_panel.hpp"
#include "ui/panels/metrics_panel.hpp"
#include "ui/panels/plots_panel.hpp"
#include "ui/panels/scorecard_panel.hpp"
#include "ui/panels/transport.hpp"
#include "widgets/widgets.hpp"

namespace orbitlab::app::ui {
namespace {

void draw_plots_or_hint(Workspace& workspace) {
  const ShownCameras& cameras = workspace.editor.shown();
  const FastForward* run = workspace.session.fast_forward();
  if (workspace.playback.has_begun()) {
    draw_plots_panel(cameras, run != nullptr ? static_cast<double>(run->total_events()) : 0,
                     workspace.preferences.show_rounding_plots);
  } else {
    draw_first_hint(workspace.input.options().bindings,
                    workspace.preferences.single_view || cameras.all.size() == 1);
  }
}

void measure_and_draw_scorecard(Workspace& workspace) {
  const ShownCameras& cameras = workspace.editor.shown();
  std::vector<Spec> specs;
  for (const NamedSpec& camera : cameras.scored()) specs.push_back(camera.spec);
  workspace.scorecard.update(workspace.session.catalog().registry(), specs,
                             probe_setup(workspace.session));
  draw_scorecard_panel(cameras, workspace.scorecard, workspace.playback, workspace.jobs,
                       workspace.commands);
}

}  // namespace

std::vector<Dock::Tab> Dock::tabs_of(Workspace& workspace) {
  const ShownCameras& cameras = workspace.editor.shown();
  PlaybackControl& playback = workspace.playback;
  std::vector<Tab> tabs{
      {"plots", "Plots", "Roll, rounding and drift against events.",
       [&] { draw_plots_or_hint(workspace); }},
      {drag_tab_key, "This drag",
       "How the selected camera made a rotation of the last move, step by step.",
       [&] { draw_drag_panel(cameras, playback, workspace.commands); }},
      {"metrics", "Metrics", "Every metric of every camera.", [&] { draw_metrics_panel(cameras); }},
      {"state", "State", "The numbers that each camera stores: angles, a quaternion, or vectors.",
       [&] { draw_stored_panel(cameras); }},
      {"scorecard", "Scorecard", "Each camera's traits and faults, as probes measure them.",
       [&] { measure_and_draw_scorecard(workspace); }},
      {"experiments", "Experiments", "Guided experiments, one click each.",
       [&] { draw_experiments_panel(playback, workspace.commands); }},
      {"fast-forward", "Fast-forward", "Millions of events in seconds, to see how rounding grows.",
       [&] { fast_forward_.draw(cameras, workspace.session, playback, workspace.commands); }}};
  if (const Diagnosis* diagnosis = playback.diagnosis()) {
    tabs.push_back({"diagnosis", "Diagnosis", "Why the camera in the log rolls.",
                    [diagnosis] { draw_diagnosis_panel(*diagnosis); }});
  } else if (const PluginDiagnosis* plugin = &workspace.plugin_diagnosis; plugin->has_subject()) {
    tabs.push_back({"diagnosis", diagnosis_tab_title(*plugin),
                    "The selected plug-in's bugs, and their cures.",
                    [plugin] { draw_diagnosis_panel(*plugin); }});
  }
  return tabs;
}

void Dock::draw(Workspace& workspace) {
  const std::vector<Tab> tabs = tabs_of(workspace);
  std::string& chosen = workspace.preferences.tab;
  if (std::ranges::count(tabs, chosen, &Tab::key) == 0) chosen = tabs.front().key;
  ImGui::PushStyleVarX(ImGuiStyleVar_FramePadding, px(6));
  for (const Tab& tab : tabs) {
    if (ImGui::GetContentRegionAvail().x < text_size(tab.title).x + px(12)) ImGui::NewLine();
    if (choice_button(tab.title.c_str(), tab.help, chosen == tab.key)) chosen = tab.key;
    ImGui::SameLine(0, px(2));
  }
  ImGui::PopStyleVar();
  draw_transport(workspace.session, workspace.playback, workspace.commands);
  const Tab& tab = *std::ranges::find(tabs, chosen, &Tab::key);
  begin_child(tab.key);
  tab.draw();
  ImGui::EndChild();
}

}  // namespace orbitlab::app::ui
