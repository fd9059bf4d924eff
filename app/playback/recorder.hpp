#pragma once

#include "trace/trace_writer.hpp"

namespace orbitlab::app {

/// Writes down the actions that it is given. If a write fails, the recording ends there, and
/// MachineError is thrown.
class Recorder {
 public:
  [[nodiscard]] bool is_recording() const { return writer_.has_value(); }
  /// Of the present recording, or of the last.
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] std::uint64_t event_count() const { return event_count_; }

  /// `opening` has to send the first actions here. A file that is at `path` is moved aside under a
  /// new number, and that name is returned.
  std::optional<std::filesystem::path> start(const std::filesystem::path& path,
                                             const std::function<void()>& opening);
  void record(const Action& action);
  /// What was recorded so far then survives a kill.
  void flush();
  void stop();
  /// For the exit: stops, and throws again what ended the last recording early.
  void finish();

 private:
  void write(const std::function<void(TraceWriter&)>& work);

  std::optional<TraceWriter> writer_;
  std::filesystem::path path_;
  std::uint64_t event_count_ = 0;
  std::exception_ptr failure_;
};

}  // namespace orbitlab::app
