#include "ui/clipboard.hpp"

#include <imgui.h>

#include "lab/paced_camera.hpp"
#include "lab/snippet.hpp"

namespace orbitlab::ui {

void copy_spec(Workbench& bench) {
  const std::string text = bench.selected().spec.text();
  ImGui::SetClipboardText(text.c_str());
  bench.notices.say("Copied " + text);
}

void copy_as_cpp(Workbench& bench) {
  const lab::CameraStatus& camera = bench.selected();
  const Setup& setup = bench.session.home();
  const std::string code = lab::cpp_snippet(bench.session.shelf().registry(), camera.spec, setup) +
                           "\n" + lab::cpp_input_snippet(bench.input.options());
  ImGui::SetClipboardText(code.c_str());
  bench.notices.say("Copied the C++ that builds " + camera.spec.text());
}

void paste_spec(Workbench& bench) {
  const char* text = ImGui::GetClipboardText();
  if (text == nullptr || *text == '\0') throw Error("the clipboard has no text to paste as a spec");
  bench.switch_camera(bench.selected_index(), lab::parse_camera(bench.session.shelf(), text));
}

}  // namespace orbitlab::ui
