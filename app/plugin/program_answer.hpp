#pragma once

#include <optional>
#include <string>

#include "orbitlab/pose.hpp"

namespace orbitlab::app {

/// One line from a program plug-in. Its numbers may be NaN.
struct ProgramAnswer {
  Pose pose{};
  std::optional<double> fov_deg{};
  std::optional<bool> is_moving{};

  /// Throws Error with its `complaint`.
  static ProgramAnswer parse(std::string_view line);
  /// A test that is quick enough for every line. It finds a printed object among the answers,
  /// which would put all that follow out of step.
  static bool could_be(std::string_view line) {
    return line.find(R"("eye")") != std::string_view::npos;
  }
  /// What is wrong with a line that is no answer, in words that follow the camera's name.
  static std::string complaint(std::string_view line);
};

}  // namespace orbitlab::app
