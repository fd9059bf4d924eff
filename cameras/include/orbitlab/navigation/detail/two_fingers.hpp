// Turns the moves of two fingers into events, for InputMapper: a pan drag by their midpoint, a
// wheel event for a change in their spread, and perhaps a roll drag for their twist.
//
// Toolkits report two fingers one after the other, so fingers that slide together seem to pinch and
// then to spread again. Those two zooms must cancel: if a distance limit cuts the first short, the
// second is cut by as much. Where a zoom cannot be undone exactly, the zooms are summed and sent
// once a frame.
#pragma once

#include "orbitlab/camera.hpp"
#include "orbitlab/navigation/detail/ground.hpp"
#include "orbitlab/navigation/options.hpp"

namespace orbitlab::detail {

/// One move of two fingers.
struct Pinch {
  glm::dvec2 from_px;  ///< Their midpoint.
  glm::dvec2 to_px;
  double growth;     ///< Their new spread over the old one.
  double twist_rad;  ///< Clockwise on the screen.
  std::optional<glm::dvec3> surface;
  double time_s;
};

/// Keeps the scene point at two fingers' midpoint under that midpoint. A camera may zoom about the
/// centre or about the pointer, so each move zooms and rolls first, finds the point's new pixel,
/// and pans from there.
class TwoFingerDrag {
 public:
  using Sink = std::function<void(const Event&)>;

  /// Where the events go.
  struct Receiver {
    const Sink* sink;
    const Camera* camera;  ///< The one behind the sink, or null if that is not known.
    glm::dvec2 center_px;
  };

  void begin(const Receiver& receiver, const glm::dvec2& at_px, double time_s) {
    refused_notches_ = 0;
    press_pan(receiver, at_px, time_s);
  }

  void move(const Receiver& receiver, const Pinch& pinch) {
    midpoint_px_ = pinch.to_px;
    glm::dvec2 grabbed_px = pinch.from_px;
    if (!can_undo_a_zoom(receiver.camera)) {
      waiting_growth_ *= pinch.growth;
      if (pinch.growth != 1) surface_ = pinch.surface;
    } else if (pinch.growth != 1) {
      grabbed_px = zoom_and_locate(*receiver.sink, *receiver.camera, pinch);
    }
    const bool rolls = pinch.twist_rad != 0 &&
                       (receiver.camera == nullptr || receiver.camera->capabilities().roll);
    if (rolls) grabbed_px = roll_and_locate(receiver, pinch, grabbed_px);
    if (rolls) press_pan(receiver, grabbed_px, pinch.time_s);
    pan(receiver, grabbed_px, pinch.time_s);
  }

  /// Call it for each frame, by when both fingers have been reported, and when one lifts.
  void send_waiting_zoom(const Receiver& receiver, double time_s) {
    const double growth = std::exchange(waiting_growth_, 1.0);
    if (std::abs(growth - 1) < 1e-12) return;
    const auto& [sink, camera, center_px] = receiver;
    if (camera != nullptr) {
      const Pinch pinch{midpoint_px_, midpoint_px_, growth, 0, surface_, time_s};
      return pan(receiver, zoom_and_locate(*sink, *camera, pinch), time_s);
    }
    // About the centre, all cameras zoom alike, so the point's new pixel is known.
    (*sink)(Event::wheel(center_px, notches_for(growth)).at(time_s));
    pan(receiver, center_px + (midpoint_px_ - center_px) * growth, time_s);
  }

 private:
  static double notches_for(double growth) { return -std::log(growth) / std::log(notch_factor); }

  static bool pans_on_ground(const Camera& camera) {
    return camera.parameter("pan_mode") == static_cast<double>(PanMode::ground);
  }

  /// Whether the opposite zoom would restore the view. It may not with `zoom_through`, which moves
  /// the target, with a floor, since each pan changes the room above it, or with the eye beyond a
  /// distance limit, since it cannot go back out there.
  static bool can_undo_a_zoom(const Camera* camera) {
    if (camera == nullptr || camera->parameter("zoom_through") == 1.0) return false;
    const double radii = distance_of(camera->goal_view().pose) / camera->world().scene_radius;
    return std::isinf(camera->parameter("floor").value_or(HUGE_VAL)) &&
           radii * 1.000001 > camera->parameter("min_distance").value_or(0) &&
           radii / 1.000001 < camera->parameter("max_distance").value_or(HUGE_VAL);
  }

