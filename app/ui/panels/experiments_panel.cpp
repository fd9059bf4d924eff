#include "ui/panels/experiments_panel.hpp"

#include "widgets/widgets.hpp"

namespace orbitlab::app::ui {
namespace {

void draw_experiment_card(PlaybackControl& playback, Commands& commands,
                          const Experiment& experiment, const ImVec2& size) {
  const bool is_running = playback.experiment() == &experiment;
  ImGui::PushStyleColor(ImGuiCol_Button, is_running ? color::control : color::card);
  if (ImGui::Button("##experiment", size))
    commands.later([&] { playback.run_experiment(experiment); });
  ImGui::PopStyleColor();
  name_control(experiment.title);
  if (!is_running)
    tip(experiment.what_to_watch +
        "\nYour own cameras are put aside, and one click brings them back.");
  const ImVec2 padding(px(10), px(7));
  const ImVec2 corner = ImGui::GetItemRectMin() + padding;
  const float width = size.x - 2 * padding.x;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (is_running)
    list.AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), color::bright_accent, px(5));
  {
    const Font font(Font::Weight::medium, 14);
    draw_text(list, corner, shortened(experiment.title, width));
  }
  const Font font(Font::Weight::regular, small_size);
  const std::string text = wrapped(experiment.what_to_watch, width);
  if (text_size(text).y <= size.y - px(19) - padding.y)
    draw_text(list, corner + ImVec2(0, px(19)), text, color::dim);
}

}  // namespace

void draw_experiments_panel(PlaybackControl& playback, Commands& commands) {
  constexpr int columns = 4;
  const float height = (ImGui::GetContentRegionAvail().y - ImGui::GetStyle().ItemSpacing.y) / 2;
  const ImVec2 size(share_of_line(columns), std::clamp(std::floor(height), px(30), px(84)));
  std::size_t count = 0;
  for (const Experiment& experiment : experiments()) {
    if (!experiment.is_listed) continue;
    if (count % columns != 0) ImGui::SameLine();
    const Id id(count++);
    draw_experiment_card(playback, commands, experiment, size);
  }
}

}  // namespace orbitlab::app::ui
