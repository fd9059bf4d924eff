// What the user's controls mean for a line-up. Each gives the actions, and applies none.
#pragma once

#include "compare/compared_camera.hpp"
#include "compare/sensitivity.hpp"
#include "trace/action.hpp"

namespace orbitlab::app {

inline constexpr std::string_view rotate_speed_key = "rotate_speed";
inline constexpr std::array<std::string_view, 3> speed_keys{rotate_speed_key, "pan_speed",
                                                            "zoom_speed"};

/// One key of the camera at `index` gets a value that it allows.
struct ParameterChange {
  std::size_t index = 0;
  std::string key{};
  double value = 0;
};

/// The camera at `index` becomes `choice`, and stays where it is.
CameraChange change_to(std::size_t index, const NamedSpec& choice);

/// Stops at the other end of a pair of limits. With `link_speeds`, a speed changes by the same
/// factor on every camera, so that cameras which were matched stay matched.
std::vector<ParameterChange> parameter_changes(std::span<const NamedSpec> cameras,
                                               std::size_t index, std::string_view key,
                                               double value, bool link_speeds);

/// Gives every camera the degrees per pixel of the one at `index`, as far as they are known yet.
std::vector<ParameterChange> turn_rate_changes(SensitivityGauge& gauge,
                                               std::span<const NamedSpec> cameras,
                                               std::size_t index, const Setup& setup);

}  // namespace orbitlab::app
