// Turns the pointer positions in a stream of events into the displacements of a drag.
#pragma once

#include <utility>

#include "core/helpers.hpp"
#include "orbitlab/event.hpp"

namespace orbitlab::app::diagnosis {

class DragTracker {
 public:
  /// Takes the next event. Returns how far it moved the pointer, in pixels, if it is a move within
  /// a drag, and zero otherwise.
  glm::dvec2 advance(const Event& event) {
    if (is_degenerate(event)) return glm::dvec2(0);
    if (event.kind == EventKind::press) {
      is_dragging_ = true;
      kind_ = event.drag;
      position_px_ = event.position_px;
    }
    if (event.kind == EventKind::release || event.kind == EventKind::cancel) is_dragging_ = false;
    if (event.kind != EventKind::move || !is_dragging_) return glm::dvec2(0);
    return event.position_px - std::exchange(position_px_, event.position_px);
  }

  [[nodiscard]] bool is_dragging() const { return is_dragging_; }
  /// The kind of the latest drag.
  [[nodiscard]] DragKind kind() const { return kind_; }

 private:
  bool is_dragging_ = false;
  DragKind kind_ = DragKind::rotate;
  glm::dvec2 position_px_{0};
};

}  // namespace orbitlab::app::diagnosis
