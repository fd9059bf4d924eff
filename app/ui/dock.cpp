#include "ui/panels.hpp"

namespace orbitlab::ui {

void Dock::draw(Workbench& bench) {
  struct Tab {
    const char* key;
    const char* title;
    const char* help;
    std::function<void()> draw;
  };
  std::vector<Tab> tabs{
      {"plots", "Plots", "Roll, rounding and drift against events.",
       [&] { draw_plots_panel(bench); }},
      {"metrics", "Metrics", "Every metric of every camera.", [&] { draw_metrics_panel(bench); }},
      {"state", "State", "The numbers that each camera stores: angles, a quaternion, or vectors.",
       [&] { draw_stored_panel(bench); }},
      {"scorecard", "Scorecard", "Twelve measured probes of each camera.",
       [&] { draw_scorecard_panel(bench); }},
      {"experiments", "Experiments", "Guided experiments, one click each.",
       [&] { draw_experiments_panel(bench); }},
      {"fast-forward", "Fast-forward", "Millions of events in seconds, to see how rounding grows.",
       [&] { fast_forward_.draw(bench); }}};
  if (const lab::Diagnosis* diagnosis = bench.diagnosis()) {
    tabs.push_back({"diagnosis", "Diagnosis", "Why the camera in the log rolls.",
                    [diagnosis] { draw_diagnosis_panel(*diagnosis); }});
  }
  std::string& chosen = bench.preferences.tab;
  if (std::ranges::none_of(tabs, [&](const Tab& tab) { return chosen == tab.key; }))
    chosen = tabs.front().key;
  ImGui::PushStyleVarX(ImGuiStyleVar_FramePadding, px(6));
  for (const Tab& tab : tabs) {
    if (choice_button(tab.title, tab.help, chosen == tab.key)) chosen = tab.key;
    ImGui::SameLine(0, px(2));
  }
  ImGui::PopStyleVar();
  draw_transport(bench);
  for (const Tab& tab : tabs) {
    if (chosen != tab.key) continue;
    ImGui::BeginChild(tab.key);
    tab.draw();
    ImGui::EndChild();
  }
}

}  // namespace orbitlab::ui
