#include "playback/course.hpp"

#include "core/helpers.hpp"

namespace orbitlab::app {

Course Course::of_model(const Sphere& model, const World& world) {
  const Basis front = basis_of(world);
  return {.moored = model, .center = model.center - front.back * model.radius, .unit_up = front.up};
}

glm::dvec3 Course::position(double elapsed_s) const {
  constexpr double turn_rad_per_s = to_rad(360.0 / 30);
  constexpr double start_s = 1.5;
  const double under_way = -std::expm1(-elapsed_s / start_s);
  const double angle_rad = turn_rad_per_s * (elapsed_s - start_s * under_way);
  const glm::dvec3 arm = (moored.center - center) * std::lerp(1.0, widening, under_way);
  return center + arm * std::cos(angle_rad) + glm::cross(arm, unit_up) * std::sin(angle_rad);
}

Event Course::leg(double from_s, double to_s) const {
  Event event = Event::translate(position(to_s) - position(from_s));
  event.point = position(to_s);
  return event;
}

View Course::opening_view(const View& view, const Viewport& viewport) const {
  const Sphere with_room{.center = moored.center, .radius = 1.4 * moored.radius};
  const Direction above{.azimuth_deg = 20, .elevation_deg = 22};
  return fitted(seen_from(view, {.up = unit_up}, above), viewport, with_room);
}

}  // namespace orbitlab::app
