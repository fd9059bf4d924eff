#include "ui/panels/fast_forward_panel.hpp"

#include <fmt/format.h>

#include "compare/metric_text.hpp"
#include "ui/panels/plot.hpp"
#include "widgets/widgets.hpp"

namespace orbitlab::app::ui {
namespace {

std::uint64_t power_of_ten(int decades) {
  return static_cast<std::uint64_t>(std::round(std::pow(10, decades)));
}

constexpr PlotKind rounding_plot{
    "Roll from rounding, log-log",
    "The tilt that a user would see. A camera that stores angles has none. For a plug-in with no "
    "twin, this is all of its roll.",
    &Sample::rounding_roll_deg, PlotScale::log_log, &Sample::roll_deg};
constexpr PlotKind drift_plot{
    "All drift: only its roll can be seen",
    "The rest only leaves a camera a little further round the scene. The pale, straight lines are "
    "the fitted growth.",
    &Sample::drift_deg, PlotScale::log_log};

void draw_results(const ShownCameras& cameras) {
  const Font font(Font::Weight::regular, 14);
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, px(3));
  const float roll_x = ImGui::GetContentRegionAvail().x - px(196);
  const float growth_x = roll_x + px(78);
  ImGui::SetCursorPosX(roll_x);
  caption("Rounding");
  tip(rounding_plot.help);
  ImGui::SameLine(growth_x);
  caption("Growth of drift");
  tip("The slope of the largest drift so far, on log-log axes, over the last two decades of "
      "events: ½ is a random walk, and 1 a bias.");
  for (std::size_t i = 0; i < cameras.all.size(); ++i) {
    const CameraStatus& camera = cameras.all[i];
    camera_label(cameras.labels[i], camera.color_index, roll_x - px(6));
    tip(camera.spec.text());
    ImGui::SameLine(roll_x);
    const double roll_deg = std::abs(rounding_plot.of(camera, camera.samples.back()));
    label(std::isnan(roll_deg) ? "–" : angle_text(roll_deg));
    ImGui::SameLine(growth_x);
    if (!camera.twin_view) {
      label("from any cause", color::dim);
      tip("It has no twin, so rounding cannot be told from the rest of its roll.");
      continue;
    }
    const std::optional<Growth> growth = fit_growth(camera.samples);
    label(growth ? fmt::format("{:.2f}  {}", growth->exponent, growth_text(*growth)) : "–",
          color::dim);
  }
  ImGui::PopStyleVar();
}

std::string progress_text(const FastForward& run) {
  const std::optional<double> left_s = run.seconds_left();
  std::string done = count_text(run.done_events());
  if (!left_s) return done;
  return *left_s < 100 ? fmt::format("{}, {:.0f} s left", done, std::ceil(*left_s))
                       : fmt::format("{}, {:.0f} min left", done, *left_s / 60);
}

}  // namespace

void FastForwardPanel::draw(const ShownCameras& cameras, Session& session,
                            PlaybackControl& playback, Commands& commands) {
  begin_child("controls", {px(330), 0});
  draw_controls(session, playback, commands);
  draw_results(cameras);
  ImGui::EndChild();
  ImGui::SameLine(0, px(12));
  const FastForward* run = session.fast_forward();
  const double planned_events = run != nullptr ? static_cast<double>(run->total_events()) : 0;
  PlotKind roll_plot = rounding_plot;
  if (!std::ranges::all_of(cameras.all,
                           [](const auto& each) { return each.twin_view.has_value(); })) {
    roll_plot.title = "Roll from rounding; for a camera with no twin, all roll";
  }
  draw_plot(cameras, roll_plot, 0.58F * ImGui::GetContentRegionAvail().x, planned_events);
  ImGui::SameLine();
  draw_plot(cameras, drift_plot, share_of_line(1), planned_events);
}

void FastForwardPanel::draw_controls(Session& session, PlaybackControl& playback,
                                     Commands& commands) {
  const float button_width = px(62);
  const float width =
      ImGui::GetContentRegionAvail().x - button_width - ImGui::GetStyle().ItemSpacing.x;
  if (const FastForward* run = session.fast_forward()) {
    const std::uint64_t done = run->done_events();
    ImGui::ProgressBar(static_cast<float>(done) / static_cast<float>(run->total_events()),
                       {width, 0}, progress_text(*run).c_str());
    ImGui::SameLine();
    if (button("Cancel", "Stop, and keep what has been measured. Key: Escape", button_width)) {
      commands.later([&] { session.stop_fast_forward(); });
    }
    return;
  }
  const Player* player = session.player();
  if (player == nullptr && gesture_.empty()) gesture_ = "wander";
  if (begin_combo(
          "Input", gesture_.empty() ? "last played" : gesture_, px(108),
          "What to run, over and over: a gesture, or the recording that was last played.")) {
    for (const GestureEntry& entry : gestures()) {
      const std::string& name = entry.defaults.name();
      if (menu_choice(name.c_str(), name == gesture_)) gesture_ = name;
      tip(entry.summary);
    }
    if (player != nullptr && menu_choice("last played", gesture_.empty())) gesture_.clear();
    ImGui::EndCombo();
  }
  ImGui::SameLine();
  if (begin_combo("Events", count_text(power_of_ten(decades_)),
                  width - px(108) - ImGui::GetStyle().ItemSpacing.x, "How many events.")) {
    for (int decades = 3; power_of_ten(decades) <= FastForward::most_events; ++decades) {
      if (menu_choice(count_text(power_of_ten(decades)).c_str(), decades == decades_))
        decades_ = decades;
    }
    ImGui::EndCombo();
  }
  ImGui::SameLine();
  if (!primary_button("Run",
                      "Starts from the start view, and runs every camera off the drawing thread.",
                      button_width)) {
    return;
  }
  const Script script = gesture_.empty()
                            ? player->script()
                            : Script::of_gesture(parse_gesture(gesture_), session.home());
  commands.later([&playback, script, events = power_of_ten(decades_)] {
    playback.fast_forward(script, events);
  });
}

}  // namespace orbitlab::app::ui
