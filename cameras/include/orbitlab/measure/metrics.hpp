// What is measured of a camera. All of it is computed in double, and none with acos.
#pragma once

#include "orbitlab/detail/prologue.hpp"

#include <array>
#include <optional>
#include <string_view>

#include "orbitlab/view.hpp"

namespace orbitlab {

/// asin(right · Y): defined everywhere, and 0 for any turntable, even upside down.
inline double tilt_deg(const Basis& basis, const glm::dvec3& unit_world_up) {
  const glm::dvec3 up = basis.to_local(unit_world_up);
  return detail::to_deg(std::atan2(up.x, std::hypot(up.y, up.z))) + 0.0;  // Never -0.
}

/// atan2(right · Y, camUp · Y). Nothing within 1° of a pole, where there is no horizon.
inline std::optional<double> roll_deg(const Basis& basis, const glm::dvec3& unit_world_up) {
  const glm::dvec3 up = basis.to_local(unit_world_up);
  if (!(std::hypot(up.x, up.y) > std::sin(detail::to_rad(1)))) return std::nullopt;
  return detail::to_deg(detail::wrapped_rad(std::atan2(up.x, up.y))) + 0.0;
}

inline bool is_upside_down(const Basis& basis, const glm::dvec3& unit_world_up) {
  // A top or bottom view is neither way up, whatever the last place of a float says.
  return glm::dot(basis.up, unit_world_up) < -2e-7;
}

/// A metric is empty where it is undefined: near a pole, without a twin, or for a pose that is not
/// valid.
struct Metrics {
  std::optional<double> roll_deg{};
  std::optional<double> tilt_deg{};
  bool upside_down = false;
  std::optional<double> start_roll_deg{};      ///< When this measurement began.
  std::optional<double> geometric_roll_deg{};  ///< The twin's roll.
  std::optional<double> rounding_roll_deg{};   ///< The roll less the twin's.
  std::optional<double> drift_deg{};           ///< The angle to the twin's basis.
  std::optional<double> distance_drift{};      ///< d / d_twin - 1.
  std::optional<double> basis_error{};         ///< See Camera::basis_error.
  std::optional<double> net_rotation_deg{};    ///< The angle to the basis at the start.

  bool operator==(const Metrics&) const = default;
};

namespace detail {

/// The numeric metrics, for tables and files.
struct MetricField {
  std::optional<double> Metrics::* member;
  std::string_view key;
  std::string_view label;
  std::string_view help;

  [[nodiscard]] constexpr bool is_angle() const { return key.ends_with("_deg"); }
};

inline constexpr std::array<MetricField, 9> metric_fields{{
    {&Metrics::roll_deg, "roll_deg", "Roll",
     "How far the horizon has turned. There is none within 1° of a pole."},
    {&Metrics::tilt_deg, "tilt_deg", "Tilt",
     "How far the camera's right axis is from level. 0 for any turntable, even upside down."},
    {&Metrics::start_roll_deg, "start_roll_deg", "Start roll",
     "The roll when this measurement began."},
    {&Metrics::geometric_roll_deg, "geometric_roll_deg", "Geometric roll",
     "The roll of the twin: the same camera in a wider number type."},
    {&Metrics::rounding_roll_deg, "rounding_roll_deg", "Rounding roll",
     "The roll less the twin's: what rounding added."},
    {&Metrics::drift_deg, "drift_deg", "Drift", "The whole angle between the camera and its twin."},
    {&Metrics::distance_drift, "distance_drift", "Distance drift",
     "The distance to the target over the twin's, less 1."},
    {&Metrics::basis_error, "basis_error", "Basis error",
     "How far the stored orientation is from a pure rotation."},
    {&Metrics::net_rotation_deg, "net_rotation_deg", "Net rotation",
     "The angle from the start orientation. After a closed path it is the loop error."},
}};

}  // namespace detail
}  // namespace orbitlab

#include "orbitlab/detail/epilogue.hpp"
