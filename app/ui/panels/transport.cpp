#include "ui/panels/transport.hpp"

#include <fmt/format.h>

#include "widgets/widgets.hpp"

namespace orbitlab::app::ui {
namespace {

/// The player may be gone by the time that the command runs.
void order_player(Session& session, Commands& commands, const std::function<void(Player&)>& order) {
  commands.later([&session, order] {
    if (Player* player = session.command_player()) order(*player);
  });
}

void draw_scrubber(Session& session, Commands& commands, const Player& player, float width) {
  const Script& script = player.script();
  const auto length = static_cast<double>(std::max<std::uint64_t>(script.length(), 1));
  double share = player.is_attached() ? static_cast<double>(player.position()) / length : 0;
  constexpr double start = 0;
  constexpr double end = 1;
  ImGui::SetNextItemWidth(width);
  if (ImGui::SliderScalar("##position", ImGuiDataType_Double, &share, &start, &end, "",
                          ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat)) {
    order_player(session, commands,
                 [position = static_cast<std::uint64_t>(share * length)](Player& chosen) {
                   chosen.pause();
                   chosen.seek(position);
                 });
  }
  name_control("Position");
  tip(script.name() + "\nDrag to go to any point of it.");
  const Font font(Font::Weight::regular, small_size);
  if (width < px(110)) return;
  const std::string name =
      shortened(std::filesystem::path(script.name()).filename().string(), width - px(28));
  draw_text(*ImGui::GetWindowDrawList(),
            ImGui::GetItemRectMin() + (ImGui::GetItemRectSize() - text_size(name)) / 2, name,
            color::dim);
}

void draw_play_options(Session& session, PlaybackControl& playback, Commands& commands,
                       const Player& player, float width) {
  const PlayOptions& options = player.options();
  if (button(fmt::format("{:g}×###speed", options.speed).c_str(),
             "How fast it plays, and on which cameras.", width)) {
    ImGui::OpenPopup("play options");
  }
  if (!ImGui::BeginPopup("play options")) return;
  for (const double speed : {0.25, 1.0, 3.0, 10.0, 30.0, 120.0}) {
    if (menu_choice(fmt::format("{:g}×", speed).c_str(), speed == options.speed)) {
      commands.later([&session, speed] { session.play_options().speed = speed; });
    }
  }
  if (!options.recorded_cameras.empty()) {
    ImGui::Separator();
    const bool follows = options.follows_camera_rows;
    if (ImGui::MenuItem("On the recorded cameras", nullptr, follows)) {
      commands.later([&playback, follows, script = player.script()] {
        if (follows) playback.restore_own_cameras();
        playback.play(script, !follows);
      });
    }
    tip("On: with the cameras, slider moves and switches that were recorded. Off: on your own "
        "cameras.");
  }
  ImGui::EndPopup();
}

}  // namespace

void draw_transport(Session& session, PlaybackControl& playback, Commands& commands) {
  const Player* player = session.player();
  if (player == nullptr) {
    ImGui::NewLine();
    return;
  }
  const float gap = px(2);
  const float speed_width = px(46);
  const float fixed_width = 3 * ImGui::GetFrameHeight() + speed_width + 4 * gap;
  // With no room beside the tabs, it takes a line of its own.
  if (ImGui::GetContentRegionAvail().x < fixed_width + px(30)) ImGui::NewLine();
  const float room = ImGui::GetContentRegionAvail().x;
  const float scrubber_width = std::clamp(room - fixed_width - px(8), px(30), px(300));
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() +
                       std::max(0.0F, room - fixed_width - scrubber_width));
  if (icon_button("Play or pause", player->is_playing() ? Icon::pause : Icon::play,
                  "Play or pause. Key: Space")) {
    commands.later([&] { playback.toggle_playing(); });
  }
  ImGui::SameLine(0, gap);
  if (icon_button("Step", Icon::step, "One frame on. Key: full stop")) {
    order_player(session, commands, [](Player& chosen) { chosen.step(); });
  }
  ImGui::SameLine(0, gap);
  const bool loops = player->options().loops;
  if (icon_button("Loop", Icon::loop, "Start again at the end.", loops)) {
    commands.later([&session, loops] { session.play_options().loops = !loops; });
  }
  ImGui::SameLine(0, gap);
  draw_scrubber(session, commands, *player, scrubber_width);
  ImGui::SameLine(0, gap);
  draw_play_options(session, playback, commands, *player, speed_width);
}

}  // namespace orbitlab::app::ui
