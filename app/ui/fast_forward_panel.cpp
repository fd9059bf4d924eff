#include <fmt/format.h>

#include "lab/wording.hpp"
#include "ui/panels.hpp"
#include "ui/plot.hpp"

namespace orbitlab::ui {
namespace {

std::uint64_t power_of_ten(int decades) {
  return static_cast<std::uint64_t>(std::round(std::pow(10, decades)));
}

void draw_exponents(const Workbench& bench) {
  const Font font(Font::Weight::regular, 14);
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, px(3));
  caption("Growth exponent: ½ is a random walk, 1 a bias");
  tip("The slope of the largest drift so far, on log-log axes, from 100 events until it reaches "
      "45°.");
  const float name_width = ImGui::GetContentRegionAvail().x - px(130);
  for (std::size_t i = 0; i < bench.cameras.size(); ++i) {
    const lab::CameraStatus& camera = bench.cameras[i];
    camera_label(bench.name_of(i), camera.color_index, name_width);
    tip(camera.spec.text());
    ImGui::SameLine(name_width + px(6));
    const std::optional<lab::Growth> growth = lab::fit_growth(camera.samples);
    label(growth ? fmt::format("{:.2f}  {}", growth->exponent, lab::growth_text(*growth)) : "–",
          growth ? color::text : color::dim);
  }
  ImGui::PopStyleVar();
}

}  // namespace

void FastForwardPanel::draw(Workbench& bench) {
  ImGui::BeginChild("controls", {px(316), 0});
  draw_controls(bench);
  draw_exponents(bench);
  ImGui::EndChild();
  ImGui::SameLine(0, px(12));
  draw_plot(bench,
            {"Drift from the twin against events, log-log",
             "The pale, straight lines are the fitted growth.", &lab::Sample::drift_deg,
             PlotScale::log_log},
            share_of_line(1));
}

void FastForwardPanel::draw_controls(Workbench& bench) {
  const float button_width = px(62);
  const float width =
      ImGui::GetContentRegionAvail().x - button_width - ImGui::GetStyle().ItemSpacing.x;
  if (const lab::FastForward* run = bench.session.fast_forward()) {
    const std::uint64_t done = run->done_events();
    ImGui::ProgressBar(static_cast<float>(done) / static_cast<float>(run->total_events()),
                       {width, 0}, lab::count_text(done).c_str());
    ImGui::SameLine();
    if (button("Cancel", "Stop, and keep what has been measured. Key: Escape", button_width)) {
      bench.later([&] { bench.session.stop_fast_forward(); });
    }
    return;
  }
  const lab::Player* player = bench.session.player();
  if (player == nullptr && gesture_.empty()) gesture_ = "wander";
  ImGui::SetNextItemWidth(px(108));
  if (ImGui::BeginCombo("##input", gesture_.empty() ? "last played" : gesture_.c_str())) {
    for (const GestureEntry& entry : gestures()) {
      const std::string& name = entry.defaults.name();
      if (ImGui::Selectable(name.c_str(), name == gesture_)) gesture_ = name;
      tip(entry.summary);
    }
    if (player != nullptr && ImGui::Selectable("last played", gesture_.empty())) gesture_.clear();
    ImGui::EndCombo();
  }
  tip("What to run, over and over: a gesture, or the recording that was last played.");
  ImGui::SameLine();
  ImGui::SetNextItemWidth(width - px(108) - ImGui::GetStyle().ItemSpacing.x);
  if (ImGui::BeginCombo("##events", lab::count_text(power_of_ten(decades_)).c_str())) {
    for (int decades = 3; power_of_ten(decades) <= lab::FastForward::most_events; ++decades) {
      if (ImGui::Selectable(lab::count_text(power_of_ten(decades)).c_str(), decades == decades_))
        decades_ = decades;
    }
    ImGui::EndCombo();
  }
  tip("How many events.");
  ImGui::SameLine();
  if (!primary_button("Run",
                      "Starts from the start view, and runs every camera off the drawing thread.",
                      button_width)) {
    return;
  }
  const lab::Script script =
      gesture_.empty() ? player->script()
                       : lab::Script::of_gesture(parse_gesture(gesture_), bench.session.home());
  bench.later([&bench, script, events = power_of_ten(decades_)] {
    if (bench.diagnosis() != nullptr) bench.restore_own_cameras();
    bench.has_been_used = true;
    bench.session.fast_forward(script, events);
  });
}

}  // namespace orbitlab::ui
