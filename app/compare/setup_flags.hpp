#pragma once

#include <optional>

#include "orbitlab/navigation/framing.hpp"
#include "trace/trace_form.hpp"

namespace orbitlab::app {

/// The parts of a Setup that the user gave. They win over a trace's start and over the defaults.
struct SetupFlags {
  std::optional<Viewport> viewport{};
  std::optional<glm::dvec3> eye{};
  std::optional<glm::dvec3> target{};
  std::optional<glm::dvec3> up{};
  std::optional<glm::dvec3> world_up{};
  std::optional<double> fov_deg{};
  std::optional<double> scene_radius{};
  /// Of the files that are read. The vectors above are in our right-handed world all the same.
  bool is_left_handed = false;
  bool pointer_y_is_up = false;

  [[nodiscard]] LogConventions conventions() const {
    return {
        .is_left_handed = is_left_handed, .pointer_y_is_up = pointer_y_is_up, .viewport = viewport};
  }
  [[nodiscard]] bool gives_pose() const { return eye || target || up; }

  /// Throws Error if the result is not valid.
  [[nodiscard]] Setup over(Setup setup) const;
  /// Over the defaults, whose pose is the front view of the world up that was given.
  [[nodiscard]] Setup setup() const;
};

/// The front view from the usual distance.
Pose default_pose(const World& world);

/// Where the cameras start: the defaults for the built-in scene, or a view of the whole model from
/// a little above and to the right. Flags win over both.
Setup home_of(const std::optional<Bounds>& model_bounds, const SetupFlags& flags);

}  // namespace orbitlab::app
