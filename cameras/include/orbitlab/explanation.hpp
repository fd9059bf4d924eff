// How a camera made a rotation of one move of the pointer: a chain of steps, with their numbers.
//
//   camera.set_explaining(true);
//   // … a rotate drag …
//   if (const std::optional<orbitlab::Explanation> explanation = camera.explanation()) {
//     for (const orbitlab::ExplainedStep& step : explanation->steps) show(step);
//   }
#pragma once

#include "orbitlab/detail/prologue.hpp"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <optional>
#include <string>
#include <vector>

namespace orbitlab {

struct ExplainedValue {
  std::string name{};             ///< In ASCII, and ending in its unit if it has one: "angle_deg".
  std::vector<double> numbers{};  ///< One for a scalar.
};

struct ExplainedStep {
  std::string label{};
  std::string formula{};  ///< One line of UTF-8.
  std::vector<ExplainedValue> values{};
};

/// A right-handed turn of the camera. The scene seems to turn the other way.
struct ExplainedTurn {
  std::string name{};             ///< Such as "yaw".
  glm::dvec3 unit_axis{0, 1, 0};  ///< In world space.
  double angle_deg = 0;           ///< May be negative.
};

/// Where the pointer was on a trackball. These are unit vectors in view space: x right, y up, and z
/// toward the viewer.
struct ExplainedBall {
  glm::dvec3 from{0, 0, 1};
  glm::dvec3 to{0, 0, 1};
  glm::dvec3 axis{0};  ///< That of the camera's turn, to × from. Zero if the two give none.
};

struct Explanation {
  /// The pointer's move. For a camera that turns from the pressed point, it begins there.
  glm::dvec2 from_px{0};
  glm::dvec2 to_px{0};
  std::vector<ExplainedStep> steps{};
  /// Made in this order, they take the orientation at `from_px` to the one at `to_px`.
  std::vector<ExplainedTurn> turns{};
  std::optional<ExplainedBall> ball{};
};

}  // namespace orbitlab

#include "orbitlab/detail/epilogue.hpp"
