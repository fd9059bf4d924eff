// The one value that drives every camera, whether it comes from a window, a trace or a gesture:
//
//   camera.handle(Event::press(DragKind::rotate, {400, 300}));
//   camera.handle(Event::move({410, 300}).at(0.016));
#pragma once

#include "orbitlab/detail/prologue.hpp"

#include <optional>

#include "orbitlab/navigation/framing.hpp"

namespace orbitlab {

enum class DragKind : std::uint8_t {
  rotate,
  pan,
  zoom,
  look,  ///< Turns about the eye.
  roll,  ///< Turns about the line of sight.
};

/// More kinds may be added: a camera ignores those that it does not know.
enum class EventKind : std::uint8_t {
  move,               ///< The pointer is at `position_px`. Outside a drag this does nothing.
  frame,              ///< Time advances to `time_s`, or by 1/60 s without one.
  press,              ///< A `drag` begins at `position_px`. One that is under way ends first.
  release,            ///< The drag ends.
  cancel,             ///< The drag ends and leaves no coasting: focus was lost.
  wheel,              ///< `notches` at `position_px`, over the surface `point` if one was picked.
  pivot,              ///< Turn about `point` from now on or, without one, about the target.
  resize,             ///< The viewport's size is `position_px`.
  focus,              ///< `point` becomes the target.
  fit,                ///< Frame the sphere of `radius` about `point`.
  axis_view,          ///< Look at `side`.
  toggle_projection,  ///< Between perspective and orthographic.
  travel,             ///< Hold the velocity `factor` × `vector` until the next `travel`.
  translate,          ///< Carry the whole camera by `vector`, in the world.
};

/// The length of a frame that carries no time.
inline constexpr double default_frame_s = 1.0 / 60;

struct Event {
  EventKind kind = EventKind::frame;
  DragKind drag = DragKind::rotate;
  AxisView side = AxisView::front;
  bool is_limited = false;         ///< A `focus` that keeps to the camera's limits.
  glm::dvec2 position_px{0};       ///< From the viewport's top left corner, y down.
  std::optional<double> time_s{};  ///< On any steady clock. Without it: when the last event was.
  double notches = 0;              ///< Away from the user is positive, and zooms in.
  std::optional<glm::dvec3> point{};
  double radius = 0;
  double transition_s = 0;  ///< How long `focus`, `fit` and `axis_view` take on screen.
  glm::dvec3 vector{0};
  double factor = 1;

  static Event press(DragKind drag, const glm::dvec2& position_px) {
    return {.kind = EventKind::press, .drag = drag, .position_px = position_px};
  }
  static Event move(const glm::dvec2& position_px) {
    return {.kind = EventKind::move, .position_px = position_px};
  }
  static Event release() { return {.kind = EventKind::release}; }
  static Event cancel() { return {.kind = EventKind::cancel}; }
  static Event wheel(const glm::dvec2& position_px, double notches,
                     const std::optional<glm::dvec3>& surface_point = std::nullopt) {
    return {.kind = EventKind::wheel,
            .position_px = position_px,
            .notches = notches,
            .point = surface_point};
  }
  static Event frame() { return {.kind = EventKind::frame}; }
  static Event resize(const Viewport& viewport) {
    return {.kind = EventKind::resize, .position_px = viewport.size_px()};
  }
  static Event pivot(const std::optional<glm::dvec3>& point) {
    return {.kind = EventKind::pivot, .point = point};
  }
  static Event focus(const glm::dvec3& point, double transition_s = 0) {
    return {.kind = EventKind::focus, .point = point, .transition_s = transition_s};
  }
  /// The focus of a double click. As the user's input, it keeps to the camera's limits.
  static Event limited_focus(const glm::dvec3& point, double transition_s = 0) {
    Event event = focus(point, transition_s);
    event.is_limited = true;
    return event;
  }
  static Event fit(const Sphere& sphere, double transition_s = 0) {
    return {.kind = EventKind::fit,
            .point = sphere.center,
            .radius = sphere.radius,
            .transition_s = transition_s};
  }
  static Event axis_view(AxisView side, double transition_s = 0) {
    return {.kind = EventKind::axis_view, .side = side, .transition_s = transition_s};
  }
  static Event toggle_projection() { return {.kind = EventKind::toggle_projection}; }
  /// `direction` is to the right, along the world's up, and forward. Zero stops.
  static Event travel(const glm::dvec3& direction, double factor = 1) {
    return {.kind = EventKind::travel, .vector = direction, .factor = factor};
  }
  static Event translate(const glm::dvec3& by) {
    return {.kind = EventKind::translate, .vector = by};
  }

  /// The same event with a time.
  [[nodiscard]] Event at(double when_s) const {
    Event timed = *this;
    timed.time_s = when_s;
    return timed;
  }

  bool operator==(const Event&) const = default;
};

/// Motion that has no end of its own, such as a travel, counts a longer gap between two events as
/// this long. So a program that was suspended does not leap when it wakes.
inline constexpr double longest_gap_s = 0.25;

namespace detail {

/// Whether Camera::handle carries the event out for every camera, through `set_view` or `set_lens`.
constexpr bool is_view_command(EventKind kind) {
  switch (kind) {
    case EventKind::focus:
    case EventKind::fit:
    case EventKind::axis_view:
    case EventKind::toggle_projection: return true;
    case EventKind::move:
    case EventKind::frame:
    case EventKind::press:
    case EventKind::release:
    case EventKind::cancel:
    case EventKind::wheel:
    case EventKind::pivot:
    case EventKind::resize:
    case EventKind::travel:
    case EventKind::translate: break;
  }
  return false;
}

/// Beyond this, a position's square would overflow a float. NaN fails every comparison with it.
inline constexpr double largest_input = 1e15;

inline bool is_usable_px(const glm::dvec2& position_px) {
  return std::abs(position_px.x) + std::abs(position_px.y) < largest_input;
}

inline bool has_sound_time(const Event& event) {
  return !event.time_s || std::isfinite(*event.time_s);
}

/// Whether the event holds a number that no camera could use. Built-in cameras ignore such events.
/// Frames and moves are frequent, so only the fields that they use are checked.
inline bool is_degenerate(const Event& event) {
  if (!has_sound_time(event)) return true;
  if (event.kind == EventKind::frame) return false;
  if (!is_usable_px(event.position_px)) return true;
  if (event.kind == EventKind::move) return false;
  const double size = std::abs(event.notches) + std::abs(event.factor) + glm::length(event.vector);
  return !(size < largest_input) || (event.point && !is_finite(*event.point));
}

}  // namespace detail
}  // namespace orbitlab

#include "orbitlab/detail/epilogue.hpp"
