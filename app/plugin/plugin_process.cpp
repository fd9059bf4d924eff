#include "plugin/plugin_process.hpp"

#include <fmt/format.h>
#include <reproc/reproc.h>

#include <array>
#include <mutex>
#include <thread>
#include <utility>

#include "core/errors.hpp"
#include "core/task.hpp"
#include "platform/process.hpp"
#include "plugin/breakdown.hpp"

namespace orbitlab::app {
namespace {

constexpr std::chrono::seconds first_line_patience(30);
constexpr std::chrono::seconds answer_patience(5);
/// Longer than the host takes to end a process that does not want to.
constexpr int ending_patience_ms = 2000;
constexpr std::size_t kept_output_bytes = 4096;
constexpr std::size_t longest_line_bytes = std::size_t{1} << 20U;

/// Appends what has come on `stream`. False if the stream has ended.
bool read_from(reproc_t* process, REPROC_STREAM stream, std::string& text) {
  std::array<std::uint8_t, 1U << 16U> bytes;
  const int size = reproc_read(process, stream, bytes.data(), bytes.size());
  if (size > 0)
    text.append(reinterpret_cast<const char*>(bytes.data()), static_cast<std::size_t>(size));
  return size != REPROC_EPIPE;
}

std::string with_line_ended(std::string text) {
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
  return text;
}

/// Processes whose stdin has been closed. Some take a while to end, and no camera waits for that.
class LeavingProcesses {
 public:
  ~LeavingProcesses() { collect(ending_patience_ms); }

  void add(reproc_t* process, std::string unfinished_line) {
    reproc_close(process, REPROC_STREAM_IN);
    const std::scoped_lock lock(mutex_);
    processes_.push_back({process, std::move(unfinished_line)});
    collect(0);
  }

 private:
  struct Leaving {
    reproc_t* process;
    std::string unfinished_line;
  };

  void collect(int patience_ms) {
    std::erase_if(processes_, [&](const Leaving& leaving) {
      if (reproc_wait(leaving.process, patience_ms) == REPROC_ETIMEDOUT) return false;
      std::string last_words = leaving.unfinished_line;
      read_from(leaving.process, REPROC_STREAM_ERR, last_words);
      last_words = with_line_ended(last_words);
      std::fwrite(last_words.data(), 1, last_words.size(), stderr);
      reproc_destroy(leaving.process);
      return true;
    });
  }

  std::mutex mutex_;
  std::vector<Leaving> processes_;
};

LeavingProcesses leaving_processes;

std::string moment_in_words(const PluginMoment& moment) {
  const auto at_event = [&](const std::string& what) {
    return fmt::format("at pointer event {}, {}", moment.pointer_events, what);
  };
  const auto between_events = [&](const char* what) {
    if (moment.pointer_events == 0) return fmt::format("{}, before any pointer event", what);
    return fmt::format("{}, after pointer event {}", what, moment.pointer_events);
  };
  const std::string place = fmt::format("({:g}, {:g})", moment.x_px, moment.y_px);
  switch (moment.step) {
    case PluginStep::move: return at_event("a move to " + place);
    case PluginStep::press: return at_event("a press at " + place);
    case PluginStep::release: return at_event("a release");
    case PluginStep::cancel: return at_event("a cancel");
    case PluginStep::wheel: return at_event("the wheel at " + place);
    case PluginStep::frame: return between_events("in a frame");
    case PluginStep::pivot: return between_events("at a new pivot");
    case PluginStep::resize: return between_events("at a resize");
    case PluginStep::travel: return between_events("at a travel");
    case PluginStep::translate: return between_events("at a translate");
    case PluginStep::world: return between_events("at a new world");
    case PluginStep::pose: return between_events("at a new pose");
    case PluginStep::parameter: return between_events("at a parameter's new value");
    case PluginStep::start: break;
  }
  return "as its camera was made";
}

}  // namespace

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n') + 1);  // npos + 1 is 0.
  text.remove_prefix(line.size());
  return line;
}

PluginProcess::PluginProcess(const std::vector<std::string>& host_arguments)
    : process_(reproc_new()), is_program_(host_arguments.front() == "program") {
  platform::prepare_to_own_processes();
  const std::string host = platform::program_beside_this_one(host_program_name).string();
  std::vector<const char*> words{host.c_str()};
  for (const std::string& word : host_arguments) words.push_back(word.c_str());
  words.push_back(nullptr);
  reproc_options options{};
  options.redirect.err.type = REPROC_REDIRECT_PIPE;
  options.nonblocking = true;
  const int outcome = reproc_start(process_, words.data(), options);
  if (outcome >= 0) return;
  reproc_destroy(process_);
  throw MachineError(fmt::format("cannot start {}: {}", host, reproc_strerror(outcome)));
}

