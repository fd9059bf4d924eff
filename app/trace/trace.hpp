// Traces and logs: files of events, as docs/traces.md describes them.
#pragma once

#include <deque>
#include <filesystem>
#include <string_view>

#include "trace/action.hpp"
#include "trace/trace_form.hpp"

namespace orbitlab::app {

/// The rows of a file, in order. In a file with no `event` column the first row is the press, and a
/// release is added. The frames that a file without `frame` rows implies are not: see `has_frames`.
class Trace {
 public:
  static constexpr std::size_t most_rows = 25'000'000;
  /// The memory for all the rows that `add_detailed` takes.
  static constexpr std::size_t most_detailed_bytes = std::size_t{256} << 20U;

  explicit Trace(std::string name = {}) : name_(std::move(name)) {}

  /// The file's name, for messages.
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] std::size_t size() const { return rows_.size(); }
  [[nodiscard]] Action action(std::size_t row) const;
  /// The row's line in the file, from 1.
  [[nodiscard]] std::size_t line(std::size_t row) const { return rows_[row].line; }
  /// Whether a row has been given an event of that kind.
  [[nodiscard]] bool has(EventKind kind) const { return (kinds_ & bit_of(kind)) != 0; }
  /// Whether any row but a `pose` row has a pose.
  [[nodiscard]] bool is_log() const { return is_log_; }
  /// The pose after a row, as it was logged. It may hold NaN: finding that is what logs are for.
  /// For a `pose` row it is the pose that was commanded.
  [[nodiscard]] std::optional<Pose> observed_pose(std::size_t row) const;
  /// Nothing for a row of another action.
  [[nodiscard]] std::optional<Event> event(std::size_t row) const;
  /// The same for its kind alone, which is several times faster.
  [[nodiscard]] std::optional<EventKind> event_kind(std::size_t row) const {
    if (!rows_[row].is_detailed) return rows_[row].kind;
    const std::optional<Event> detailed = event(row);
    return detailed ? std::optional(detailed->kind) : std::nullopt;
  }
  [[nodiscard]] const TraceForm& form() const { return form_; }
  [[nodiscard]] TraceForm& form() { return form_; }

  /// For an event that has no more than a time, a position and notches. `pose` may be null.
  /// Throws Error past a limit.
  void add_plain(const Event& event, const Pose* pose, std::size_t line);
  /// The same for any other action, which was read from `text_bytes` of spec and details.
  void add_detailed(Action action, const Pose* pose, std::size_t line, std::size_t text_bytes);
  /// Puts the last row before the one that is now at `row`.
  void move_last_to(std::size_t row);
  /// The row must have a pose already.
  void set_pose(std::size_t row, const Pose& pose);
  /// Changes the drag, the position and the time of an event, as far as it has them. A move may
  /// become a press.
  void set_event(std::size_t row, const Event& event);

 private:
  /// A whole Action is over 300 bytes, so a row keeps only the numbers that it has: first its pose,
  /// and then either its time, x, y and notches, or its index in `detailed_`.
  struct Row {
    std::uint32_t line = 0;
    std::uint32_t first_number = 0;
    EventKind kind = EventKind::frame;
    DragKind drag = DragKind::rotate;
    bool has_pose : 1 = false;
    bool has_time : 1 = false;
    bool is_detailed : 1 = false;
  };

  static std::uint32_t bit_of(EventKind kind) { return 1U << static_cast<unsigned>(kind); }
  Row& add_row(const Pose* pose, std::size_t line);

  std::string name_;
  TraceForm form_;
  // A vector would copy all of a large file as it grows, and need up to three times the memory.
  std::deque<Row> rows_;
  std::deque<double> numbers_;
  std::deque<Action> detailed_;
  std::size_t detailed_bytes_ = 0;
  std::uint32_t kinds_ = 0;
  bool is_log_ = false;
};

/// Throws Error, naming the file, the line and the cause.
Trace read_trace(const std::filesystem::path& path, const LogConventions& conventions = {});
Trace parse_trace(std::string_view bytes, const std::string& name,
                  const LogConventions& conventions = {});

}  // namespace orbitlab::app
