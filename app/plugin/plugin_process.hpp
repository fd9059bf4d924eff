#pragma once

#include <chrono>
#include <exception>
#include <string>
#include <vector>

#include "host/wire.hpp"

struct reproc_t;

namespace orbitlab::app {

/// The process of one camera. What is sent to it is queued, and goes in large batches. What it
/// prints on stderr is passed on. Every wait throws PluginBreakdown if the process ends or falls
/// silent, and TaskCancelled if the task that waits is cancelled.
class PluginProcess {
 public:
  /// Knows what the process's output means.
  class Reader {
   public:
    virtual ~Reader() = default;
    /// Removes the whole messages from the front. True if one of them showed progress.
    virtual bool take(std::string_view& output) = 0;
    /// How many answers it still owes.
    [[nodiscard]] virtual std::size_t owed_answers() const = 0;
    /// What it has not finished yet.
    [[nodiscard]] virtual PluginMoment moment() const = 0;
  };

  /// Starts the host with these arguments, and does not wait. Throws MachineError if it cannot.
  explicit PluginProcess(const std::vector<std::string>& host_arguments);
  PluginProcess(const PluginProcess&) = delete;
  PluginProcess& operator=(const PluginProcess&) = delete;
  /// Closes its stdin, and does not wait: orbitlab waits for the last of them as it ends.
  ~PluginProcess();

  /// The first line that begins with `{`.
  const std::string& first_line();
  /// Needed for all that follows. `name` is for messages.
  void attach(Reader& reader, std::string name);

  void send(std::string_view bytes) {
    unsent_.append(bytes);
    if (unsent_.size() >= batch_bytes) [[unlikely]]
      exchange(Until::sent);
  }
  void wait_for_answers();

  /// For a line of its stdout that is no answer.
  void pass_on(std::string_view printed);
  /// Ends the process. `deed` follows the camera's name, as in "gave no answer".
  [[noreturn]] void break_down(const std::string& deed);

 private:
  enum class Until : std::uint8_t { first_line, sent, answered };

  /// Half of a usual pipe, so that the process has work while the next batch is made.
  static constexpr std::size_t batch_bytes = std::size_t{1} << 15U;

  void exchange(Until goal);
  [[nodiscard]] bool has_reached(Until goal) const;
  void write_some();
  bool read_some();
  bool take_first_line(std::string_view& output);
  void read_stderr();

  reproc_t* process_;
  bool is_program_;
  Reader* reader_ = nullptr;
  std::string name_ = "it";
  std::string first_line_;
  std::string unsent_;
  std::string unread_;
  std::string unfinished_line_;  ///< Of its stderr.
  std::string printed_;          ///< The last 4 kB.
  std::exception_ptr breakdown_;
};

/// Removes the first line from `text`, and gives it with its end. Empty if it is not whole yet.
std::string_view take_line(std::string_view& text);

}  // namespace orbitlab::app
