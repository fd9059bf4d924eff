#include "ui/panels.hpp"
#include "ui/plot.hpp"

namespace orbitlab::ui {

void draw_plots_panel(const Workbench& bench) {
  constexpr std::array<PlotKind, 3> plots{
      {{"Roll, by event", "How far each horizon has turned, against pointer events.",
        &lab::Sample::roll_deg, PlotScale::linear},
       {"Rounding roll, log scale",
        "The part of the roll that the camera's twin, in a wider type, does not have. None is "
        "drawn along the floor.",
        &lab::Sample::rounding_roll_deg, PlotScale::log},
       {"Drift from the twin, log scale",
        "The whole angle between each camera and its twin, in any direction.",
        &lab::Sample::drift_deg, PlotScale::log}}};
  const float width = share_of_line(plots.size());
  for (const PlotKind& plot : plots) {
    draw_plot(bench, plot, width);
    ImGui::SameLine();
  }
}

}  // namespace orbitlab::ui
