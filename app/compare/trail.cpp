#include "compare/trail.hpp"

#include "core/helpers.hpp"

namespace orbitlab::app {

void Trail::follow(const Event& event) {
  if (is_degenerate(event)) return;
  const bool hides_pointer = event.kind == EventKind::press && event.drag == DragKind::look;
  if (hides_pointer || event.kind == EventKind::cancel || is_view_command(event.kind)) {
    clear();
  } else if (event.kind == EventKind::press) {
    points_px_ = {event.position_px};
    is_dragging_ = true;
  } else if (event.kind == EventKind::move && is_dragging_) {
    if (points_px_.size() == most_points) points_px_.pop_front();
    points_px_.push_back(event.position_px);
  } else if (event.kind == EventKind::release) {
    is_dragging_ = false;
  } else if (event.kind == EventKind::resize) {
    points_px_.clear();
  }
}

double Trail::enclosed_deg(const Ball& ball) const {
  if (points_px_.empty()) return 0;
  const auto lifted = [&](const glm::dvec2& point_px) {
    const glm::dvec2 flat = (point_px - ball.center_px) / ball.radii_px;
    return glm::normalize(glm::dvec3(flat, std::sqrt(std::max(0.0, 1 - glm::dot(flat, flat)))));
  };
  // A fan of spherical triangles from the ball's near pole, each by Van Oosterom and Strackee.
  double solid_angle_rad = 0;
  glm::dvec3 a = lifted(points_px_.back());
  for (const glm::dvec2& point_px : points_px_) {
    const glm::dvec3 b = lifted(point_px);
    solid_angle_rad += 2 * std::atan2(glm::cross(a, b).z, 1 + a.z + b.z + glm::dot(a, b));
    a = b;
  }
  return to_deg(std::abs(solid_angle_rad));
}

}  // namespace orbitlab::app
