#include "playback/last_drag.hpp"

namespace orbitlab::app {

void LastDrag::follow(const Event& event, const LineUp& line_up) {
  if (event.kind == EventKind::press) {
    under_way_ = Drag{};
    press_s_ = event.time_s.value_or(0);
    std::optional<glm::dvec3> pivot;
    for (const PlacedCamera& camera : line_up.placed_cameras()) {
      if (!pivot) pivot = camera.state.pivot;
      under_way_->starts.push_back(
          {.view = camera.state.view, .viewport = line_up.viewport(), .world = line_up.world()});
    }
    if (pivot) under_way_->events.push_back(Event::pivot(pivot).at(0));
  }
  if (!under_way_ || event.kind == EventKind::translate) return;
  const bool is_end = event.kind == EventKind::release || event.kind == EventKind::cancel;
  if (is_end || under_way_->events.size() < most_events) {
    under_way_->events.push_back(event.at(event.time_s.value_or(0) - press_s_));
  }
  under_way_->has_moved |= event.kind == EventKind::move;
  if (!is_end) return;
  // A click is no drag.
  if (under_way_->has_moved) finished_ = std::move(*under_way_);
  under_way_.reset();
}

Script LastDrag::script(std::size_t index) const {
  constexpr std::size_t pause_frames = 60;
  std::vector<Action> actions(finished_.events.begin(), finished_.events.end());
  actions.insert(actions.end(), pause_frames, Event::frame());
  return Script::of_actions("my last drag", std::move(actions),
                            finished_.starts.at(std::min(index, finished_.starts.size() - 1)));
}

}  // namespace orbitlab::app