  void press_pan(const Receiver& receiver, const glm::dvec2& at_px, double time_s) {
    pointer_px_ = at_px;
    (*receiver.sink)(Event::press(DragKind::pan, at_px).at(time_s));
  }

  /// Brings what is at `grabbed_px` to the fingers' midpoint.
  void pan(const Receiver& receiver, const glm::dvec2& grabbed_px, double time_s) {
    // A pan on the ground depends on where the pointer is, and the others only on how far it moves.
    if (receiver.camera != nullptr && pans_on_ground(*receiver.camera) &&
        grabbed_px != pointer_px_) {
      press_pan(receiver, grabbed_px, time_s);
    }
    pointer_px_ = midpoint_px_ + (pointer_px_ - grabbed_px);
    (*receiver.sink)(Event::move(pointer_px_).at(time_s));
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

  /// How much of a zoom by `notches` the camera made, from `before`: less than 1 at a limit.
  static double share_taken(const Camera& camera, const View& before, double notches) {
    const std::optional<double> mode = camera.parameter("zoom_mode");
    if (!mode || (notches > 0 && camera.parameter("zoom_through") == 1.0)) return 1;
    const View after = camera.goal_view();
    const double taken = mode == static_cast<double>(ZoomMode::linear)
                             ? (distance_of(before.pose) - distance_of(after.pose)) /
                                   (linear_notch_radii * camera.world().scene_radius)
                             : notches_for(visible_height(before) / visible_height(after));
    return std::clamp(taken / notches, 0.0, 1.0);
  }

  /// Sends the zoom, and returns the new pixel of the point that was between the fingers. What a
  /// limit has refused must be pinched back before the view zooms the other way.
  glm::dvec2 zoom_and_locate(const Sink& sink, const Camera& camera, const Pinch& pinch) {
    double notches = notches_for(pinch.growth);
    if (notches * refused_notches_ < 0) {
      const double paid =
          std::copysign(std::min(std::abs(notches), std::abs(refused_notches_)), notches);
      refused_notches_ += paid;
      notches -= paid;
    }
    if (notches == 0) return pinch.from_px;
    const double speed = camera.parameter("zoom_speed").value_or(1);
    const View before = camera.goal_view();
    const glm::dvec3 point = point_under(camera, pinch.from_px);
    sink(Event::wheel(pinch.from_px, notches / (speed > 0 ? speed : 1), pinch.surface)
             .at(pinch.time_s));
    refused_notches_ += notches * (1 - share_taken(camera, before, notches));
    const auto now_px = pixel_of(camera.goal_view(), camera.viewport(), point);
    // A camera that zooms through things may have gone past the point, or very near to it.
    const double most_px =
        2 * std::abs(pinch.growth - 1) * glm::length(camera.viewport().size_px());
    return now_px && glm::length(*now_px - pinch.from_px) <= most_px ? *now_px : pinch.from_px;
  }

  /// Sends the twist as a roll drag, and returns the pixel to which that takes `grabbed_px`.
  static glm::dvec2 roll_and_locate(const Receiver& receiver, const Pinch& pinch,
                                    const glm::dvec2& grabbed_px) {
    const glm::dvec2 across(std::cos(pinch.twist_rad), std::sin(pinch.twist_rad));
    const auto twisted = [&](const glm::dvec2& px) {
      const glm::dvec2 arm_px = px - receiver.center_px;
      return receiver.center_px + across * arm_px.x + glm::dvec2(-across.y, across.x) * arm_px.y;
    };
    const glm::dvec2 handle_px = receiver.center_px + glm::dvec2(100, 0);
    (*receiver.sink)(Event::press(DragKind::roll, handle_px).at(pinch.time_s));
    (*receiver.sink)(Event::move(twisted(handle_px)).at(pinch.time_s));
    return twisted(grabbed_px);
  }

  glm::dvec2 pointer_px_{0};  ///< Where the camera was last told that the pointer is.
  glm::dvec2 midpoint_px_{0};
  double refused_notches_ = 0;  ///< The zoom that limits have cut off, still to be pinched back.
  double waiting_growth_ = 1;
  std::optional<glm::dvec3> surface_;  ///< Under the waiting zoom.
};

}  // namespace orbitlab::detail
