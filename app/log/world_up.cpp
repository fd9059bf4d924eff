#include "log/world_up.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "core/helpers.hpp"

namespace orbitlab::app::diagnosis {
namespace {

/// About 0.6°. A start with less tilt than this was meant to be level.
constexpr double level_start_rad = 0.01;

/// A score for `axis` as the world's up, from the start pose. Programs mostly start level, upright
/// and looking down on the scene, and mostly have y or z up.
double world_up_score(const glm::dvec3& axis, const Sample& start) {
  const glm::dvec3 in_view = glm::conjugate(start.orientation) * axis;
  const bool is_level_and_upright = std::abs(in_view.x) < level_start_rad && in_view.y > 0.01;
  const bool is_logged_up = glm::dot(axis, unit(start.pose.up)) > 1 - 1e-9;
  return in_view.y + 0.5 * in_view.z + (is_level_and_upright ? 2 : 0) + (is_logged_up ? 2 : 0) +
         (axis.y == 1 ? 0.3 : 0) + (axis.z == 1 ? 0.2 : 0);
}

/// `axis` or its opposite, whichever scores higher.
glm::dvec3 with_likelier_sign(const glm::dvec3& axis, const Sample& start) {
  const bool flips = world_up_score(-axis, start) > world_up_score(axis, start);
  return (flips ? -axis : axis) + 0.0;  // Adding 0 turns -0 into 0.
}

/// The coordinate axes by their scores, and then an oblique axis if the log suggests one.
std::vector<glm::dvec3> possible_world_ups(const LogStats& stats) {
  const Sample& start = stats.first;
  std::vector<glm::dvec3> axes{{0, 1, 0}, {0, 0, 1}, {1, 0, 0}};
  for (glm::dvec3& axis : axes) axis = with_likelier_sign(axis, start);
  std::ranges::stable_sort(axes, std::greater(),
                           [&](const glm::dvec3& axis) { return world_up_score(axis, start); });
  // A short or straight drag is level about some axis by chance. So such a log is not allowed an
  // unlikely axis: x, one that the start is tilted about, or one that is fitted to the log.
  const bool allows_unlikely_axes = stats.has_enough_rotation();
  std::erase_if(axes, [&, likeliest = axes.front()](const glm::dvec3& axis) {
    const bool starts_level = std::abs(tilt_rad_of(start.orientation, axis)) < level_start_rad;
    return !allows_unlikely_axes && axis != likeliest && (!starts_level || axis.x != 0);
  });
  if (stats.has_fixed_up || allows_unlikely_axes) {
    const glm::dvec3 axis =
        stats.has_fixed_up ? unit(start.pose.up) : with_likelier_sign(stats.level_axis, start);
    const bool is_oblique = largest_component(axis) < 1 - 1e-12;
    if (is_oblique) axes.push_back(axis);
  }
  return axes;
}

}  // namespace

std::vector<Horizon> likely_horizons(const Log& log, const LogStats& stats) {
  if (log.knows_world_up()) return measure_horizons(log, std::array{log.setup().world.up});
  std::vector<Horizon> horizons = measure_horizons(log, possible_world_ups(stats));
  // An axis about which the whole log is level beats any score.
  std::ranges::stable_partition(horizons, [&](const Horizon& horizon) {
    return horizon.is_shown_level() && !horizon.starts_tilted(stats.first);
  });
  return horizons;
}

glm::dvec3 world_up_along(const glm::dvec3& unit_axis, const Sample& start) {
  constexpr double max_error_of_coordinate_axis = 0.01;
  const glm::dvec3 rounded = glm::round(unit_axis);
  const bool is_coordinate_axis = glm::distance(rounded, unit_axis) < max_error_of_coordinate_axis;
  return with_likelier_sign(is_coordinate_axis ? rounded : unit_axis, start);
}

}  // namespace orbitlab::app::diagnosis
