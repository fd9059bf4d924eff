
#include "files/output_file.hpp"
#include "lab/report.hpp"
#include "ui/panels.hpp"
#include "ui/text_box.hpp"

namespace orbitlab::ui {
namespace {

void draw_logo() {
  ImGui::Dummy({px(22), ImGui::GetFrameHeight()});
  const ImVec2 center = (ImGui::GetItemRectMin() + ImGui::GetItemRectMax()) / 2;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddCircleFilled(center, px(5), camera_color(1));
  list.AddEllipse(center, {px(11), px(5)}, camera_color(0), -0.5F, 0, 1.5F * px(1));
  ImGui::SameLine();
  ImGui::AlignTextToFramePadding();
  const Font font(Font::Weight::medium);
  label("orbitlab");
}

void save_text(Workbench& bench, const char* what, const char* extension, const std::string& text) {
  const std::filesystem::path path = path_to_save(what, extension);
  files::write_file(path, text);
  bench.notices.say("Saved " + path.string());
}

void draw_export_menu(Workbench& bench) {
  if (!begin_menu_button("Export", "Save a picture or the numbers in the working folder.")) return;
  if (menu_item("Picture of the window (PNG)", "The viewports with their plots.")) {
    bench.later([&] { bench.wanted_picture = path_to_save("picture", ".png"); });
  }
  if (menu_item("Scorecard (Markdown)",
                "The twelve probes of these cameras, as score --markdown prints them.")) {
    bench.later([&] { bench.documents.export_scorecard(path_to_save("scorecard", ".md")); });
  }
  if (menu_item("Poses and metrics now (CSV)", "A row to a camera.")) {
    bench.later([&] { save_text(bench, "metrics", ".csv", lab::report_csv(bench.cameras)); });
  }
  if (menu_item("Poses and metrics now (JSON)", "As replay --json prints them.")) {
    bench.later([&] {
      save_text(bench, "metrics", ".json",
                lab::report_json(bench.session.event_count(), bench.cameras));
    });
  }
  if (menu_item("Poses and metrics after each event (CSV)",
                "The selected camera, through the gesture or trace that was last played. The file "
                "replays like its input.",
                bench.session.player() != nullptr && bench.diagnosis() == nullptr)) {
    bench.later([&] { bench.documents.export_log(path_to_save("log", ".csv")); });
  }
  ImGui::EndPopup();
}

void draw_record_button(Workbench& bench) {
  const bool is_recording = bench.session.is_recording();
  ImGui::PushStyleVar(ImGuiStyleVar_ButtonTextAlign, {1, 0.5F});
  const bool pressed =
      button(is_recording ? "Stop  ###record" : "Record###record",
             "Write every drag, slider move and switch to a trace that replays to the same poses.",
             px(80));
  ImGui::PopStyleVar();
  draw_icon(*ImGui::GetWindowDrawList(), is_recording ? Icon::stop : Icon::record,
            ImGui::GetItemRectMin() + ImVec2(px(14), ImGui::GetFrameHeight() / 2),
            is_recording ? IM_COL32(255, 84, 84, 255) : color::dim);
  if (pressed) bench.later([&] { bench.toggle_recording(); });
}

void draw_view_choice(Workbench& bench) {
  const float width = px(96) + px(62) + px(50) + px(2) + px(16);
  ImGui::SameLine(0, std::max(px(6), ImGui::GetWindowPos().x + ImGui::GetWindowWidth() - px(12) -
                                         width - ImGui::GetItemRectMax().x));
  bool& single_view = bench.preferences.single_view;
  if (choice_button("Side by side", "All the cameras at once. Key: V", !single_view, px(96))) {
    single_view = false;
  }
  ImGui::SameLine(0, px(2));
  if (choice_button("Single", "The selected camera alone; 1 to 9 switch its strategy. Key: V",
                    single_view, px(62))) {
    single_view = true;
  }
  ImGui::SameLine(0, px(16));
  if (button("Help", "The mouse and the keys. Key: F1", px(50)))
    bench.shows_help = !bench.shows_help;
}

}  // namespace

void Toolbar::draw(Workbench& bench) {
  draw_logo();
  ImGui::SameLine(0, px(20));
  if (primary_button(
          "Play circles",
          "Drags two circles for you. The cameras that end up tilted roll by geometry.")) {
    bench.later([&] {
      if (bench.experiment() != nullptr) bench.restore_own_cameras();
      bench.refresh();
      bench.play_gesture(parse_gesture("circle:laps=2"));
    });
  }
  ImGui::SameLine();
  if (primary_button("Show rounding",
                     "Lowers the precision and plays a hundred circles, until rounding alone makes "
                     "a camera roll.")) {
    bench.later([&] { bench.run_experiment(lab::find_experiment("low-precision")); });
  }
  ImGui::SameLine();
  draw_gesture_menu(bench);
  ImGui::SameLine(0, px(20));
  if (button(
          "Open…",
          "A model, a trace, or a log of your own camera. You can also drop one on the window.")) {
    bench.wants_picker = true;
  }
  ImGui::SameLine();
  draw_record_button(bench);
  ImGui::SameLine();
  draw_export_menu(bench);
  draw_view_choice(bench);
}

void Toolbar::draw_gesture_menu(Workbench& bench) {
  if (!begin_menu_button("Gestures", "Play a built-in drag on all the cameras.")) return;
  for (const GestureEntry& entry : gestures()) {
    if (ImGui::MenuItem(entry.defaults.name().c_str(), entry.summary.c_str())) {
      bench.later([&bench, spec = entry.defaults] { bench.play_gesture(spec); });
    }
    tip("Keys: " + [&] {
      std::vector<std::string> keys;
      for (const Parameter& parameter : entry.defaults.parameters()) {
        keys.push_back(parameter.key + "=" + parameter.text_of(parameter.default_value));
      }
      return detail::joined(keys, ", ");
    }());
  }
  ImGui::Separator();
  ImGui::SetNextItemWidth(px(340));
  const bool entered = text_box("##gesture", typed_gesture_, ImGuiInputTextFlags_EnterReturnsTrue);
  tip("A gesture with keys of your own: name:key=value,key=value");
  ImGui::SameLine();
  if (button("Play", "Play the gesture that is typed here.") || entered) {
    bench.later([&bench, text = typed_gesture_] { bench.play_gesture(parse_gesture(text)); });
    ImGui::CloseCurrentPopup();
  }
  ImGui::EndPopup();
}

}  // namespace orbitlab::ui
