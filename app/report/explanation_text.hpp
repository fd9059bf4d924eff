// One move of a rotate drag, step by step, as `orbitlab explain` prints it.
#pragma once

#include "compare/named_spec.hpp"
#include "orbitlab/camera.hpp"

namespace orbitlab::app {

struct ExplainedMove {
  NamedSpec choice;
  std::vector<ExplainedStep> steps{};  ///< None if the camera does not describe them.
  /// The camera's whole turn: right-handed, in world space. There is no axis without a turn, and no
  /// angle either if the camera gave a pose that is not valid.
  std::optional<glm::dvec3> unit_axis{};
  std::optional<double> angle_deg{};
};

/// Gives `camera` a press, one move and one frame.
ExplainedMove explain_move(NamedSpec choice, Camera& camera, const glm::dvec2& from_px,
                           const glm::dvec2& to_px);

std::string explanations_text(std::span<const ExplainedMove> moves);
std::string explanations_json(std::span<const ExplainedMove> moves);

}  // namespace orbitlab::app
