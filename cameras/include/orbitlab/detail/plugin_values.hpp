// Our values to and from the C structs of plugin_abi.h, for both sides of that boundary.
#pragma once

#include "orbitlab/camera.hpp"
#include "orbitlab/plugin_abi.h"

namespace orbitlab::detail {

static_assert(static_cast<int>(EventKind::move) == ORBITLAB_EVENT_MOVE &&
              static_cast<int>(EventKind::frame) == ORBITLAB_EVENT_FRAME &&
              static_cast<int>(EventKind::press) == ORBITLAB_EVENT_PRESS &&
              static_cast<int>(EventKind::release) == ORBITLAB_EVENT_RELEASE &&
              static_cast<int>(EventKind::cancel) == ORBITLAB_EVENT_CANCEL &&
              static_cast<int>(EventKind::wheel) == ORBITLAB_EVENT_WHEEL &&
              static_cast<int>(EventKind::pivot) == ORBITLAB_EVENT_PIVOT &&
              static_cast<int>(EventKind::resize) == ORBITLAB_EVENT_RESIZE &&
              static_cast<int>(EventKind::travel) == ORBITLAB_EVENT_TRAVEL &&
              static_cast<int>(EventKind::translate) == ORBITLAB_EVENT_TRANSLATE);
static_assert(static_cast<int>(DragKind::rotate) == ORBITLAB_DRAG_ROTATE &&
              static_cast<int>(DragKind::pan) == ORBITLAB_DRAG_PAN &&
              static_cast<int>(DragKind::zoom) == ORBITLAB_DRAG_ZOOM &&
              static_cast<int>(DragKind::look) == ORBITLAB_DRAG_LOOK &&
              static_cast<int>(DragKind::roll) == ORBITLAB_DRAG_ROLL);
static_assert(static_cast<int>(ParameterKind::number) == ORBITLAB_PARAMETER_NUMBER &&
              static_cast<int>(ParameterKind::integer) == ORBITLAB_PARAMETER_INTEGER &&
              static_cast<int>(ParameterKind::toggle) == ORBITLAB_PARAMETER_TOGGLE &&
              static_cast<int>(ParameterKind::choice) == ORBITLAB_PARAMETER_CHOICE);

/// Whether plugin_abi.h knows this kind of event. A newer sandbox may send others.
constexpr bool is_abi_event(std::int32_t kind) {
  switch (kind) {
    case ORBITLAB_EVENT_MOVE:
    case ORBITLAB_EVENT_FRAME:
    case ORBITLAB_EVENT_PRESS:
    case ORBITLAB_EVENT_RELEASE:
    case ORBITLAB_EVENT_CANCEL:
    case ORBITLAB_EVENT_WHEEL:
    case ORBITLAB_EVENT_PIVOT:
    case ORBITLAB_EVENT_RESIZE:
    case ORBITLAB_EVENT_TRAVEL:
    case ORBITLAB_EVENT_TRANSLATE: return true;
    default: return false;
  }
}

inline glm::dvec3 from_abi(const double (&v)[3]) { return {v[0], v[1], v[2]}; }

inline OrbitlabEvent to_abi(const Event& event) {
  const glm::dvec3 point = event.point.value_or(glm::dvec3(0));
  return {.size = sizeof(OrbitlabEvent),
          .kind = static_cast<std::int32_t>(event.kind),
          .drag = static_cast<std::int32_t>(event.drag),
          .has_time = event.time_s.has_value(),
          .has_point = event.point.has_value(),
          .x_px = event.position_px.x,
          .y_px = event.position_px.y,
          .time_s = event.time_s.value_or(0),
          .notches = event.notches,
          .point = {point.x, point.y, point.z},
          .vector = {event.vector.x, event.vector.y, event.vector.z},
          .factor = event.factor};
}

inline Event from_abi(const OrbitlabEvent& given) {
  Event event{.kind = static_cast<EventKind>(given.kind),
              .drag = static_cast<DragKind>(given.drag),
              .position_px = {given.x_px, given.y_px},
              .notches = given.notches};
  if (given.has_time != 0) event.time_s = given.time_s;
  if (given.has_point != 0) event.point = from_abi(given.point);
  if (event.kind == EventKind::travel || event.kind == EventKind::translate) {
    event.vector = from_abi(given.vector);
    event.factor = given.factor;
  }
  return event;
}

inline OrbitlabView to_abi(const View& view) {
  const auto& [eye, target, up] = view.pose;
  return {.size = sizeof(OrbitlabView),
          .orthographic = view.lens.projection == Projection::orthographic,
          .fov_deg = view.lens.fov_deg,
          .eye = {eye.x, eye.y, eye.z},
          .target = {target.x, target.y, target.z},
          .up = {up.x, up.y, up.z}};
}

inline View from_abi(const OrbitlabView& view) {
  const bool flat = view.orthographic != 0;
  return {
      .pose = {.eye = from_abi(view.eye), .target = from_abi(view.target), .up = from_abi(view.up)},
      .lens = {.fov_deg = view.fov_deg,
               .projection = flat ? Projection::orthographic : Projection::perspective}};
}

}  // namespace orbitlab::detail
