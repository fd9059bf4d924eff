#include <fmt/format.h>

#include "lab/wording.hpp"
#include "ui/panels.hpp"

namespace orbitlab::ui {
namespace {

/// The player may be gone by the time that the command runs.
void order_player(Workbench& bench, const std::function<void(lab::Player&)>& order) {
  bench.later([&bench, order] {
    if (lab::Player* player = bench.session.command_player()) order(*player);
  });
}

void draw_scrubber(Workbench& bench, const lab::Player& player, float width) {
  const lab::Script& script = player.script();
  const auto length = static_cast<double>(std::max<std::uint64_t>(script.length(), 1));
  double share = player.is_attached() ? static_cast<double>(player.position()) / length : 0;
  constexpr double start = 0;
  constexpr double end = 1;
  ImGui::SetNextItemWidth(width);
  if (ImGui::SliderScalar("##position", ImGuiDataType_Double, &share, &start, &end, "",
                          ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat)) {
    order_player(bench,
                 [position = static_cast<std::uint64_t>(share * length)](lab::Player& chosen) {
                   chosen.pause();
                   chosen.seek(position);
                 });
  }
  tip(script.name() + "\nDrag to go to any point of it.");
  const Font font(Font::Weight::regular, small_size);
  if (width < px(110)) return;
  const std::string name =
      shortened(std::filesystem::path(script.name()).filename().string(), width - px(28));
  draw_text(*ImGui::GetWindowDrawList(),
            ImGui::GetItemRectMin() + (ImGui::GetItemRectSize() - text_size(name)) / 2, name,
            color::dim);
}

void draw_play_options(Workbench& bench, const lab::Player& player, float width) {
  const lab::PlayOptions& options = player.options();
  if (button(fmt::format("{:g}×###speed", options.speed).c_str(),
             "How fast it plays, and on which cameras.", width)) {
    ImGui::OpenPopup("play options");
  }
  if (!ImGui::BeginPopup("play options")) return;
  for (const double speed : {0.25, 1.0, 3.0, 10.0, 30.0, 120.0}) {
    if (ImGui::MenuItem(fmt::format("{:g}×", speed).c_str(), nullptr, speed == options.speed)) {
      bench.later([&bench, speed] { bench.session.play_options().speed = speed; });
    }
  }
  if (!options.recorded_cameras.empty()) {
    ImGui::Separator();
    const bool follows = options.follows_camera_rows;
    if (ImGui::MenuItem("On the recorded cameras", nullptr, follows)) {
      bench.later([&bench, follows, script = player.script(), recorded = options.recorded_cameras] {
        if (follows) bench.restore_own_cameras();
        bench.play(script, recorded, !follows);
      });
    }
    tip("On: with the cameras, slider moves and switches that were recorded. Off: on your own "
        "cameras.");
  }
  ImGui::EndPopup();
}

}  // namespace

void draw_transport(Workbench& bench) {
  const lab::Player* player = bench.session.player();
  if (player == nullptr) {
    ImGui::NewLine();
    return;
  }
  const float gap = px(2);
  const float speed_width = px(46);
  const float room = ImGui::GetContentRegionAvail().x;
  const float fixed_width = 3 * ImGui::GetFrameHeight() + speed_width + 4 * gap;
  const float scrubber_width = std::clamp(room - fixed_width - px(8), px(30), px(300));
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() +
                       std::max(0.0F, room - fixed_width - scrubber_width));
  if (icon_button("play", player->is_playing() ? Icon::pause : Icon::play,
                  "Play or pause. Key: Space")) {
    bench.later([&] { bench.toggle_playing(); });
  }
  ImGui::SameLine(0, gap);
  if (icon_button("step", Icon::step, "One frame on. Key: full stop")) {
    order_player(bench, [](lab::Player& chosen) { chosen.step(); });
  }
  ImGui::SameLine(0, gap);
  const bool loops = player->options().loops;
  if (icon_button("loop", Icon::loop, "Start again at the end.", loops)) {
    bench.later([&bench, loops] { bench.session.play_options().loops = !loops; });
  }
  ImGui::SameLine(0, gap);
  draw_scrubber(bench, *player, scrubber_width);
  ImGui::SameLine(0, gap);
  draw_play_options(bench, *player, speed_width);
}

}  // namespace orbitlab::ui
