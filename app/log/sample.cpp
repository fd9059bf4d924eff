#include "log/sample.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/helpers.hpp"

namespace orbitlab::app::diagnosis {
namespace {

constexpr double min_up_sine = 1e-12;  // Avoids a division by zero on a pole.

}  // namespace

double Sample::noise_rad() const {
  return (direction_noise_rad + up_noise_rad) / std::max(up_sine, min_up_sine);
}

glm::dvec3 Sample::turn_to_rad(const glm::dquat& other) const {
  if (shows_roll()) return turn_between_rad(orientation, other);
  // The twist of a swing-twist decomposition about the line of sight.
  const glm::dquat turn = glm::conjugate(orientation) * other;
  const double roll_rad = wrapped_rad(2 * std::atan2(turn.z, turn.w));
  // A camera that stores its eye in float adds noise of its own.
  constexpr double float_epsilon = std::numeric_limits<float>::epsilon();
  const double float_noise_rad = float_epsilon * glm::length(pose.eye) / distance_of(pose);
  const double roll_noise_rad =
      2 * (noise_rad() + float_noise_rad / std::max(up_sine, min_up_sine));
  // With over a radian of noise, the sample says nothing at all about the roll.
  const double ignored_rad =
      roll_noise_rad > 1 ? roll_rad : std::clamp(roll_rad, -roll_noise_rad, roll_noise_rad);
  return turn_between_rad(orientation, other * glm::angleAxis(-ignored_rad, glm::dvec3(0, 0, 1)));
}

}  // namespace orbitlab::app::diagnosis
