#include "trace/forms/drags.hpp"

#include <utility>

#include "core/helpers.hpp"

namespace orbitlab::app {
namespace {

class DragWatch {
 public:
  void add(const Pose& pose) {
    if (first_) turned_rad_ += to_rad(angle_between_deg(basis_of(last_), basis_of(pose)));
    first_ = first_.value_or(pose);
    last_ = pose;
  }

  [[nodiscard]] DragKind kind() const {
    if (!first_) return DragKind::rotate;
    // Both are shares of the distance, as an angle is. A damped turn may run on into the drag.
    const double slide = glm::length(last_.target - first_->target) / distance_of(*first_);
    const double zoom = std::abs(std::log(distance_of(last_) / distance_of(*first_)));
    if (std::max(slide, zoom) < 0.005 + 3 * turned_rad_) return DragKind::rotate;
    return slide > zoom ? DragKind::pan : DragKind::zoom;
  }

 private:
  std::optional<Pose> first_;
  Pose last_;
  double turned_rad_ = 0;
};

}  // namespace

void add_missing_press(Trace& trace, const std::optional<glm::dvec2>& origin_px) {
  if (trace.has(EventKind::press) || !trace.has(EventKind::move)) return;
  std::size_t first_move = 0;
  while (trace.event_kind(first_move) != EventKind::move) ++first_move;
  const bool has_more_drags = trace.has(EventKind::release) || trace.has(EventKind::cancel);
  bool is_released = false;
  for (std::size_t row = first_move; has_more_drags && row < trace.size(); ++row) {
    const std::optional<EventKind> kind = trace.event_kind(row);
    is_released |= kind == EventKind::release || kind == EventKind::cancel;
    if (kind != EventKind::move || !std::exchange(is_released, false)) continue;
    Event press = *trace.event(row);
    press.kind = EventKind::press;
    trace.set_event(row, press);
  }
  trace.form().notes.emplace_back("It has moves and no press, so they are read as a rotate drag.");
  const Event move = *trace.event(first_move);
  Event press = Event::press(DragKind::rotate, origin_px.value_or(move.position_px));
  press.time_s = move.time_s;
  trace.add_plain(press, nullptr, trace.line(first_move));
  trace.move_last_to(first_move);
}

void tell_drags_apart(Trace& trace) {
  std::optional<std::size_t> press_row;
  DragWatch watch;
  const auto close = [&] {
    if (!press_row) return;
    Event press = *trace.event(*press_row);
    press.drag = watch.kind();
    trace.set_event(*press_row, press);
    press_row.reset();
  };
  for (std::size_t row = 0; row < trace.size(); ++row) {
    const std::optional<Event> event = trace.event(row);
    if (event && event->kind == EventKind::press) {
      close();
      watch = {};
      if (event->drag == DragKind::rotate) press_row = row;
    }
    const std::optional<Pose> pose = trace.observed_pose(row);
    if (press_row && pose && is_valid(*pose)) watch.add(*pose);
    if (event && (event->kind == EventKind::release || event->kind == EventKind::cancel)) close();
  }
  close();
}

}  // namespace orbitlab::app
