#include "trace/trace_rows.hpp"

#include <fmt/format.h>

#include "platform/huge_pages.hpp"
#include "trace/trace.hpp"

namespace orbitlab::app {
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
  // Growing by slabs moves nothing, so the peak is no more than the end.
  constexpr std::size_t slab_entries = 256 * block_rows;
  constexpr std::size_t slab_numbers = 4 * slab_entries;
  constexpr std::size_t most_block_numbers = block_rows * (pose_column_count + 4);
  static_assert(most_block_numbers <= UINT16_MAX);
  // The first block has a slab to itself, which grows as it must: most traces are short.
  if (blocks_.size() < 2 || slabs_.back().entries.size() == slab_entries ||
      slabs_.back().numbers.size() + most_block_numbers > slab_numbers) {
    Slab& slab = slabs_.emplace_back();
    if (!blocks_.empty()) {
      slab.entries.reserve(slab_entries);
      slab.numbers.reserve(slab_numbers);
      ask_for_huge_pages(slab.entries);
      ask_for_huge_pages(slab.numbers);
    }
  }
  blocks_.push_back({.slab = slabs_.size() - 1,
                     .first_entry = slabs_.back().entries.size(),
                     .first_number = slabs_.back().numbers.size()});
}

[[gnu::always_inline]] inline TraceRows::Slab& TraceRows::begin_row(std::uint8_t word_index,
                                                                    const Pose* pose,
                                                                    std::size_t line) {
  if (size_ == most_rows) refuse_more_rows();
  if (size_++ % block_rows == 0) add_block();
  Slab& slab = slabs_.back();
  // Filled in place: copying a struct that was just written field by field stalls the processor.
  Entry& begun = slab.entries.emplace_back();
  begun.line = static_cast<std::uint32_t>(line);
  begun.first_number =
      static_cast<std::uint16_t>(slab.numbers.size() - blocks_.back().first_number);
  begun.word_index = word_index;
  begun.has_pose = pose != nullptr;
  if (pose != nullptr) {
    const auto& [eye, target, up] = *pose;
    slab.numbers.insert(slab.numbers.end(),
                        {eye.x, eye.y, eye.z, target.x, target.y, target.z, up.x, up.y, up.z});
  }
  return slab;
}

void TraceRows::add(const PlainRow& row, const Pose* pose, std::size_t line) {
  const EventKind kind = event_words[row.word_index].kind;
  const glm::dvec2& at = row.position_px;
  const bool is_packed = has_position(kind) && is_packable(at.x) && is_packable(at.y);
  Slab& slab = begin_row(row.word_index, pose, line);
  slab.entries.back().has_time = row.time_s.has_value();
  slab.entries.back().is_packed = is_packed;
  std::vector<double>& stored = slab.numbers;
  if (row.time_s) stored.push_back(*row.time_s);
  if (is_packed) {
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
  begin_row(rare_word, pose, line).numbers.push_back(static_cast<double>(rare_.size()));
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

}  // namespace orbitlab::app
