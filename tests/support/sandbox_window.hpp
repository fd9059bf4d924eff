#pragma once

#include <glm/vec2.hpp>

#include "support/desktop.hpp"

namespace orbitlab::testing {

/// The real sandbox on a Desktop. It says through its test hatch where its controls are, and when
/// it has dealt with all input, so a test needs neither fixed pixels nor sleeps.
class SandboxWindow {
 public:
  /// Returns once the window is up, has the focus, and has drawn.
  SandboxWindow(Desktop& desktop, const Words& command, Environment changes = {});

  [[nodiscard]] Process& program() { return *program_; }
  /// Its X identifier.
  [[nodiscard]] const std::string& id() const { return id_; }

  /// Runs xdotool with these words, and waits until the input is handled.
  void send(const std::string& words);
  /// The same, and then until nothing moves.
  void act(const std::string& words);

  /// Whether that control, or one whose name begins so, is in view and usable.
  [[nodiscard]] bool shows(const std::string& name) const;
  /// A place in that control, from (0, 0) at its top left to (1, 1). Throws if it is not in view.
  [[nodiscard]] glm::ivec2 place_of(const std::string& name, glm::dvec2 share = {0.5, 0.5}) const;
  /// The xdotool words that move the pointer there.
  [[nodiscard]] std::string over(const std::string& name, glm::dvec2 share = {0.5, 0.5}) const;
  void click(const std::string& name) { act(over(name) + "click 1"); }

 private:
  /// Says whether anything still moves.
  bool ask();

  Desktop* desktop_;
  Scratch hatch_;
  std::unique_ptr<Process> program_;
  std::string id_;
  std::map<std::string, std::vector<double>> controls_;
};

}  // namespace orbitlab::testing
