// Turns fingers into drags and notches, for InputMapper. One finger is a rotate drag. Two are a
// pan drag by their midpoint, with a wheel event for each change in their spread.
#pragma once

#include <array>

#include "orbitlab/camera.hpp"
#include "orbitlab/navigation/detail/ground.hpp"
#include "orbitlab/navigation/options.hpp"

namespace orbitlab::detail {

/// The fingers that are down, the oldest first. Only the first two steer.
class Fingers {
 public:
  [[nodiscard]] std::size_t count() const { return count_; }

  [[nodiscard]] std::optional<std::size_t> index_of(std::uint64_t id) const {
    for (std::size_t i = 0; i < count_; ++i) {
      if (fingers_[i].id == id) return i;
    }
    return std::nullopt;
  }

  /// False if there is no room for another.
  bool add(std::uint64_t id, const glm::dvec2& at_px) {
    if (count_ == fingers_.size()) return false;
    fingers_[count_++] = {.id = id, .at_px = at_px};
    return true;
  }

  void move(std::size_t index, const glm::dvec2& to_px) { fingers_[index].at_px = to_px; }

  void remove(std::size_t index) {
    for (--count_; index < count_; ++index) fingers_[index] = fingers_[index + 1];
  }

  void clear() { count_ = 0; }

  /// Between the first two fingers, or at the only one.
  [[nodiscard]] glm::dvec2 midpoint_px() const {
    return count_ < 2 ? fingers_[0].at_px : (fingers_[0].at_px + fingers_[1].at_px) / 2.0;
  }

  /// The distance between the first two. It has a minimum, or jitter between close fingers would
  /// zoom wildly.
  [[nodiscard]] double spread_px() const {
    constexpr double least_px = 20;
    return std::max(glm::length(fingers_[0].at_px - fingers_[1].at_px), least_px);
  }

 private:
  struct Finger {
    std::uint64_t id = 0;
    glm::dvec2 at_px{0};
  };

  std::array<Finger, 10> fingers_{};
  std::size_t count_ = 0;
};

/// One step of two fingers.
struct Pinch {
  glm::dvec2 from_px;  ///< Their midpoint.
  glm::dvec2 to_px;
  double growth;  ///< Their new spread over the old one.
  std::optional<glm::dvec3> surface;
  double time_s;
};

/// Sends the pan and zoom that keep the scene point at two fingers' midpoint under that midpoint. A
/// camera may zoom about the centre or about the pointer, so each step zooms first, finds the
/// point's new pixel, and pans from there.
class TwoFingerDrag {
 public:
  using Sink = std::function<void(const Event&)>;

  void begin(const Sink& sink, const glm::dvec2& at_px, double time_s) {
    pointer_px_ = at_px;
    sink(Event::press(DragKind::pan, at_px).at(time_s));
  }

  /// `camera` is the one behind the sink, or null if that is not known.
  void step(const Sink& sink, const Camera* camera, const glm::dvec2& center_px,
            const Pinch& pinch) {
    glm::dvec2 grabbed_px = pinch.from_px;
    if (pinch.growth != 1 && camera != nullptr) {
      grabbed_px = zoom_and_locate(sink, *camera, pinch);
    } else if (pinch.growth != 1) {
      // About the centre, all cameras zoom alike, so the point's new pixel is known.
      sink(Event::wheel(center_px, notches_for(pinch.growth)).at(pinch.time_s));
      grabbed_px = center_px + (pinch.from_px - center_px) * pinch.growth;
    }
    // A pan on the ground depends on where the pointer is, and the others only on how far it moves.
    if (camera != nullptr && pans_on_ground(*camera) && grabbed_px != pointer_px_) {
      begin(sink, grabbed_px, pinch.time_s);
    }
    pointer_px_ = pinch.to_px + (pointer_px_ - grabbed_px);
    sink(Event::move(pointer_px_).at(pinch.time_s));
  }

 private:
  static double notches_for(double growth) { return -std::log(growth) / std::log(notch_factor); }

  static bool pans_on_ground(const Camera& camera) {
    return camera.parameter("pan_mode") == static_cast<double>(PanMode::ground);
  }

  /// The point that a pan keeps under this pixel.
  static glm::dvec3 point_under(const Camera& camera, const glm::dvec2& pixel_px) {
    const View view = camera.goal_view();
    if (pans_on_ground(camera)) {
      const Ground ground(view, camera.world(), camera.viewport());
      if (const std::optional<glm::dvec3> point = ground.point_under(pixel_px)) return *point;
    }
    const glm::dvec3 seen = view_point(view, camera.viewport(), pixel_px, distance_of(view.pose));
    return view.pose.eye + basis_of(view.pose).to_world(seen);
  }

  /// Sends the zoom, and returns the new pixel of the point that was between the fingers.
  static glm::dvec2 zoom_and_locate(const Sink& sink, const Camera& camera, const Pinch& pinch) {
    const double speed = camera.parameter("zoom_speed").value_or(1);
    const double notches = notches_for(pinch.growth) / (speed > 0 ? speed : 1);
    const glm::dvec3 point = point_under(camera, pinch.from_px);
    sink(Event::wheel(pinch.from_px, notches, pinch.surface).at(pinch.time_s));
    const auto now_px = pixel_of(camera.goal_view(), camera.viewport(), point);
    // A camera that zooms through things may have gone past the point, or very near to it.
    const double most_px =
        2 * std::abs(pinch.growth - 1) * glm::length(camera.viewport().size_px());
    return now_px && glm::length(*now_px - pinch.from_px) <= most_px ? *now_px : pinch.from_px;
  }

  glm::dvec2 pointer_px_{0};  ///< Where the camera was last told that the pointer is.
};

}  // namespace orbitlab::detail
