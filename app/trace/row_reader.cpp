#include "trace/row_reader.hpp"

#include <fmt/format.h>

#include "core/helpers.hpp"
#include "trace/buttons.hpp"

namespace orbitlab::app {

RowReader::RowReader(Trace& trace, const TraceHeader& header, const LogConventions& conventions)
    : trace_(trace),
      numbers_(/*commas_are_decimal=*/header.separator == ';'),
      poses_(trace, conventions.is_left_handed),
      has_events_(header.columns.event.exists()),
      is_json_(header.is_json),
      is_left_handed_(conventions.is_left_handed),
      middle_px_(conventions.viewport.value_or(Viewport{}).center_px()),
      pointer_px_(middle_px_) {
  trace_.form().has_events = has_events_;
  trace_.form().has_pointer = header.columns.has_pointer() || (has_events_ && is_json_);
  use(header.columns);
}

void RowReader::use(Columns columns) {
  require_whole_pose(columns);
  PoseForm& form = trace_.form().pose;
  if (columns.pose_form != PoseForm::none) {
    if (form != PoseForm::none && form != columns.pose_form) {
      throw Error("the pose is in another form than on the lines above; keep to one");
    }
    form = columns.pose_form;
  }
  columns_ = std::move(columns);
  first_pose_place_ = Field::absent;
  for (const Field& field : columns_.pose) {
    first_pose_place_ = std::min(first_pose_place_, field.place);
  }
}

ORBITLAB_DETAIL_ALWAYS_INLINE inline double RowReader::number(const Field& field) {
  const std::optional<double> value = numbers_.read(field.in(cells_), line_);
  if (!value) refuse_number(field);
  return *value;
}

void RowReader::refuse_number(const Field& field) const {
  if (!field.exists()) throw Error(fmt::format("this row needs a column named {}", field.name));
  const std::string_view cell = field.in(cells_);
  if (without_blanks(cell).empty())
    throw Error(fmt::format("{} is empty, and this row needs it", field.name));
  throw Error(fmt::format(
      "{} is {}, which is not a number that a double can hold; write it like -1234.5, with no "
      "unit and no thousands separator",
      field.name, in_quotes(cell)));
}

inline const Pose* RowReader::read_pose() {
  if (cells_.size() <= first_pose_place_) return nullptr;
  const auto is_empty = [&](const Field& field) { return field.in(cells_).empty(); };
  if (std::ranges::all_of(columns_.pose, is_empty)) return nullptr;
  double* next = pose_numbers_.data();
  for (const Field& field : columns_.pose) *next++ = number(field);
  pose_ = poses_.pose_of(columns_, pose_numbers_, line_);
  return &pose_;
}

inline void RowReader::read_event(EventKind kind, DragKind drag) {
  event_.kind = kind;
  event_.drag = drag;
  event_.time_s.reset();
  if (!columns_.time.in(cells_).empty()) event_.time_s = number(columns_.time);
  if (!has_position(kind)) {
    event_.position_px = {0, 0};
  } else if (columns_.dx.exists() || is_json_) {
    event_.position_px = position_or_delta(kind);
  } else {
    event_.position_px.x = number(columns_.x);
    event_.position_px.y = number(columns_.y);
  }
  event_.notches = kind == EventKind::wheel ? number(columns_.amount) : 0;
  if (columns_.details.in(cells_).empty() && !needs_details(kind)) {
    trace_.add_plain(event_, read_pose(), line_);
  } else {
    add_with_details(event_);
  }
}

/// Where no row is a press, a change of `buttons` stands for one, or for a release.
inline void RowReader::read_move() {
  const std::string_view buttons = columns_.buttons.in(cells_);
  if (buttons.empty() || has_press_rows_) return read_event(EventKind::move, DragKind::rotate);
  const std::optional<DragKind> drag = drag_of_held_buttons(buttons);
  if (drag == held_drag_) return read_event(EventKind::move, DragKind::rotate);
  held_drag_ = drag;
  drag ? read_raw_press(*drag) : read_event(EventKind::release, DragKind::rotate);
}

void RowReader::read_raw_press(DragKind drag) {
  read_event(EventKind::press, DragKind::rotate);
  has_raw_presses_ = true;
  if (drag != DragKind::rotate) button_drags_.emplace_back(trace_.size() - 1, drag);
}

void RowReader::read_browser_press() {
  has_press_rows_ = true;
  const std::string_view button = columns_.button.in(cells_);
  const std::string_view buttons = columns_.buttons.in(cells_);
  const std::optional<DragKind> drag = !button.empty()    ? drag_of_button(button)
                                       : !buttons.empty() ? drag_of_held_buttons(buttons)
                                                          : DragKind::rotate;
  // A side button begins no drag.
  drag ? read_raw_press(*drag) : read_event(EventKind::move, DragKind::rotate);
}

void RowReader::read(CsvCells cells, std::size_t line) {
  cells_ = cells;
  line_ = line;
  if (const EventWord* known = find_word(event_words, columns_.event.in(cells))) {
    has_press_rows_ = has_press_rows_ || known->kind == EventKind::press;
    known->kind == EventKind::move ? read_move() : read_event(known->kind, known->drag);
  } else if (has_events_) {
    read_unusual_row();
  } else {
    read_unnamed_row();
  }
}

ORBITLAB_DETAIL_NOINLINE glm::dvec2 RowReader::position_or_delta(EventKind kind) {
  const bool has_deltas = !columns_.dx.in(cells_).empty() || !columns_.x.exists();
  const bool needs_numbers = kind == EventKind::move || kind == EventKind::resize;
  const bool has_xy =
      !columns_.x.in(cells_).empty() || (needs_numbers && !(has_deltas && columns_.dx.exists()));
  if (has_xy || kind == EventKind::resize) {
    const glm::dvec2 given_px{number(has_xy ? columns_.x : columns_.dx),
                              number(has_xy ? columns_.y : columns_.dy)};
    if (kind == EventKind::resize) {
      middle_px_ = given_px / 2.0;
    } else {
      pointer_px_ = given_px;
    }
    return given_px;
  }
  if (kind == EventKind::press) {
    pointer_px_ = middle_px_;
    trace_.form().has_deltas = true;
  }
  if (kind != EventKind::move) return pointer_px_;
  delta_origin_px_ = delta_origin_px_.value_or(pointer_px_);
  const glm::dvec2 moved_to_px = pointer_px_ + glm::dvec2{number(columns_.dx), number(columns_.dy)};
  // One delta that is not finite must not spoil all the later positions.
  if (std::isfinite(moved_to_px.x + moved_to_px.y)) pointer_px_ = moved_to_px;
  return moved_to_px;
}

void RowReader::read_unnamed_row() {
  if (!trace_.form().has_pointer) return read_event(EventKind::frame, DragKind::rotate);
  if (trace_.size() > 0 || columns_.buttons.exists()) return read_move();
  read_event(EventKind::press, DragKind::rotate);
  if (!columns_.button.exists()) return;
  trace_.form().notes.emplace_back(
      "Its column button is not read without a column event, so all its rows are one rotate drag. "
      "Name the column buttons if it is 0 while none is held.");
}

ORBITLAB_DETAIL_NOINLINE void RowReader::read_unusual_row() {
  const std::string_view cell = without_blanks(columns_.event.in(cells_));
  const std::string word = lowercase(cell);
  if (const EventWord* known = event_named(word)) {
    if (known->kind == EventKind::move) return read_move();
    if (known->kind == EventKind::press && find_word(browser_words, word) != nullptr) {
      return read_browser_press();
    }
    has_press_rows_ = has_press_rows_ || known->kind == EventKind::press;
    read_event(known->kind, known->drag);
  } else if (word == pose_word) {
    if (read_pose() == nullptr) {
      throw Error("a pose row needs a pose, such as the nine columns eye_x to up_z");
    }
    add_with_details(PoseChange{.pose = pose_});
  } else if (word == camera_word) {
    const std::string_view spec = text_of_csv_cell(columns_.spec.in(cells_));
    if (spec.empty()) throw Error("a camera row needs a spec column that names the camera");
    add_with_details(CameraChange{.index = camera_index(), .spec = std::string(spec)});
  } else if (word == removal_word) {
    add_with_details(CameraRemoval{.index = camera_index()});
  } else if (word == world_word) {
    add_with_details(WorldChange{});
  } else if (word.empty()) {
    throw Error(
        "event is empty; every row needs one, so give it one, or delete a row of units or totals");
  } else {
    throw Error(unknown_word_message("event", cell, all_event_words()));
  }
}

std::size_t RowReader::camera_index() {
  const double place = number(columns_.amount);
  if (!(place >= 1 && place <= most_cameras) || place != std::trunc(place)) {
    throw Error(fmt::format("amount is the camera's place, a whole number from 1 to {}, not {}",
                            most_cameras, place));
  }
  return static_cast<std::size_t>(place) - 1;
}

ORBITLAB_DETAIL_NOINLINE void RowReader::add_with_details(Action action) {
  const std::string_view details = columns_.details.in(cells_);
  apply_details(action, details);
  if (is_left_handed_) {
    auto* event = std::get_if<Event>(&action);
    if (event != nullptr && event->point) event->point = mirrored(*event->point);
    if (event != nullptr && event->kind == EventKind::translate) {
      event->vector = mirrored(event->vector);
    }
    if (auto* change = std::get_if<WorldChange>(&action)) {
      change->world.up = mirrored(change->world.up);
    }
  }
  trace_.add_detailed(std::move(action), read_pose(), line_,
                      details.size() + columns_.spec.in(cells_).size());
}

void RowReader::allow_for_restart() {
  if (trace_.size() < 2 || !has_events_) return;
  const std::size_t row = trace_.size() - 1;
  const std::optional<Event> now = trace_.event(row);
  const std::optional<Event> before = trace_.event(row - 1);
  const std::optional<Pose> pose = trace_.observed_pose(row);
  if (!now || !pose || !is_valid(*pose) || pose == trace_.observed_pose(row - 1)) return;
  const bool is_earlier = before && before->time_s && now->time_s && now->time_s < before->time_s;
  if (!is_earlier && now->kind != EventKind::resize && now->kind != EventKind::press) return;
  trace_.add_detailed(PoseChange{.pose = *pose}, &*pose, line_, 0);
  trace_.move_last_to(row);
}

void RowReader::finish() {
  if (!has_events_ && trace_.form().has_pointer && trace_.size() > 0) {
    trace_.add_plain(Event::release(), nullptr, trace_.line(trace_.size() - 1));
  }
  if (!trace_.is_log()) {
    for (const auto& [row, drag] : button_drags_) {
      Event press = *trace_.event(row);
      press.drag = drag;
      trace_.set_event(row, press);
    }
  }
  poses_.finish();
}

}  // namespace orbitlab::app
