#include "trace/trace.hpp"

#include <fmt/format.h>

#include "trace/trace_format.hpp"

namespace orbitlab::app {

Action Trace::action(std::size_t row) const {
  const Row& stored = rows_[row];
  std::size_t next = stored.first_number + (stored.has_pose ? pose_column_count : 0);
  if (stored.is_detailed) return detailed_[static_cast<std::size_t>(numbers_[next])];
  Event event{.kind = stored.kind, .drag = stored.drag};
  if (stored.has_time) event.time_s = numbers_[next++];
  if (has_position(event.kind)) event.position_px = {numbers_[next], numbers_[next + 1]};
  if (event.kind == EventKind::wheel) event.notches = numbers_[next + 2];
  return event;
}

std::optional<Pose> Trace::observed_pose(std::size_t row) const {
  if (!rows_[row].has_pose) return std::nullopt;
  const auto n = numbers_.begin() + rows_[row].first_number;
  return Pose{.eye = {n[0], n[1], n[2]}, .target = {n[3], n[4], n[5]}, .up = {n[6], n[7], n[8]}};
}

std::optional<Event> Trace::event(std::size_t row) const {
  const Action stored = action(row);
  const auto* event = std::get_if<Event>(&stored);
  return event != nullptr ? std::optional(*event) : std::nullopt;
}

ORBITLAB_DETAIL_FLATTEN void Trace::add_plain(const Event& event, const Pose* pose,
                                              std::size_t line) {
  Row& row = add_row(pose, line);
  row.kind = event.kind;
  row.drag = event.drag;
  row.has_time = event.time_s.has_value();
  if (event.time_s) numbers_.push_back(*event.time_s);
  if (has_position(event.kind)) {
    numbers_.push_back(event.position_px.x);
    numbers_.push_back(event.position_px.y);
  }
  if (event.kind == EventKind::wheel) numbers_.push_back(event.notches);
  kinds_ |= bit_of(event.kind);
  is_log_ = is_log_ || pose != nullptr;
}

void Trace::add_detailed(Action action, const Pose* pose, std::size_t line,
                         std::size_t text_bytes) {
  // Text can grow fourfold: each "0," of a saved view becomes a double.
  detailed_bytes_ += sizeof(Action) + 4 * text_bytes;
  if (detailed_bytes_ > most_detailed_bytes) {
    throw Error(fmt::format("rows with a spec, details or a commanded pose may take {} MiB at most",
                            most_detailed_bytes >> 20U));
  }
  add_row(pose, line).is_detailed = true;
  numbers_.push_back(static_cast<double>(detailed_.size()));
  if (const auto* event = std::get_if<Event>(&action)) kinds_ |= bit_of(event->kind);
  is_log_ = is_log_ || (pose != nullptr && !std::holds_alternative<PoseChange>(action));
  detailed_.push_back(std::move(action));
}

void Trace::move_last_to(std::size_t row) {
  const Row last = rows_.back();
  rows_.pop_back();
  rows_.insert(rows_.begin() + static_cast<std::ptrdiff_t>(row), last);
}

void Trace::set_pose(std::size_t row, const Pose& pose) {
  std::size_t next = rows_[row].first_number;
  for (const glm::dvec3& v : {pose.eye, pose.target, pose.up}) {
    for (const double number : {v.x, v.y, v.z}) numbers_[next++] = number;
  }
  if (!rows_[row].is_detailed) return;
  auto* change = std::get_if<PoseChange>(&detailed_[static_cast<std::size_t>(numbers_[next])]);
  if (change != nullptr) change->pose = pose;
}

void Trace::set_event(std::size_t row, const Event& event) {
  kinds_ |= bit_of(event.kind);
  Row& stored = rows_[row];
  std::size_t next = stored.first_number + (stored.has_pose ? pose_column_count : 0);
  if (stored.is_detailed) {
    detailed_[static_cast<std::size_t>(numbers_[next])] = event;
    return;
  }
  stored.kind = event.kind;
  stored.drag = event.drag;
  if (stored.has_time) numbers_[next++] = *event.time_s;
  if (!has_position(stored.kind)) return;
  numbers_[next] = event.position_px.x;
  numbers_[next + 1] = event.position_px.y;
}

Trace::Row& Trace::add_row(const Pose* pose, std::size_t line) {
  if (size() == most_rows) throw Error(fmt::format("a trace may have {} rows at most", most_rows));
  Row& row = rows_.emplace_back();
  row.line = static_cast<std::uint32_t>(line);
  row.first_number = static_cast<std::uint32_t>(numbers_.size());
  row.has_pose = pose != nullptr;
  if (pose != nullptr) {
    for (const glm::dvec3& v : {pose->eye, pose->target, pose->up}) {
      for (const double number : {v.x, v.y, v.z}) numbers_.push_back(number);
    }
  }
  return row;
}

}  // namespace orbitlab::app
