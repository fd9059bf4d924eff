#include "files/trace_rows.hpp"

#include <fmt/format.h>

#include "files/trace.hpp"

namespace orbitlab::files {
namespace {

constexpr double packed_span_px = 65536;

bool is_packable(double px) {
  return !std::signbit(px) && px < packed_span_px && px == static_cast<int>(px);
}

[[noreturn]] void refuse_more_rows() {
  throw Error(fmt::format("a trace may have {} rows at most", TraceRows::most_rows));
}

}  // namespace

Event PlainRow::event() const {
  const EventWord& word = event_words[word_index];
  return {.kind = word.kind,
          .drag = word.drag,
          .position_px = position_px,
          .time_s = time_s,
          .notches = notches};
}

void TraceRows::add_block() {
  const std::size_t usual = blocks_.empty() ? 0 : blocks_.back().numbers.size();
  if (usual > 0 && blocks_.back().numbers.capacity() > usual + usual / 4) {
    blocks_.back().numbers.shrink_to_fit();
  }
  blocks_.emplace_back().numbers.reserve(usual + usual / 16);
  if (blocks_.size() > 1) blocks_.back().entries.reserve(block_rows);
}

[[gnu::always_inline]] inline TraceRows::Block& TraceRows::begin_row(Entry begun, const Pose* pose,
                                                                     std::size_t line) {
  static_assert(block_rows * (pose_column_count + 4) <= UINT16_MAX);
  if (size_ == most_rows) refuse_more_rows();
  if (size_++ % block_rows == 0) add_block();
  Block& block = blocks_.back();
  begun.line = static_cast<std::uint32_t>(line);
  begun.first_number = static_cast<std::uint16_t>(block.numbers.size());
  begun.has_pose = pose != nullptr;
  block.entries.push_back(begun);
  if (pose != nullptr) {
    const auto& [eye, target, up] = *pose;
    block.numbers.insert(block.numbers.end(),
                         {eye.x, eye.y, eye.z, target.x, target.y, target.z, up.x, up.y, up.z});
  }
  return block;
}

void TraceRows::add(const PlainRow& row, const Pose* pose, std::size_t line) {
  const EventKind kind = event_words[row.word_index].kind;
  const glm::dvec2& at = row.position_px;
  const Entry begun{.word_index = row.word_index,
                    .has_time = row.time_s.has_value(),
                    .is_packed = has_position(kind) && is_packable(at.x) && is_packable(at.y)};
  std::vector<double>& stored = begin_row(begun, pose, line).numbers;
  if (row.time_s) stored.push_back(*row.time_s);
  if (begun.is_packed) {
    stored.push_back(at.x * packed_span_px + at.y);
  } else if (has_position(kind)) {
    stored.push_back(at.x);
    stored.push_back(at.y);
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
  begin_row({.word_index = rare_word}, pose, line)
      .numbers.push_back(static_cast<double>(rare_.size()));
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
  if (stored.is_packed) {
    const double x = std::floor(*next / packed_span_px);
    plain.position_px = {x, *next - x * packed_span_px};
  } else if (has_position(kind)) {
    plain.position_px = {next[0], next[1]};
  }
  if (kind == EventKind::wheel) plain.notches = next[stored.is_packed ? 1 : 2];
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
