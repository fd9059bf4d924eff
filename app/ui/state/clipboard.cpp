#include "ui/state/clipboard.hpp"

#include <imgui.h>

#include "report/snippet.hpp"

namespace orbitlab::app::ui {

void Clipboard::copy_spec() const {
  const std::string text = editor.shown().selected().spec.text();
  ImGui::SetClipboardText(text.c_str());
  notices.say("Copied " + text);
}

void Clipboard::copy_as_cpp() const {
  const Spec& spec = editor.shown().selected().spec;
  const std::string code = cpp_snippet(session.catalog().registry(), spec, session.home()) + "\n" +
                           cpp_input_snippet(input.options());
  ImGui::SetClipboardText(code.c_str());
  const bool is_ours = !session.catalog().registry().entry_of(spec).cpp_name.empty();
  notices.say(is_ours ? "Copied the C++ that builds " + spec.text()
                      : "Copied the values of " + spec.name() +
                            " as a comment, and the C++ for the buttons. Its own code is yours.");
}

void Clipboard::paste_spec() const {
  const char* text = ImGui::GetClipboardText();
  if (text == nullptr || *text == '\0') throw Error("the clipboard has no text to paste as a spec");
  editor.switch_to(text);
}

}  // namespace orbitlab::app::ui
