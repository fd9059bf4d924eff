#include "ui/panels.hpp"

namespace orbitlab::ui {

std::optional<std::string> draw_strategy_rows(const Workbench& bench, const std::string& current,
                                              bool shows_keys) {
  std::optional<std::string> chosen;
  const std::vector<const RegistryEntry*> entries = bench.choices();
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const RegistryEntry& entry = *entries[i];
    if (i == 0 || entry.is_preset() != entries[i - 1]->is_preset()) {
      caption(entry.is_preset() ? "Presets" : "Strategies");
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

void draw_strategy_combo(Workbench& bench, std::size_t index, float width) {
  const Spec& spec = bench.cameras[index].spec;
  ImGui::SetNextItemWidth(width);
  if (ImGui::BeginCombo("##strategy", spec.name().c_str(), ImGuiComboFlags_HeightLargest)) {
    if (const auto name = draw_strategy_rows(bench, spec.name(), true)) {
      bench.later([&bench, index, name] { bench.switch_strategy(index, *name); });
    }
    ImGui::EndCombo();
  }
  tip(bench.session.shelf().registry().entry_of(spec).summary +
      "\nChoose another strategy here, or with the keys 1 to 9. The view stays.");
}

}  // namespace orbitlab::ui
