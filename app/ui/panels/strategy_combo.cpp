#include "ui/panels/strategy_combo.hpp"

#include "widgets/widgets.hpp"

namespace orbitlab::app::ui {

std::optional<std::string> draw_strategy_rows(const CameraEditor& editor,
                                              const std::string& current, bool shows_keys) {
  std::optional<std::string> chosen;
  constexpr std::array captions{"Strategies", "Level horizon: buildings, terrain",
                                "Any way up: CAD, scans, molecules", "First-person: levels, rooms"};
  const std::vector<StrategyChoice> entries = editor.strategies();
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const RegistryEntry& entry = *entries[i].entry;
    if (i == 0 || entries[i].job != entries[i - 1].job) {
      if (i > 0) ImGui::Dummy({0, px(2)});
      caption(captions.at(static_cast<std::size_t>(entries[i].job)));
    }
    const Id id(i);
    if (list_row(entry.name(), entry.name() == current)) chosen = entry.name();
    tip(entry.summary);
    if (shows_keys && i < 9) {
      const ImVec2 corner(ImGui::GetItemRectMax().x - px(14), ImGui::GetItemRectMin().y + px(3));
      draw_text(*ImGui::GetWindowDrawList(), corner, std::to_string(i + 1), color::dim);
    }
  }
  return chosen;
}

void draw_strategy_combo(CameraEditor& editor, Commands& commands, float width) {
  const std::string& current = editor.shown().selected().spec.name();
  if (!begin_combo(
          "Strategy", current, width,
          editor.summary() +
              "\nChoose another strategy here, or with the keys 1 to 9. The view stays.")) {
    return;
  }
  if (const auto name = draw_strategy_rows(editor, current, true)) {
    commands.later([&editor, name] { editor.switch_strategy(*name); });
  }
  ImGui::EndCombo();
}

}  // namespace orbitlab::app::ui
