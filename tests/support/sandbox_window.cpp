#include "support/sandbox_window.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace orbitlab::testing {

SandboxWindow::SandboxWindow(Desktop& desktop, const Words& command, Environment changes)
    : desktop_(&desktop) {
  changes["ORBITLAB_TEST_HATCH"] = hatch_.folder();
  program_ = desktop.open(command, changes);
  id_ = desktop.window();
  ask();
}

bool SandboxWindow::ask() {
  const std::string question = hatch_.write("question", "");
  if (!eventually([&] { return !std::filesystem::exists(question); })) {
    throw std::runtime_error("the window does not answer: " + program_->err());
  }
  const auto answer = nlohmann::json::parse(read_file(hatch_.path("answer.json")));
  answer.at("controls").get_to(controls_);
  return answer.at("is_busy");
}

void SandboxWindow::send(const std::string& words) {
  if (!words.empty()) desktop_->xdotool(words);
  ask();
}

void SandboxWindow::act(const std::string& words) {
  if (!words.empty()) desktop_->xdotool(words);
  if (!eventually([this] { return !ask(); }, 300)) {
    throw std::runtime_error("the window never came to rest");
  }
}

bool SandboxWindow::shows(const std::string& name) const {
  return std::ranges::any_of(controls_,
                             [&](const auto& control) { return control.first.starts_with(name); });
}

glm::ivec2 SandboxWindow::place_of(const std::string& name, glm::dvec2 share) const {
  if (!controls_.contains(name)) throw std::runtime_error("the window shows no " + name);
  const std::vector<double>& edges = controls_.at(name);
  return {std::lerp(edges[0], edges[2], share.x), std::lerp(edges[1], edges[3], share.y)};
}

std::string SandboxWindow::over(const std::string& name, glm::dvec2 share) const {
  const glm::ivec2 place_px = place_of(name, share);
  return "mousemove " + std::to_string(place_px.x) + " " + std::to_string(place_px.y) + " ";
}

}  // namespace orbitlab::testing
