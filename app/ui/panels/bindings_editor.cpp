#include "ui/panels/bindings_editor.hpp"

#include <fmt/format.h>

#include "controls/binding_table.hpp"
#include "widgets/binding_text.hpp"

namespace orbitlab::app::ui {
namespace {

std::string row_chord_text(const BindingRow& row, const Chord& chord) {
  return row.is_travel() ? place_text(static_cast<Key>(chord.trigger.code)) : chord_text(chord);
}

/// A binding outranks these. A travel key does so only in flight, which is no conflict.
bool is_sandbox_shortcut(const BindingRow& row, const Chord& chord) {
  if (row.is_travel() || chord.trigger.device != Device::key || chord.trigger.code > 'Z')
    return false;
  const auto [shift, ctrl, alt] = chord.modifiers;
  const std::string_view taken =
      ctrl ? (shift ? "SZ" : "COSVYZ") : (shift ? "" : (alt ? "123456789" : "DGLRV123456789"));
  return taken.find(static_cast<char>(chord.trigger.code)) != std::string_view::npos;
}

/// What the chord does now, if that is not this row's action.
std::string conflict_of(const Bindings& bindings, const BindingRow& row, const Chord& chord) {
  if (const BindingRow* rival = rival_of(bindings, row, chord)) return std::string(rival->label);
  return is_sandbox_shortcut(row, chord) ? "a shortcut of the sandbox" : "";
}

/// The inside of the popup. Returns the chord that was clicked.
std::optional<Chord> choose_chord(const Bindings& bindings, const BindingRow& row) {
  Modifiers held;
  if (!row.is_travel()) {
    for (const auto& [name, member] :
         {std::pair("Ctrl", &Modifiers::ctrl), std::pair("Shift", &Modifiers::shift),
          std::pair("Alt", &Modifiers::alt)}) {
      bool& is_held = *ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID(name));
      is_held = is_held && !ImGui::IsWindowAppearing();
      checkbox(name, is_held, "It must be held too.");
      held.*member = is_held;
      ImGui::SameLine(0, px(12));
    }
    ImGui::NewLine();
  }
  const bool is_drag = std::holds_alternative<DragKind>(row.action);
  std::optional<Chord> chosen;
  float line_width = 0;
  for (const NamedTrigger& named : triggers()) {
    const Chord chord{.trigger = named.trigger, .modifiers = held};
    if (!row.accepts(chord)) continue;
    const Id id(static_cast<std::size_t>(&named - triggers().data()));
    const std::string conflict = conflict_of(bindings, row, chord);
    std::string text = row_chord_text(row, {.trigger = named.trigger});
    if (is_drag && !conflict.empty()) text += " (now " + conflict + ")";
    const float width = is_drag ? px(230) : (text.size() == 1 ? px(30) : px(102));
    const bool continues_line = line_width > 0 && line_width + width <= px(430);
    if (continues_line) ImGui::SameLine(0, px(4));
    line_width = (continues_line ? line_width : 0) + width + px(4);
    ImGui::PushStyleColor(ImGuiCol_Text, conflict.empty() ? color::text : color::warning);
    if (button(text.c_str(), conflict.empty() ? "" : "It is now " + conflict + ".", width)) {
      chosen = chord;
    }
    ImGui::PopStyleColor();
  }
  return chosen;
}

void draw_binding_row(Bindings& bindings, const BindingRow& row, Notices& notices) {
  ImGui::TableNextColumn();
  ImGui::AlignTextToFramePadding();
  label(row.label, color::dim);
  ImGui::TableNextColumn();
  const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
  const auto make_room_for = [&](const std::string& text) {
    if (ImGui::GetCursorScreenPos().x + text_size(text).x + px(20) > right) ImGui::NewLine();
  };
  const std::vector<Chord> chords = chords_of(bindings, row);
  for (const Chord& chord : row.is_travel() ? std::vector<Chord>() : chords) {
    const std::string text = chord_text(chord) + "  ×";
    make_room_for(text);
    if (button(text.c_str(), "Click to remove it.")) unbind_chord(bindings, chord);
    ImGui::SameLine(0, px(4));
  }
  const std::string text = row.is_travel() ? row_chord_text(row, chords.front()) : "+";
  make_room_for(text);
  if (button(text.c_str(), row.is_travel() ? "Choose another key." : "Add a way to do this.",
             std::max(px(30), text_size(text).x + px(16)))) {
    ImGui::OpenPopup("chords");
  }
  name_control(fmt::format("Bind {}", row.label));
  if (!ImGui::BeginPopup("chords")) return;
  if (const std::optional<Chord> chord = choose_chord(bindings, row)) {
    if (const std::string conflict = conflict_of(bindings, row, *chord); !conflict.empty()) {
      notices.warn(fmt::format("{} was {}, and is now {}. {} takes that back.",
                               row_chord_text(row, *chord), conflict, row.label,
                               shortcut_text("Z")));
    }
    bind_chord(bindings, row, *chord);
    ImGui::CloseCurrentPopup();
  }
  ImGui::EndPopup();
}

}  // namespace

ImRect draw_bindings_editor(Bindings& bindings, Notices& notices, bool& is_open) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({px(10), px(50)}, ImGuiCond_Appearing);
  ImGui::SetNextWindowSize({px(500), std::min(px(640), screen.y - px(60))});
  ImGui::Begin("Bindings", &is_open, ImGuiWindowFlags_NoCollapse | ImGuiWindowFlags_NoResize);
  checkbox("Reverse the wheel", bindings.reverse_wheel, "A notch toward you zooms in.");
  ImGui::SameLine(0, px(14));
  checkbox(
      "Twist rolls", bindings.twist_rolls,
      "Two fingers that twist roll the view. This is for Copy as C++: the sandbox has no touch.");
  ImGui::SameLine(0, px(14));
  {
    const Disabled disabled(!is_edited(bindings));
    if (button(("Back to " + bindings.name).c_str(), "Drops every change.", share_of_line(1))) {
      bindings = scheme_named(bindings.name);
    }
  }
  if (ImGui::BeginTable("rows", 2, ImGuiTableFlags_RowBg | ImGuiTableFlags_ScrollY)) {
    ImGui::TableSetupColumn("what", ImGuiTableColumnFlags_WidthFixed, px(104));
    for (const BindingRow& row : binding_rows()) {
      const Id id(static_cast<std::size_t>(&row - binding_rows().data()));
      draw_binding_row(bindings, row, notices);
    }
    ImGui::EndTable();
  }
  const ImRect area = ImGui::GetCurrentWindow()->Rect();
  name_area("bindings", area);
  ImGui::End();
  return area;
}

}  // namespace orbitlab::app::ui