PluginProcess::~PluginProcess() {
  // So that a program which keeps a log of its input has all of it.
  write_some();
  leaving_processes.add(process_, std::move(unfinished_line_));
}

const std::string& PluginProcess::first_line() {
  exchange(Until::first_line);
  return first_line_;
}

void PluginProcess::attach(Reader& reader, std::string name) {
  reader_ = &reader;
  name_ = std::move(name);
}

void PluginProcess::wait_for_answers() { exchange(Until::answered); }

void PluginProcess::pass_on(std::string_view printed) {
  std::fwrite(printed.data(), 1, printed.size(), stderr);
  printed_.append(printed);
  printed_.erase(0, printed_.size() - std::min(printed_.size(), kept_output_bytes));
}

void PluginProcess::break_down(const std::string& deed) {
  // On Windows the request needs a console.
  if (reproc_terminate(process_) < 0) reproc_kill(process_);
  reproc_wait(process_, ending_patience_ms);
  read_stderr();
  pass_on(with_line_ended(std::exchange(unfinished_line_, "")));
  const bool has_begun = reader_ != nullptr && !first_line_.empty();
  const std::string when = has_begun ? moment_in_words(reader_->moment()) : "before its first line";
  breakdown_ = std::make_exception_ptr(
      PluginBreakdown(fmt::format("{} {} {}", name_, deed, when), printed_));
  std::rethrow_exception(breakdown_);
}

bool PluginProcess::has_reached(Until goal) const {
  if (goal == Until::first_line) return !first_line_.empty();
  return goal == Until::sent ? unsent_.empty() : reader_->owed_answers() == 0;
}

void PluginProcess::exchange(Until goal) {
  using Clock = std::chrono::steady_clock;
  if (breakdown_) std::rethrow_exception(breakdown_);
  if (has_reached(goal)) return;
  Clock::time_point last_progress = Clock::now();
  for (write_some(); !has_reached(goal); write_some()) {
    if (is_task_cancelled()) throw TaskCancelled();
    // A program flushes every answer, and waking a reader for each would cost it more than its
    // work.
    if (reader_ != nullptr && reader_->owed_answers() > 64) {
      std::this_thread::sleep_for(std::chrono::microseconds(100));
    }
    reproc_event_source source{
        .process = process_,
        .interests = REPROC_EVENT_OUT | REPROC_EVENT_ERR | (unsent_.empty() ? 0 : REPROC_EVENT_IN),
        .events = 0};
    reproc_poll(&source, 1, /*timeout in ms*/ 5);
    if ((source.events & REPROC_EVENT_ERR) != 0) read_stderr();
    if ((source.events & REPROC_EVENT_OUT) != 0 && read_some()) last_progress = Clock::now();
    const std::chrono::seconds patience =
        first_line_.empty() ? first_line_patience : answer_patience;
    if (Clock::now() - last_progress > patience) {
      break_down(fmt::format("was stuck for {} s{}", patience.count(),
                             is_program_ ? ", or did not flush its output," : ""));
    }
  }
}

void PluginProcess::write_some() {
  if (unsent_.empty()) return;
  const int size =
      reproc_write(process_, reinterpret_cast<const std::uint8_t*>(unsent_.data()), unsent_.size());
  // If it has ended, the end of its output will say so.
  if (size > 0) unsent_.erase(0, static_cast<std::size_t>(size));
}

bool PluginProcess::read_some() {
  if (!read_from(process_, REPROC_STREAM_OUT, unread_)) {
    break_down(platform::ending_in_words(reproc_wait(process_, ending_patience_ms)));
  }
  std::string_view output = unread_;
  bool has_progressed = first_line_.empty() && take_first_line(output);
  if (reader_ != nullptr && !first_line_.empty()) has_progressed |= reader_->take(output);
  unread_.erase(0, unread_.size() - output.size());
  if (unread_.size() > longest_line_bytes) break_down("printed a line of over 1 MB");
  return has_progressed;
}

bool PluginProcess::take_first_line(std::string_view& output) {
  for (std::string_view line; !(line = take_line(output)).empty(); pass_on(line)) {
    if (!line.starts_with('{')) continue;
    first_line_ = line;
    return true;
  }
  return false;
}

void PluginProcess::read_stderr() {
  read_from(process_, REPROC_STREAM_ERR, unfinished_line_);
  // Half a line would run into those of the other cameras.
  const bool is_too_long = unfinished_line_.size() > longest_line_bytes;
  const std::size_t size = is_too_long ? unfinished_line_.size() : unfinished_line_.rfind('\n') + 1;
  pass_on(std::string_view(unfinished_line_).substr(0, size));
  unfinished_line_.erase(0, size);
}

}  // namespace orbitlab::app
