#include "files/trace_rows.hpp"

#include <fmt/format.h>

#include "files/trace.hpp"

namespace orbitlab::files {

Event PlainRow::event() const {
  const EventWord& word = event_words[word_index];
  return {.kind = word.kind,
          .drag = word.drag,
          .position_px = position_px,
          .time_s = time_s,
          .notches = notches};
}

TraceRows::Block& TraceRows::begin_row(std::uint8_t word_index, bool has_time, const Pose* pose,
                                       std::size_t line) {
  static_assert(block_rows * (pose_column_count + 4) <= UINT16_MAX);
  if (size_ == most_rows) throw Error(fmt::format("a trace may have {} rows at most", most_rows));
  if (size_++ % block_rows == 0) [[unlikely]] {
    const std::size_t usual = blocks_.empty() ? 0 : blocks_.back().numbers.size();
    if (usual > 0 && blocks_.back().numbers.capacity() > usual + usual / 4) {
      blocks_.back().numbers.shrink_to_fit();
    }
    blocks_.emplace_back().numbers.reserve(usual + usual / 16);
    if (blocks_.size() > 1) blocks_.back().entries.reserve(block_rows);
  }
  Block& block = blocks_.back();
  block.entries.push_back({.line = static_cast<std::uint32_t>(line),
                           .first_number = static_cast<std::uint16_t>(block.numbers.size()),
                           .word_index = word_index,
                           .has_time = has_time,
                           .has_pose = pose != nullptr});
  if (pose != nullptr) {
    const auto& [eye, target, up] = *pose;
    block.numbers.insert(block.numbers.end(),
                         {eye.x, eye.y, eye.z, target.x, target.y, target.z, up.x, up.y, up.z});
  }
  return block;
}

void TraceRows::add(const PlainRow& row, const Pose* pose, std::size_t line) {
  const EventKind kind = event_words[row.word_index].kind;
  std::vector<double>& stored =
      begin_row(row.word_index, row.time_s.has_value(), pose, line).numbers;
  if (row.time_s) stored.push_back(*row.time_s);
  if (has_position(kind)) {
    stored.push_back(row.position_px.x);
    stored.push_back(row.position_px.y);
  }
  if (kind == EventKind::wheel) stored.push_back(row.notches);
  has_frames_ = has_frames_ || kind == EventKind::frame;
  is_log_ = is_log_ || pose != nullptr;
}

void TraceRows::add(Action action, const Pose* pose, std::size_t line, std::size_t text_bytes) {
  // A saved view's "0," becomes eight bytes.
  rare_bytes_ += sizeof(Action) + 4 * text_bytes;
  if (rare_bytes_ > most_rare_bytes) {
    throw Error(fmt::format("rows with a spec, details or a commanded pose may take {} MiB at most",
                            most_rare_bytes >> 20U));
  }
  begin_row(rare_word, false, pose, line).numbers.push_back(static_cast<double>(rare_.size()));
  const auto* event = std::get_if<Event>(&action);
  has_frames_ = has_frames_ || (event != nullptr && event->kind == EventKind::frame);
  is_log_ = is_log_ || (pose != nullptr && !std::holds_alternative<PoseChange>(action));
  rare_.push_back(std::move(action));
}

Action TraceRows::action(std::size_t row) const {
  const Entry& stored = entry(row);
  const double* next = numbers(row) + (stored.has_pose ? pose_column_count : 0);
  if (stored.word_index == rare_word) return rare_[static_cast<std::size_t>(*next)];
  const EventKind kind = event_words[stored.word_index].kind;
  PlainRow plain{.word_index = stored.word_index};
  if (stored.has_time) plain.time_s = *next++;
  if (has_position(kind)) plain.position_px = {next[0], next[1]};
  if (kind == EventKind::wheel) plain.notches = next[2];
  return plain.event();
}

std::optional<Pose> TraceRows::pose(std::size_t row) const {
  if (!entry(row).has_pose) return std::nullopt;
  const double* n = numbers(row);
  return Pose{.eye = {n[0], n[1], n[2]}, .target = {n[3], n[4], n[5]}, .up = {n[6], n[7], n[8]}};
}

Trace::Trace() : rows_(std::make_shared<TraceRows>()) {}
Trace::Trace(std::string name, std::shared_ptr<const TraceRows> rows)
    : name_(std::move(name)), rows_(std::move(rows)) {}

const std::string& Trace::name() const { return name_; }
std::size_t Trace::size() const { return rows_->size(); }
Action Trace::action(std::size_t row) const { return rows_->action(row); }
std::size_t Trace::line(std::size_t row) const { return rows_->line(row); }
bool Trace::has_frames() const { return rows_->has_frames(); }
bool Trace::is_log() const { return rows_->is_log(); }
std::optional<Pose> Trace::observed_pose(std::size_t row) const { return rows_->pose(row); }

}  // namespace orbitlab::files
