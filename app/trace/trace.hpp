// Traces and logs: CSV files of events, as docs/traces.md describes them.
#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "trace/action.hpp"

namespace orbitlab::app {

class TraceRows;

/// The rows of a file, in order. In a file with no `event` column the first row is the press, and a
/// release is added. The frames that a file without `frame` rows implies are not: see `has_frames`.
/// Cheap to copy, and safe to read from several threads.
class Trace {
 public:
  /// With no rows.
  Trace();
  Trace(std::string name, std::shared_ptr<const TraceRows> rows);

  /// The file's name, for messages.
  [[nodiscard]] const std::string& name() const;
  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] Action action(std::size_t row) const;
  /// The row's line in the file, from 1.
  [[nodiscard]] std::size_t line(std::size_t row) const;
  [[nodiscard]] bool has_frames() const;
  /// Whether any row but a `pose` row has a pose.
  [[nodiscard]] bool is_log() const;
  /// The pose after a row, as it was logged. It may hold NaN: finding that is what logs are for.
  /// For a `pose` row it is the pose that was commanded.
  [[nodiscard]] std::optional<Pose> observed_pose(std::size_t row) const;

 private:
  std::string name_;
  std::shared_ptr<const TraceRows> rows_;
};

/// Throws Error, naming the file, the line and the cause.
Trace read_trace(const std::filesystem::path& path);
Trace parse_trace(std::string_view bytes, const std::string& name);

}  // namespace orbitlab::app
