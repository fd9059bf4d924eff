#include "ui/panels/plots_panel.hpp"

#include "ui/panels/plot.hpp"
#include "widgets/binding_text.hpp"
#include "widgets/widgets.hpp"

namespace orbitlab::app::ui {
namespace {

bool has_visible_drift(const CameraStatus& camera) {
  return std::ranges::any_of(camera.samples,
                             [](const Sample& each) { return each.drift_deg > 0.01; });
}

}  // namespace

void draw_first_hint(const Bindings& bindings, bool shows_one) {
  const std::string drag = rotate_drag_text(bindings);
  const std::string without_middle = rotate_without_middle_text(bindings);
  const float width = ImGui::GetContentRegionAvail().x;
  const ImVec2 center = ImGui::GetCursorScreenPos() + ImGui::GetContentRegionAvail() / 2;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  {
    const Font font(Font::Weight::medium, 19);
    draw_chip(list, center - ImVec2(0, px(12)), {0.5F, 1},
              drag + (shows_one ? " in circles, and watch the horizon."
                                : " in circles in any view. Whose horizon tilts?"),
              color::text, width, color::accent);
  }
  const ImRect line =
      draw_chip(list, center - ImVec2(0, px(4)), {0.5F, 0},
                !without_middle.empty() ? "With no middle button: " + without_middle + "."
                : shows_one ? "The keys 1 to 9 switch the camera, even in mid-drag."
                            : "Every camera gets the same drag, and its roll is plotted here.",
                color::text, width, 0);
  draw_chip(list, {center.x, line.Max.y - px(3)}, {0.5F, 0},
            "Or press Play circles to see roll from geometry, and Show rounding to see roll from "
            "rounding.",
            color::dim, width, 0);
}

void draw_plots_panel(const ShownCameras& cameras, double planned_events, bool& shows_rounding) {
  constexpr std::array<PlotKind, 3> plots{
      {{"Roll, by event", "How far each horizon has turned, against pointer events.",
        &Sample::roll_deg, PlotScale::linear},
       {"Rounding roll, log scale",
        "The part of the roll that the camera's twin, in a wider type, does not have.",
        &Sample::rounding_roll_deg, PlotScale::log},
       {"All drift from rounding, log scale",
        "The whole angle between each camera and its twin, in any direction.", &Sample::drift_deg,
        PlotScale::log}}};
  const bool matters = std::ranges::any_of(cameras.all, has_visible_drift);
  const std::span shown(plots.data(), matters || shows_rounding ? plots.size() : 1);
  const float room = ImGui::GetContentRegionAvail().x - (matters ? 0 : px(104));
  const float width = room / static_cast<float>(shown.size()) - ImGui::GetStyle().ItemSpacing.x;
  for (const PlotKind& plot : shown) {
    draw_plot(cameras, plot, width, planned_events);
    ImGui::SameLine();
  }
  if (matters) return;
  checkbox("Rounding", shows_rounding,
           "Plots what rounding has added. So far that is under 0.01°, too little to see.");
}

}  // namespace orbitlab::app::ui
